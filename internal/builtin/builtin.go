// Package builtin offers the kinds that the API server has without a CRD, and
// runs on them what the server runs on a create, from k8s.io/kubernetes.
package builtin

import (
	"context"
	"fmt"
	"reflect"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/deprecation"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
)

// Origin names the release of Kubernetes that go.mod requires.
var Origin = kind.Origin{Project: "kubernetes", Source: "kubernetes/kubernetes", Revision: "v1.37.2"}

type resource struct {
	// prototype is an empty object of the versioned type.
	prototype            runtime.Object
	namespaced, nameless bool
	// create takes an object of the internal type, and may change it.
	create func(context.Context, runtime.Object) Verdict
}

// Verdict is the API server's answer to a create. Its texts may hold values.
type Verdict struct {
	Errors   field.ErrorList
	Warnings []string
}

var byID = sync.OnceValue(func() map[schema.GroupVersionKind]resource {
	index := map[schema.GroupVersionKind]resource{}
	for _, r := range resources() {
		index[r.id()] = r
	}
	return index
})

func (r resource) id() schema.GroupVersionKind {
	ids, _, err := scheme().ObjectKinds(r.prototype)
	if err != nil {
		panic(fmt.Sprintf("builtin: %T is not in the scheme", r.prototype))
	}
	return ids[0]
}

// Kinds returns the built-in kinds.
func Kinds() []*kind.Kind {
	kinds := make([]*kind.Kind, len(resources()))
	for i, r := range resources() {
		id := r.id()
		info := kind.Info{
			Group: id.Group, Version: id.Version, Kind: id.Kind, Origin: Origin,
			BuiltIn: true, Namespaced: r.namespaced, Nameless: r.nameless, StatusSubresource: true,
		}
		typed := r.prototype.DeepCopyObject()
		typed.GetObjectKind().SetGroupVersionKind(id)
		info.Deprecated = deprecation.WarningMessage(typed)
		kinds[i] = kind.FromStruct(info, reflect.TypeOf(r.prototype).Elem())
	}
	return kinds
}

// Create returns the server's verdict on a known object that has its name and namespace.
func Create(id schema.GroupVersionKind, object map[string]any) Verdict {
	internal, err := toInternal(id, object)
	if err != nil {
		return Verdict{Errors: field.ErrorList{{Type: field.ErrorTypeInvalid, Detail: err.Error()}}}
	}
	return byID()[id].create(Request(id, object), internal)
}

// Serialise returns a known object as the server would send it back, with its
// defaults but before a create drops fields that are behind a feature gate.
func Serialise(id schema.GroupVersionKind, object map[string]any) (map[string]any, error) {
	internal, err := toInternal(id, object)
	if err != nil {
		return nil, err
	}
	versioned, err := scheme().UnsafeConvertToVersion(internal, id.GroupVersion())
	if err != nil {
		return nil, err
	}
	return runtime.DefaultUnstructuredConverter.ToUnstructured(versioned)
}

func toInternal(id schema.GroupVersionKind, object map[string]any) (runtime.Object, error) {
	versioned, err := scheme().New(id)
	if err != nil {
		return nil, err
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object, versioned); err != nil {
		return nil, err
	}
	scheme().Default(versioned)
	return scheme().UnsafeConvertToVersion(versioned, runtime.InternalGroupVersioner)
}
