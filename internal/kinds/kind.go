// Package kinds says what a kind is, and finds one by its group, version and name.
//
// Its folders are the sources of kinds: builtin (Kubernetes itself), catalog
// (generated from CRDs), crd (the text of a CRD) and supplied (the user's files).
// registry layers them.
package kinds

import (
	"reflect"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/facts"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

type (
	// Origin says where a kind's definition comes from.
	Origin = facts.Origin
	// Info holds the facts about one version of a kind that its schema does not.
	Info = facts.Info
	// Argument is a root argument of a data source.
	Argument = facts.Argument
)

// Kind is one served version of a kind, and so one data source.
type Kind struct {
	Info
	// Name is that of the data source.
	Name string
	// ConvertsAsIs is set where a supplied CRD has no webhook, so its versions differ only in apiVersion.
	ConvertsAsIs bool
	// Strategy is set for a built-in kind.
	Strategy Strategy

	server    *release.Server
	arguments []Argument
	// The schema comes from goType or else from load, on first use.
	goType      reflect.Type
	load        func() (*schema.Shape, error)
	once        sync.Once
	root, input *schema.Shape
	err         error
}

// FromCompiled returns the kinds of the generated list, and looks at none of their structs.
func FromCompiled(list []facts.Compiled) []*Kind {
	block, all := make([]Kind, len(list)), make([]*Kind, len(list))
	for i := range list {
		from, k := &list[i], &block[i]
		k.Info, k.Name, k.arguments, k.goType = from.Info, from.Name, from.Arguments, reflect.TypeOf(from.Struct)
		all[i] = k
	}
	return all
}

// FromStruct returns the kind that a Go struct defines.
func FromStruct(info Info, root reflect.Type) *Kind {
	return &Kind{Info: info, Name: schema.DataSourceName(info.ID()), goType: root}
}

// FromShape returns the kind that a schema defines.
func FromShape(info Info, root *schema.Shape) *Kind {
	return Deferred(info, nil, func() (*schema.Shape, error) { return root, nil })
}

// Deferred returns a kind whose schema is loaded when an object first needs it.
// If arguments is nil, [Kind.Arguments] needs it too.
func Deferred(info Info, arguments []Argument, load func() (*schema.Shape, error)) *Kind {
	return &Kind{Info: info, Name: schema.DataSourceName(info.ID()), load: load, arguments: arguments}
}

func (k *Kind) loadShapes() {
	if k.goType != nil {
		k.root = schema.FromStruct(k.goType)
	} else if k.root, k.err = k.load(); k.err != nil {
		return
	}
	if k.ClientSide {
		k.input = schema.FileInput(k.root)
	} else {
		k.input = schema.Input(k.root, !k.StatusSubresource, k.Nameless)
	}
}

// Schema returns the schema as the kind declares it.
func (k *Kind) Schema() (*schema.Shape, error) {
	k.once.Do(k.loadShapes)
	return k.root, k.err
}

// Input returns the shape of what a user writes: the root fields without
// apiVersion, kind and what the server sets.
func (k *Kind) Input() (*schema.Shape, error) {
	k.once.Do(k.loadShapes)
	return k.input, k.err
}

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

// PullCommand returns the command that supplies the upstream CRD of a compiled kind.
func (k *Kind) PullCommand() string {
	return "terraform-provider-k8s pull " + k.ID().GroupKind().String()
}
