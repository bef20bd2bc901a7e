package akash

import (
	"math"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/akash"
)

func manifest() *rules.Definition {
	return rules.For(rules.Kind[api.ManifestV2beta2]{
		Group: group, Kind: "Manifest", Versions: versions,
		Descriptions: manifestDescriptions(),
		Rules: []rules.Rule[api.ManifestV2beta2]{
			{Says: saysLease, Check: func(c *rules.Checker, m *api.ManifestV2beta2) { leaseID(c, m.Spec.LeaseID) }},
			{Says: "The group has services, each with an `image` and a `name` that is a DNS label and that no other has.", Check: services},
			{Says: "An `env` entry is `NAME` or `NAME=value`.", Check: eachService(environment)},
			{Says: "`count` is whole and at least 1. `cpu.units` is whole and at least 10. `gpu.units` is whole.", Check: eachService(units)},
			{Says: "A `size` is a number of bytes without a unit: at least 1 MiB for memory and 5 MiB for storage.", Check: eachService(sizes)},
			{Says: "An `expose` has a `port` from 1 to 65535, the protocol TCP or UDP, and host names that occur once in the group.", Check: exposes},
			{Says: "Each item of `params.storage` names a volume of the service, and an absolute path.", Check: eachService(mounts)},
			{Says: saysLabels + " Another gives the name under which the provider looks for the lease's Manifest.", Check: manifestMetadata},
		},
	})
}

func eachService(check func(*rules.Checker, *api.Service)) func(*rules.Checker, *api.ManifestV2beta2) {
	return func(c *rules.Checker, m *api.ManifestV2beta2) {
		for service := range rules.Each(m.Spec.Group.Services) {
			check(c, service)
		}
	}
}

func services(c *rules.Checker, m *api.ManifestV2beta2) {
	all := m.Spec.Group.Services
	c.Require(&m.Spec.Group.Services)
	for service := range rules.Each(all) {
		serviceName(c, service.Name)
		c.Require(service.Image)
	}
	rules.Unique(c, all, func(service *api.Service) *string { return service.Name })
}

func environment(c *rules.Checker, service *api.Service) {
	for entry := range rules.Each(service.Env) {
		if name, _, _ := strings.Cut(*entry, "="); len(validation.IsEnvVarName(name)) > 0 {
			c.Refuse(entry, "must be NAME or NAME=value, where the name has only letters, digits, _, - and . and does not begin with a digit")
		}
	}
}

func exposes(c *rules.Checker, m *api.ManifestV2beta2) {
	var hosts []*string
	for service := range rules.Each(m.Spec.Group.Services) {
		for expose := range rules.Each(service.Expose) {
			port(c, expose.Port)
			rules.Between(c, expose.ExternalPort, 0, math.MaxUint16)
			protocol(c, expose.Proto)
			unsigned(c, 0, expose.EndpointSequenceNumber)
			for host := range rules.Each(expose.Hosts) {
				hostname(c, host)
				hosts = append(hosts, host)
			}
			options := expose.HTTPOptions
			unsigned(c, 0, options.MaxBodySize, options.ReadTimeout, options.SendTimeout, options.NextTries, options.NextTimeout)
			for retry := range rules.Each(options.NextCases) {
				c.Require(retry)
				c.Usually(retry, "error", "timeout", "403", "404", "429", "500", "502", "503", "504", "off")
			}
		}
	}
	rules.Unique(c, hosts, func(host **string) *string { return *host })
}

func mounts(c *rules.Checker, service *api.Service) {
	volumes, sure := rules.ByName(c, &service.Resources.Storage, volumeName)
	for mount := range rules.Each(service.Params.Value.Storage) {
		c.Require(mount.Name, mount.Mount)
		c.Must(mount.Mount, path.IsAbs, "must be an absolute path")
		if sure && volumes[*mount.Name] == nil {
			c.Refuse(mount.Name, "must name an item of %s", &service.Resources.Storage)
		}
	}
}

func manifestMetadata(c *rules.Checker, m *api.ManifestV2beta2) {
	id := m.Spec.LeaseID
	labels(c, &m.Metadata, label{leaseLabel + "owner", id.Owner}, label{leaseLabel + "dseq", id.Dseq})
	// The digest shows nothing of the lease, and Terraform has no function that computes it.
	if name := namespaceOf(id); c.Known(id) && m.Metadata.Name != name {
		c.Warn(&m.Metadata.Name, "should be "+name+", the digest of %s, by which the provider looks it up", id)
	}
}
