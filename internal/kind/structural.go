package kind

import (
	"fmt"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
)

// Internal converts a schema to the form that the API server's code takes.
func Internal(schema *apiextensionsv1.JSONSchemaProps) (*apiextensions.JSONSchemaProps, error) {
	internal := &apiextensions.JSONSchemaProps{}
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(schema, internal, nil)
	return internal, err
}

// Structural returns the shape of a custom kind as the API server's pruning,
// defaulting and list checks take it. It has no CEL rules, as handing those to
// the library would compile them all. Equal structs share their part of it.
func (s *Shape) Structural() *structuralschema.Structural {
	return s.structural.get(func() *structuralschema.Structural {
		rules := s.OwnRules()
		rules.XValidations = nil
		internal, err := Internal(&rules)
		var node *structuralschema.Structural
		if err == nil {
			node, err = structuralschema.NewStructural(internal)
		}
		if err != nil {
			panic(fmt.Sprintf("kind: a schema that passed as structural is not: %v", err))
		}
		switch s.Type {
		case TypeList:
			node.Items = s.Elem.Structural()
		case TypeMap:
			node.AdditionalProperties = &structuralschema.StructuralOrBool{Structural: s.Elem.Structural(), Bool: true}
		case TypeObject:
			node.Properties = s.Struct.properties.get(s.Struct.structuralProperties)
		}
		return node
	})
}

func (s *Struct) structuralProperties() map[string]structuralschema.Structural {
	if len(s.Fields()) == 0 {
		return nil
	}
	properties := make(map[string]structuralschema.Structural, len(s.Fields()))
	for _, field := range s.Fields() {
		properties[field.Name] = *field.Shape.Structural()
	}
	return properties
}
