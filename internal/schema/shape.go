package schema

import (
	"slices"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"

	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

// Type is the sort of value that a shape takes.
type Type = typed.Type

// The types, named as messages and docs name them.
const (
	TypeAny         Type = "any"
	TypeObject      Type = "object"
	TypeMap         Type = "map"
	TypeList        Type = "list"
	TypeString      Type = "string"
	TypeInteger     Type = "integer"
	TypeNumber      Type = "number"
	TypeBoolean     Type = "boolean"
	TypeIntOrString Type = "integer or string"
	TypeQuantity    Type = "quantity"
)

// Props is one node of an OpenAPI schema.
type Props = apiextensionsv1.JSONSchemaProps

// Rule is one CEL rule.
type Rule = apiextensionsv1.ValidationRule

// Shape describes the values that one place in an object may hold.
type Shape struct {
	Type Type
	// Props holds the keywords of this place alone: no prose, no schemas of
	// children, and no required field that Struct declares. It is never nil.
	Props *Props
	// Struct holds the fields of an object.
	Struct *Struct
	// Elem is the shape of the items of a list or the values of a map.
	Elem *Shape
	// Syntax is set for a string that a built-in kind parses into a Go type.
	Syntax *Syntax
	// Enumerated is set for a string of a built-in kind that has a Go type of
	// its own, which is how Kubernetes declares a fixed set of values.
	Enumerated bool

	writable             lazy[*Struct]
	keywords, structural lazy[*structuralschema.Structural]
}

// Syntax is the grammar of a string.
type Syntax struct {
	// Want describes a valid string, to follow "must be".
	Want  string
	Valid func(string) bool
}

// Open reports whether an object also takes keys that it does not declare.
func (s *Shape) Open() bool {
	preserves := s.Props.XPreserveUnknownFields != nil && *s.Props.XPreserveUnknownFields
	return preserves || s.Props.AdditionalProperties != nil && s.Props.AdditionalProperties.Allows
}

// IsPassword reports whether the schema marks a string as a credential.
func (s *Shape) IsPassword() bool { return s.Props.Format == "password" }

// Untyped reports whether a shape takes values of any type. If it has fields or
// items, they hold for a value that is an object or a list.
func (s *Shape) Untyped() bool { return s.Props.Type == "" && !s.Props.XIntOrString }

// Writable returns the fields that a user may write in an object: the declared
// ones and, in an embedded resource, those that every resource has.
func (s *Shape) Writable() *Struct {
	if !s.Props.XEmbeddedResource {
		return s.Struct
	}
	return s.writable.get(func() *Struct { return withResourceFields(s.Struct) })
}

// Inner returns the shape inside any lists and maps.
func (s *Shape) Inner() *Shape {
	for s.Elem != nil {
		s = s.Elem
	}
	return s
}

// HasFields reports whether a shape is an object in which a user may write named fields.
func (s *Shape) HasFields() bool { return s.Type == TypeObject && len(s.Writable().Fields()) > 0 }

// Item returns the shape of the items of a list, or nil. The shape itself may be nil.
func (s *Shape) Item() *Shape {
	if s == nil {
		return nil
	}
	return s.Elem
}

// Child returns the shape under a Kubernetes key or an index, or nil if the
// schema says nothing of it. The shape itself may be nil.
func (s *Shape) Child(key string) *Shape {
	if s == nil || s.Type != TypeObject {
		return s.Item()
	}
	return s.Writable().shapeOf(key)
}

// Declared is [Shape.Child] without the fields that every resource has.
func (s *Shape) Declared(key string) *Shape {
	if s.Type != TypeObject {
		return s.Elem
	}
	return s.Struct.shapeOf(key)
}

// Defaulted returns the fields of an object that have a default.
func (s *Shape) Defaulted() []*Field {
	if s.Struct == nil {
		return nil
	}
	return s.Struct.defaulted.get(func() []*Field {
		return slices.DeleteFunc(slices.Clone(s.Struct.Fields()), func(f *Field) bool { return f.Shape.Props.Default == nil })
	})
}

// Field is a declared key of an object.
type Field struct {
	// Name is the Kubernetes name.
	Name        string
	Description string
	Required    bool
	Shape       *Shape
	// Marked is what the source of Kubernetes says of a field of a built-in kind. It is
	// only shown, since the kind's own validation decides what is accepted.
	Marked Marked
}

// Marked holds the markers of a field.
type Marked struct {
	Required bool
	// Values are those that the field, or each of its items, may have.
	Values []string
}

// ShownAsRequired reports whether docs and editors call the field required.
func (f *Field) ShownAsRequired() bool { return f.Needed() || f.Marked.Required }

// Needed reports whether a user has to write the field.
func (f *Field) Needed() bool {
	return f.Required && f.Shape.Props.Default == nil
}

// lazy holds what is derived from its owner on first use.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(derive func() T) T {
	l.once.Do(func() { l.value = derive() })
	return l.value
}
