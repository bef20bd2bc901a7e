package rules

import (
	"maps"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Set holds the objects of a complete set that have a definition.
type Set struct {
	byKind map[runtimeschema.GroupKind][]Place
	// byName has each object twice: with its namespace, and without.
	byName map[identity][]Place
	// unnamed holds the kinds that have an object whose name is unknown.
	unnamed map[runtimeschema.GroupKind]bool
	whole   bool
}

type identity struct {
	kind            runtimeschema.GroupKind
	namespace, name string
}

// CheckSet runs the rules on a set, and returns the faults of each object with
// paths in Kubernetes names. An object may be nil. whole says that the kind of
// every object of the set is known.
func CheckSet(objects []*Object, whole bool) []fault.Report {
	reports := make([]fault.Report, len(objects))
	c := newChecker()
	set := &Set{
		byKind: map[runtimeschema.GroupKind][]Place{}, byName: map[identity][]Place{},
		unnamed: map[runtimeschema.GroupKind]bool{}, whole: whole,
	}
	var read []*Object
	for i, o := range objects {
		if o == nil {
			continue
		}
		if o.typed == nil {
			set.whole = false
			continue
		}
		read, c.reports[o] = append(read, o), &reports[i]
		maps.Copy(c.places, o.places)
		kind := o.kind.ID().GroupKind()
		set.byKind[kind] = append(set.byKind[kind], o.typed)
		name, namespace := value.String(o.content, "metadata", "name"), value.String(o.content, "metadata", "namespace")
		for _, id := range slices.Compact([]identity{{kind, "", name}, {kind, namespace, name}}) {
			set.byName[id] = append(set.byName[id], o.typed)
		}
		set.unnamed[kind] = set.unnamed[kind] || name == ""
	}
	for _, o := range read {
		o.definition.checkInSet(c, o, set)
	}
	return reports
}

// All returns a pointer to the struct of each object of a kind. sure is false
// if the set may turn out to have more.
func (s *Set) All(group, kind string) (objects []Place, sure bool) {
	return s.byKind[runtimeschema.GroupKind{Group: group, Kind: kind}], s.whole
}

// Named is [Set.All] for the objects of one name, in any namespace.
func (s *Set) Named(group, kind, name string) (objects []Place, sure bool) {
	id := runtimeschema.GroupKind{Group: group, Kind: kind}
	return s.byName[identity{id, "", name}], s.whole && !s.unnamed[id]
}

// Find returns a pointer to the struct of the object that is known to have a namespace and a name, or nil.
func (s *Set) Find(group, kind, namespace, name string) Place {
	found := s.byName[identity{runtimeschema.GroupKind{Group: group, Kind: kind}, namespace, name}]
	if len(found) == 0 || namespace == "" {
		return nil
	}
	return found[0]
}
