package schema

import (
	"cmp"
	"slices"
	"sync"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"

	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// Struct is the set of fields of an object. Structs of built-in kinds may
// contain themselves.
type Struct struct {
	// Name is set for the structs of Kubernetes itself.
	Name string

	fields     func() []*Field
	names      func() *nameIndex
	defaulted  lazy[[]*Field]
	properties lazy[map[string]structuralschema.Structural]
}

type nameIndex struct {
	terraform map[*Field]string
	// snake and folded list every field that a spelling may mean.
	snake, folded map[string][]*Field
}

// NewStruct returns the struct of the fields that load gives when first needed.
func NewStruct(load func() []*Field) *Struct {
	return newStruct(load, Attribute, naturalName)
}

// newStruct takes the rules that give a field its snake-case name and the spelling to print.
func newStruct(load func() []*Field, attribute, natural func(string) string) *Struct {
	s := &Struct{}
	s.fields = sync.OnceValue(func() []*Field {
		fields := load()
		slices.SortFunc(fields, func(a, b *Field) int { return cmp.Compare(a.Name, b.Name) })
		return fields
	})
	s.names = sync.OnceValue(func() *nameIndex { return s.index(attribute, natural) })
	return s
}

func (s *Struct) index(attribute, natural func(string) string) *nameIndex {
	index := &nameIndex{terraform: map[*Field]string{}, snake: map[string][]*Field{}, folded: map[string][]*Field{}}
	for _, field := range s.Fields() {
		name, folded := attribute(field.Name), suggest.Fold(field.Name)
		index.snake[name] = append(index.snake[name], field)
		index.folded[folded] = append(index.folded[folded], field)
	}
	for name, fields := range index.snake {
		for _, field := range fields {
			if owner := s.Field(name); len(fields) > 1 || owner != nil && owner != field {
				index.terraform[field] = field.Name
			} else {
				index.terraform[field] = name
			}
		}
	}
	for _, field := range s.Fields() {
		// A field that shares its letters with another keeps a name that tells them apart.
		name := natural(field.Name)
		if index.snake[name] == nil && s.Field(name) == nil && len(index.folded[suggest.Fold(field.Name)]) == 1 {
			index.snake[name], index.terraform[field] = []*Field{field}, name
		}
	}
	return index
}

// Fields returns the fields, ordered by Kubernetes name.
func (s *Struct) Fields() []*Field { return s.fields() }

// Field returns the field of a Kubernetes name, or nil.
func (s *Struct) Field(name string) *Field {
	fields := s.Fields()
	i, found := slices.BinarySearchFunc(fields, name, func(f *Field, name string) int { return cmp.Compare(f.Name, name) })
	if !found {
		return nil
	}
	return fields[i]
}

func (s *Struct) shapeOf(name string) *Shape {
	if field := s.Field(name); field != nil {
		return field.Shape
	}
	return nil
}

// TerraformName returns the key by which HCL selects a field: its natural snake-case
// name or, where that could mean another field, its Kubernetes name.
func (s *Struct) TerraformName(field *Field) string { return s.names().terraform[field] }

// Select returns the fields that a key may mean: the one of that Kubernetes
// name, or else those of that snake-case name, natural or not, or else, unless the object is
// open, those with the same letters and digits.
func (s *Struct) Select(key string, open bool) []*Field {
	if field := s.Field(key); field != nil {
		return []*Field{field}
	}
	if fields := s.names().snake[key]; len(fields) > 0 || open {
		return fields
	}
	return s.names().folded[suggest.Fold(key)]
}
