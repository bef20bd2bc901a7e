package admission

import (
	"cmp"
	"fmt"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
)

// parameters are the supplied objects of a policy's paramKind.
type parameters struct {
	id      runtimeschema.GroupVersionKind
	objects []supplied.Object

	once sync.Once
	// byNamespace has cluster-scoped ones under "".
	byNamespace map[string][]parameter
}

type parameter struct {
	name   string
	labels labels.Set
	value  any
}

func (p *parameters) read(k *kinds.Kind) {
	p.byNamespace = map[string][]parameter{}
	for _, source := range p.objects {
		if source.ID != p.id {
			continue
		}
		namespace := source.Namespace
		if k != nil && k.Namespaced {
			namespace = cmp.Or(namespace, metav1.NamespaceDefault)
		} else if k != nil {
			namespace = ""
		}
		object := source.Value()
		found := parameter{source.Name, stringsAt(object, "labels"), offline("the parameter in " + source.Place + ", which is not valid")}
		if served, ok := storedParameter(k, object); ok && source.Fault == "" {
			found.value = withServerFields(served)
		}
		p.byNamespace[namespace] = append(p.byNamespace[namespace], found)
	}
}

// storedParameter gives a parameter that was written by hand the defaults of its kind, if that is known.
func storedParameter(k *kinds.Kind, object map[string]any) (stored map[string]any, ok bool) {
	if k == nil || object == nil {
		return object, object != nil
	}
	if k.BuiltIn {
		stored, err := k.Strategy.Serialise(k.Server(), object)
		return stored, err == nil
	}
	root, err := k.Schema()
	if err == nil {
		defaulting.Default(object, root.StructuralFor(object))
	}
	return object, err == nil
}

// parametersFor returns the values of params for which a binding evaluates its
// policy. One value of type offline stands for those that cannot be told.
func (b *binding) parametersFor(r *review) []any {
	p := b.parameters
	if p == nil || b.reference == nil {
		return []any{nil}
	}
	p.once.Do(func() {
		k := r.Kinds.Lookup(p.id)
		if k != nil {
			k = k.On(r.Kind.Server())
		}
		p.read(k)
	})
	var namespace string
	switch {
	case p.byNamespace[""] != nil:
	case b.reference.Namespace != "":
		namespace = b.reference.Namespace
	case r.home != nil:
		namespace = r.home.name
	case r.Kind.Namespaced:
		return []any{pending}
	}
	var found []any
	for _, candidate := range p.byNamespace[namespace] {
		if b.reference.Takes(namespace, candidate.name, candidate.labels) {
			found = append(found, candidate.value)
		}
	}
	if lacking := b.leftOut.lacking(p, namespace); lacking != "" {
		return append(found, lacking)
	}
	if found == nil {
		return []any{offline(fmt.Sprintf("a parameter of kind %s, which is not supplied", p.id.Kind))}
	}
	return found
}
