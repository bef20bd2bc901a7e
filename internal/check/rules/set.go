package rules

import (
	"maps"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Set holds the objects of a complete set that have a definition.
type Set struct {
	byKind map[runtimeschema.GroupKind][]Place
	byName map[identity][]Place
	// unnamed holds the kinds that have an object whose name is unknown.
	unnamed map[runtimeschema.GroupKind]bool
	whole   bool
}

type identity struct {
	kind runtimeschema.GroupKind
	name string
}

// CheckSet runs the rules on a set, and returns the faults of each object with
// paths in Kubernetes names. An object may be nil. whole says that the kind of
// every object of the set is known.
func CheckSet(objects []*Object, whole bool) []fault.Report {
	reports := make([]fault.Report, len(objects))
	c := &Checker{places: map[Place]*node{}, reports: map[*Object]*fault.Report{}}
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
		if name := value.String(o.content, "metadata", "name"); name != "" {
			set.byName[identity{kind, name}] = append(set.byName[identity{kind, name}], o.typed)
		} else {
			set.unnamed[kind] = true
		}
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
	return s.byName[identity{id, name}], s.whole && !s.unnamed[id]
}
