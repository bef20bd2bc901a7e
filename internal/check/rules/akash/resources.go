package akash

import (
	"fmt"
	"strconv"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/akash"
)

const (
	mebibyte = 1 << 20
	tebibyte = 1 << 40
)

func units(c *rules.Checker, service *api.Service) {
	resources := service.Resources
	if c.Lacks(service.Count) {
		c.Warn(service.Count, "should be set, or the provider runs no replica")
	}
	amount(c, service.Count, 1, 50)
	c.Require(resources)
	if c.Require(resources.CPU.Units) {
		amount(c, resources.CPU.Units, 10, 384_000)
	}
	amount(c, resources.Gpu.Units, 0, 24)
	if unsigned(c, 0, resources.ID); c.Empty(resources.ID) {
		c.Warn(resources.ID, "should be at least 1: the ID that these resources have in the deployment on the chain")
	}
	if len(*resources.Gpu.Attributes.Value) > 0 && c.Empty(resources.Gpu.Units) {
		c.Refuse(&resources.Gpu.Attributes, "must be empty unless %s is at least 1", resources.Gpu.Units)
	}
	attributes(c, *resources.CPU.Attributes.Value)
	attributes(c, *resources.Gpu.Attributes.Value)
}

func amount(c *rules.Checker, number *float64, least, most int) {
	if unsigned(c, least, number); *number > float64(most) {
		c.Warn(number, fmt.Sprintf("should be at most %d, the most that the chain leases", most))
	}
}

func sizes(c *rules.Checker, service *api.Service) {
	resources := service.Resources
	size(c, resources.Memory.Size, 1, 2)
	attributes(c, *resources.Memory.Attributes.Value)
	for volume := range rules.Each(resources.Storage) {
		size(c, volume.Size, 5, 32)
		attributes(c, *volume.Attributes.Value)
	}
	rules.Unique(c, resources.Storage, volumeName)
}

func volumeName(volume *api.ResourcesStorage) *string { return volume.Name }

func size(c *rules.Checker, text *string, leastMiB, mostTiB uint64) {
	switch bytes, err := strconv.ParseUint(*text, 10, 64); {
	case !c.Require(text):
	case err != nil:
		c.Refuse(text, "must be a whole number of bytes, without a unit; the provider reads anything else as 0")
	case bytes < leastMiB*mebibyte:
		c.Refuse(text, fmt.Sprintf("is in bytes, and must be at least %d (%d MiB)", leastMiB*mebibyte, leastMiB))
	case bytes > mostTiB*tebibyte:
		c.Warn(text, fmt.Sprintf("should be at most %d (%d TiB), the most that the chain leases", mostTiB*tebibyte, mostTiB))
	}
}

var isAttributeKey = rules.Matches(`^[[:alpha:]][-./\w]{1,126}[*\w]?$`)

func attributes(c *rules.Checker, all []api.Attribute) {
	for attribute := range rules.Each(all) {
		c.Require(attribute.Key)
		c.Must(attribute.Key, isAttributeKey, "must be 2 to 128 letters, digits and - . / _, begin with a letter, and have * only at the end")
	}
	rules.Unique(c, all, func(attribute *api.Attribute) *string { return attribute.Key })
}
