// Package registry assembles the kinds that the product offers.
package registry

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
)

// Compiled returns the built-in and the generated kinds.
var Compiled = sync.OnceValue(func() *kinds.Set {
	set, err := kinds.NewSet(slices.Concat(builtin.Kinds(), catalog.Kinds()), catalog.Sensitive)
	if err != nil {
		panic(err) // the generator refuses a catalog with a collision
	}
	return set
})

// Registry holds the compiled kinds under the supplied ones.
type Registry struct {
	Kinds *kinds.Set
	// Unused lists supplied files that hold no CRD.
	Unused []string
}

// Load reads the CRDs under roots. If any of them fails, no kind is offered,
// lest a compiled one be used in its place.
func Load(roots []string) (Registry, error) {
	found, err := supplied.Load(roots)
	if err != nil {
		return Registry{}, fault.Abridge(err)
	}
	set, err := crd.Layer(Compiled(), found.Definitions)
	if err != nil {
		return Registry{}, fault.Abridge(err)
	}
	return Registry{Kinds: set, Unused: found.Unused}, nil
}

// Warning says which files were passed over, or is "" if none was.
func (r Registry) Warning() string {
	if len(r.Unused) == 0 {
		return ""
	}
	const shown = 10
	list := strings.Join(r.Unused[:min(shown, len(r.Unused))], ", ")
	if len(r.Unused) > shown {
		list += fmt.Sprintf(" and %d more", len(r.Unused)-shown)
	}
	return "no CRD was read from " + list + ". In a folder, the files that end in .yaml, .yml or .json are read"
}
