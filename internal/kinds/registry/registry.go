// Package registry assembles the kinds that the product offers.
package registry

import (
	"cmp"
	"slices"
	"sync"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Compiled returns the built-in and the generated kinds.
var Compiled = sync.OnceValue(func() *kinds.Set {
	set, err := kinds.NewSet(slices.Concat(builtin.Kinds(), kinds.FromCompiled(catalog.Kinds)), catalog.Sensitive)
	if err != nil {
		panic(err) // the generator refuses a catalog with a collision
	}
	return set
})

// Registry holds the compiled kinds under the supplied ones, and what else was supplied.
type Registry struct {
	Kinds *kinds.Set
	supplied.Result
}

// Load reads the files under roots. If any of them does not parse, no kind is
// offered, lest a compiled one be used in place of one that it defines.
func Load(roots []string) (Registry, error) { return LoadFor(roots, 0) }

// LoadFor is [Load] with a release that, unless it is zero, overrides the Target's.
func LoadFor(roots []string, release target.Release) (Registry, error) {
	found, err := supplied.Load(roots)
	if err != nil {
		return Registry{}, fault.Abridge(err)
	}
	found.Target.Release = cmp.Or(release, found.Target.Release)
	// A version that the target no longer serves is offered too, so that its error can name the last release that does.
	installed, err := Compiled().With(builtin.WithRemovedVersions(), nil)
	if err != nil {
		return Registry{}, err
	}
	if found.Target.OnlySuppliedKinds {
		installed = withoutCRDs(installed, found.Target.Places["onlySuppliedKinds"])
	}
	set, err := crd.Layer(installed, found.Definitions)
	if err != nil {
		return Registry{}, fault.Abridge(err)
	}
	return Registry{Kinds: set, Result: found}, nil
}

// withoutCRDs withdraws the kinds that a cluster has only once their CRD is installed.
func withoutCRDs(compiled *kinds.Set, place string) *kinds.Set {
	reason := "is not installed in the cluster: its CRD is not supplied, and onlySuppliedKinds is set (" + place + "). " +
		"Once it is installed, run terraform-provider-k8s pin again. " + kinds.HowToSupply
	reasons := map[runtimeschema.GroupKind]string{}
	for _, k := range compiled.Offered() {
		if !k.BuiltIn && !k.ClientSide {
			reasons[k.ID().GroupKind()] = reason
		}
	}
	return compiled.Without(reasons)
}

// Warning says which files were passed over, or is "" if none was.
func (r Registry) Warning() string {
	var files fault.List
	for _, path := range r.Unused {
		files.Add(func() fault.Fault { return fault.Fault{Message: path} })
	}
	if files.Empty() {
		return ""
	}
	return "no CRD was read from these files. In a folder, those that end in .yaml, .yml or .json are read, " +
		"and objects of other kinds count only where there is a Target.\n" + files.Err().Error()
}
