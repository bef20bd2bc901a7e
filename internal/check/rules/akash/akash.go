// Package akash has the rules of the Akash provider (akash-network/provider).
//
// Its CRDs have hardly a bound, but it reads the objects into unsigned Go types,
// and one object that does not fit stops it from listing any. Its manifest rules
// and the chain's least sizes are errors too. The chain's greatest sizes have
// changed between releases, and are warnings.
package akash

import (
	"fmt"
	"math"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/akash"
)

const group = "akash.network"

// Kinds returns the definitions of the provider's kinds.
func Kinds() []*rules.Definition {
	return []*rules.Definition{
		manifest(), providerHost(), providerLeasedIP(),
		rules.For(rules.Kind[api.InventoryV2beta2]{Group: group, Kind: "Inventory", Descriptions: inventoryDescriptions()}),
		rules.For(rules.Kind[api.InventoryRequestV2beta2]{Group: group, Kind: "InventoryRequest", Descriptions: inventoryRequestDescriptions()}),
	}
}

// versions leaves out v2beta1, which an older CRD serves with other fields.
var versions = []string{"v2beta2"}

// unsigned refuses a number that is below least or does not fit in 32 bits.
func unsigned[N rules.Number](c *rules.Checker, least int, numbers ...*N) {
	for _, number := range numbers {
		if n := float64(*number); c.Has(number) && (n != math.Trunc(n) || n < float64(least) || n > math.MaxUint32) {
			c.Refuse(number, fmt.Sprintf("must be a whole number from %d to %d", least, uint32(math.MaxUint32)))
		}
	}
}

func port(c *rules.Checker, number *int) {
	if c.Require(number) {
		rules.Between(c, number, 1, math.MaxUint16)
	}
}

func protocol(c *rules.Checker, name *string) {
	c.Must(name, func(name string) bool { return strings.EqualFold(name, "TCP") || strings.EqualFold(name, "UDP") }, `must be "TCP" or "UDP"`)
}

func serviceName(c *rules.Checker, name *string) {
	c.Require(name)
	c.Must(name, rules.Passes(validation.IsDNS1035Label),
		"must be at most 63 lower-case letters, digits and hyphens, begin with a letter and not end with a hyphen")
}

func hostname(c *rules.Checker, name *string) {
	c.Require(name)
	c.Must(name, rules.Passes(validation.IsDNS1123Subdomain), "must be a host name in lower case, without a scheme, a port or a wildcard")
}
