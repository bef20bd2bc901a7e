package schema

import (
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Internal converts a schema to the form that the API server's code takes.
func Internal(schema *apiextensionsv1.JSONSchemaProps) (*apiextensions.JSONSchemaProps, error) {
	internal := &apiextensions.JSONSchemaProps{}
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(schema, internal, nil)
	return internal, err
}

// NewStructural converts a schema to the form that pruning, defaulting and CEL take.
func NewStructural(schema *apiextensionsv1.JSONSchemaProps) (*structuralschema.Structural, error) {
	internal, err := Internal(schema)
	if err != nil {
		return nil, err
	}
	return structuralschema.NewStructural(internal)
}

// Structural returns the shape of a custom kind as the API server's code takes
// it. It has no CEL props, as handing those to the library would compile them
// all. Equal structs share their part of it.
func (s *Shape) Structural() *structuralschema.Structural {
	return s.structural.get(func() *structuralschema.Structural {
		node := s.nodeOver((*Shape).Structural)
		if s.Type == TypeObject && len(s.Struct.Fields()) > 0 {
			node.Properties = s.Struct.properties.get(s.Struct.structuralProperties)
		}
		return node
	})
}

func (s *Struct) structuralProperties() map[string]structuralschema.Structural {
	properties := make(map[string]structuralschema.Structural, len(s.Fields()))
	for _, field := range s.Fields() {
		properties[field.Name] = *field.Shape.Structural()
	}
	return properties
}

// StructuralFor returns as much of [Shape.Structural] as pruning, defaulting and
// the list checks visit for some values: the fields that they set, and those
// with a default. That is a small part of a large schema.
func (s *Shape) StructuralFor(values ...any) *structuralschema.Structural {
	if s.Props.Default != nil || s.Elem == nil && s.Struct == nil {
		return s.Structural()
	}
	node := s.nodeOver(func(elem *Shape) *structuralschema.Structural { return elem.StructuralFor(members(values)...) })
	if s.Type != TypeObject {
		return node
	}
	set := map[string][]any{}
	for _, field := range s.Defaulted() {
		set[field.Name] = nil
	}
	for _, v := range values {
		object, _ := v.(map[string]any)
		for key, member := range object {
			set[key] = append(set[key], member)
		}
	}
	node.Properties = make(map[string]structuralschema.Structural, len(set))
	for key, given := range set {
		if inner := s.Declared(key); inner != nil {
			node.Properties[key] = *inner.StructuralFor(given...)
		}
	}
	return node
}

// members returns what the lists and maps among some values hold.
func members(values []any) (all []any) {
	for _, v := range values {
		all = slices.AppendSeq(all, value.Members(v))
	}
	return all
}

// nodeOver returns the shape's keywords without its fields. A list or a map gets its items from elem.
func (s *Shape) nodeOver(elem func(*Shape) *structuralschema.Structural) *structuralschema.Structural {
	node := *s.keywords.get(s.structuralKeywords)
	switch s.Type {
	case TypeList:
		node.Items = elem(s.Elem)
	case TypeMap:
		node.AdditionalProperties = &structuralschema.StructuralOrBool{Structural: elem(s.Elem), Bool: true}
	}
	return &node
}

func (s *Shape) structuralKeywords() *structuralschema.Structural {
	props := s.OwnProps()
	props.XValidations = nil
	node, err := NewStructural(&props)
	if err != nil {
		panic(fmt.Sprintf("schema: a schema that passed as structural is not: %v", err))
	}
	return node
}
