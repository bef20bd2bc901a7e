package kinds

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// HowToSupply ends the message about an unknown kind.
const HowToSupply = "To add a kind, put its CRD under k8s-schemas/ in the root module or name its path in TF_K8S_SCHEMAS. " +
	"A function also takes the text of a CRD as a further argument."

// Set is a collection of kinds with distinct data source names. Sets are
// layered: a layer replaces every version of its kinds in the layers below.
type Set struct {
	below     *Set
	sensitive []runtimeschema.GroupKind
	kinds     []*Kind
	byName    map[string]*Kind
	// defined maps each group and kind of this layer to the source that defines it.
	defined map[runtimeschema.GroupKind]string
	// withdraws is set for a layer of [Set.Without], whose defined holds reasons.
	withdraws bool
	// search is built when a kind is first missed.
	search    searchIndex
	indexOnce sync.Once
}

// NewSet returns the set of some kinds. It and its layers mark the kinds in sensitive so.
func NewSet(kinds []*Kind, sensitive []runtimeschema.GroupKind) (*Set, error) {
	return (&Set{sensitive: sensitive}).With(kinds, nil)
}

// With returns the set in which kinds replace their namesakes. unserved names
// the sources of CRDs that serve no version, which replace theirs too.
func (s *Set) With(kinds []*Kind, unserved map[runtimeschema.GroupKind]string) (*Set, error) {
	layer := &Set{
		below: s, sensitive: s.sensitive, kinds: kinds,
		byName: make(map[string]*Kind, len(kinds)), defined: make(map[runtimeschema.GroupKind]string, len(kinds)),
	}
	maps.Copy(layer.defined, unserved)
	var collisions []error
	for _, k := range kinds {
		other := layer.byName[k.Name]
		if shadowed := s.Named(k.Name); other == nil && shadowed != nil && shadowed.ID() != k.ID() {
			other = shadowed
		}
		if other != nil {
			collisions = append(collisions, fmt.Errorf("%s: spec.names.kind: %s would be the data source %s, which is already %s from %s",
				k.Origin.Source, k, k.Name, other, other.Origin.Source))
		}
		k.Sensitive = k.Sensitive || slices.Contains(s.sensitive, k.ID().GroupKind())
		layer.byName[k.Name] = k
		layer.defined[k.ID().GroupKind()] = k.Origin.Source
	}
	return layer, errors.Join(collisions...)
}

// Named returns the kind of a data source that is offered, or nil.
func (s *Set) Named(name string) *Kind {
	for ; s != nil; s = s.below {
		if k := s.byName[name]; k != nil {
			return k
		}
	}
	return nil
}

// Offered returns a kind for each data source, even for one that a higher layer
// has withdrawn, so that using it gets an explanation from [Set.Find].
func (s *Set) Offered() []*Kind {
	var kinds []*Kind
	for layer := s; layer != nil; layer = layer.below {
		for _, k := range layer.kinds {
			if s.Named(k.Name) == k {
				kinds = append(kinds, k)
			}
		}
	}
	return kinds
}

// Served returns the kinds that can be used.
func (s *Set) Served() []*Kind {
	return slices.DeleteFunc(s.Offered(), func(k *Kind) bool { return s.definer(k.ID().GroupKind()).byName[k.Name] != k })
}

// definer returns the highest layer that defines a group and kind, or nil.
func (s *Set) definer(id runtimeschema.GroupKind) *Set {
	for ; s != nil; s = s.below {
		if _, found := s.defined[id]; found {
			break
		}
	}
	return s
}

// Defines reports whether some layer defines a group and kind, served or not.
func (s *Set) Defines(id runtimeschema.GroupKind) bool { return s.definer(id) != nil }

// Lookup returns a kind that is served, or nil.
func (s *Set) Lookup(id runtimeschema.GroupVersionKind) *Kind {
	if layer := s.definer(id.GroupKind()); layer != nil {
		if k := layer.byName[schema.DataSourceName(id)]; k != nil && k.ID() == id {
			return k
		}
	}
	return nil
}

// Find returns a kind, or an error that says what there is instead.
func (s *Set) Find(id runtimeschema.GroupVersionKind) (*Kind, error) {
	if k := s.Lookup(id); k != nil {
		return k, nil
	}
	layer := s.definer(id.GroupKind())
	if layer == nil {
		advice := s.Advice(id.GroupKind())
		if !s.MayBeCustom(id.GroupVersion()) {
			advice = strings.TrimSuffix(advice, " "+HowToSupply)
		}
		return nil, fmt.Errorf("no such kind: %.200q in %.200q%s", id.Kind, id.GroupVersion().String(), advice)
	}
	if layer.withdraws {
		return nil, fmt.Errorf("%s %s", id.GroupKind(), layer.defined[id.GroupKind()])
	}
	var served []string
	advice := " To use that version, supply a CRD that serves it. " + HowToSupply
	for _, k := range layer.index().byKind[suggest.Fold(id.Kind)] {
		if k.ID().GroupKind() == id.GroupKind() {
			served = append(served, k.Version)
			if k.BuiltIn {
				advice = ""
			}
		}
	}
	if len(served) == 0 {
		served = []string{"none"}
	}
	return nil, fmt.Errorf("%s, as %s defines it, is not served in this version, %.200q; it serves %s.%s",
		id.GroupKind(), layer.defined[id.GroupKind()], id.Version, suggest.Join(served, "and"), advice)
}

// MayBeCustom reports whether a CRD could have an API version. A group without a dot is Kubernetes' own.
func (s *Set) MayBeCustom(id runtimeschema.GroupVersion) bool {
	return strings.Contains(id.Group, ".") && !s.IsBuiltIn(id)
}

// IsBuiltIn reports whether an API version has built-in kinds.
func (s *Set) IsBuiltIn(id runtimeschema.GroupVersion) bool {
	for layer := s; layer != nil; layer = layer.below {
		if slices.ContainsFunc(layer.kinds, func(k *Kind) bool { return k.BuiltIn && k.ID().GroupVersion() == id }) {
			return true
		}
	}
	return false
}
