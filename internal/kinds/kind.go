// Package kinds says what a kind is, and finds one by its group, version and name.
//
// Its folders are the sources of kinds: builtin (Kubernetes itself), catalog
// (generated from CRDs), crd (the text of a CRD) and supplied (the user's files).
// registry layers them.
package kinds

import (
	"reflect"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/schema"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
)

// Origin says where a kind's definition comes from.
type Origin struct {
	// Project is the entry of the catalog, or "kubernetes". It is empty for a
	// kind that is supplied at run time.
	Project string
	// Source is a repository or a file.
	Source string
	// Revision is the commit or release of Source.
	Revision string
}

// String names the source and, with a commit cut short, its revision.
func (o Origin) String() string {
	const shortCommit = 12
	if o.Revision == "" {
		return o.Source
	}
	return o.Source + "@" + o.Revision[:min(shortCommit, len(o.Revision))]
}

// Info holds the facts about one version of a kind that its schema does not.
type Info struct {
	Group, Version, Kind string
	Namespaced           bool
	// BuiltIn is set for a kind that the API server has without a CRD.
	BuiltIn bool
	// Nameless is set for a review, which the server answers and does not store.
	Nameless bool
	// Sensitive is set for a kind that is made to hold credentials inline.
	Sensitive bool
	// Deprecated is the warning for a deprecated version.
	Deprecated string
	// StatusSubresource is set where the server drops the status of a new object.
	StatusSubresource bool
	// ReplicasPath locates the replica count of the scale subresource.
	ReplicasPath string
	// OmitsRules is set where the CRD has CEL rules that the schema lacks.
	OmitsRules  bool
	Description string
	Origin      Origin
}

// ID returns the group, version and kind.
func (i Info) ID() runtimeschema.GroupVersionKind {
	return runtimeschema.GroupVersionKind{Group: i.Group, Version: i.Version, Kind: i.Kind}
}

// APIVersion returns the apiVersion of the kind's objects.
func (i Info) APIVersion() string { return i.ID().GroupVersion().String() }

// String names the kind as a manifest does: apps/v1 Deployment.
func (i Info) String() string { return i.APIVersion() + " " + i.Kind }

// Kind is one served version of a kind, and so one data source.
type Kind struct {
	Info
	// Name is that of the data source.
	Name string
	// Strategy is set for a built-in kind.
	Strategy Strategy

	schema    func() (*schema.Shape, error)
	input     func() (*schema.Shape, error)
	arguments []Argument
}

// Argument is a root argument of a data source.
type Argument struct {
	Name     string
	Type     schema.Type
	Password bool
}

// FromStruct returns the kind that a Go struct defines.
func FromStruct(info Info, root reflect.Type) *Kind {
	return Deferred(info, nil, func() (*schema.Shape, error) { return schema.FromStruct(root), nil })
}

// FromShape returns the kind that a schema defines.
func FromShape(info Info, root *schema.Shape) *Kind {
	return Deferred(info, nil, func() (*schema.Shape, error) { return root, nil })
}

// Deferred returns a kind whose schema is loaded when an object first needs it.
// If arguments is nil, [Kind.Arguments] needs it too.
func Deferred(info Info, arguments []Argument, load func() (*schema.Shape, error)) *Kind {
	k := &Kind{Info: info, Name: schema.DataSourceName(info.ID()), schema: sync.OnceValues(load), arguments: arguments}
	k.input = sync.OnceValues(func() (*schema.Shape, error) {
		root, err := k.schema()
		if err != nil {
			return nil, err
		}
		return schema.Input(root, !info.StatusSubresource, info.Nameless), nil
	})
	return k
}

// Schema returns the schema as the kind declares it.
func (k *Kind) Schema() (*schema.Shape, error) { return k.schema() }

// Input returns the shape of what a user writes: the root fields without
// apiVersion, kind and what the server sets.
func (k *Kind) Input() (*schema.Shape, error) { return k.input() }

// Arguments returns the root arguments of the data source.
func (k *Kind) Arguments() []Argument {
	if k.arguments != nil {
		return k.arguments
	}
	input, err := k.Input()
	if err != nil {
		return nil // every use of the kind reports the error
	}
	fields := input.Struct.Fields()
	arguments := make([]Argument, len(fields))
	for i, field := range fields {
		arguments[i] = Argument{Name: schema.ArgumentName(field.Name), Type: field.Shape.Type, Password: field.Shape.IsPassword()}
	}
	return arguments
}
