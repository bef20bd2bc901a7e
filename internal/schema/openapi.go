package schema

import (
	"cmp"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// FromOpenAPI returns the shape of a structural schema.
func FromOpenAPI(schema *apiextensionsv1.JSONSchemaProps) *Shape {
	props := *schema
	props.Description, props.Title, props.Example, props.ExternalDocs = "", "", nil, nil
	props.Properties, props.Items = nil, nil
	shape := &Shape{Type: Type(schema.Type), Props: &props}

	// The type decides, as it does on the server, which ignores the children of any other.
	mayBe := func(name string) bool { return schema.Type == name || schema.Type == "" }
	if props.AdditionalProperties != nil && (props.AdditionalProperties.Schema != nil || !mayBe("object")) {
		props.AdditionalProperties = nil
	}
	switch {
	case schema.XIntOrString:
		shape.Type = TypeIntOrString
	case mayBe("array") && schema.Items != nil && schema.Items.Schema != nil:
		shape.Type, shape.Elem = TypeList, FromOpenAPI(schema.Items.Schema)
	case mayBe("object") && schema.AdditionalProperties != nil && schema.AdditionalProperties.Schema != nil:
		shape.Type, shape.Elem = TypeMap, FromOpenAPI(schema.AdditionalProperties.Schema)
	case schema.Type == "object" || mayBe("object") && len(schema.Properties) > 0:
		shape.Type, shape.Struct = TypeObject, NewStruct(func() []*Field { return propertiesOf(schema) })
		props.Required = slices.DeleteFunc(slices.Clone(schema.Required), func(name string) bool {
			_, declared := schema.Properties[name]
			return declared
		})
	case schema.Type == "":
		shape.Type = TypeAny
	}
	return shape
}

func propertiesOf(schema *apiextensionsv1.JSONSchemaProps) []*Field {
	fields := make([]*Field, 0, len(schema.Properties))
	for name, property := range schema.Properties {
		description := property.Description
		if property.Items != nil && property.Items.Schema != nil {
			description = cmp.Or(description, property.Items.Schema.Description)
		}
		fields = append(fields, &Field{
			Name:        name,
			Description: description,
			Required:    slices.Contains(schema.Required, name),
			Shape:       FromOpenAPI(&property),
		})
	}
	return fields
}

// OwnProps returns the keywords of a shape together with all its required fields.
func (s *Shape) OwnProps() apiextensionsv1.JSONSchemaProps {
	props := *s.Props
	if s.Struct != nil {
		props.Required = slices.Clone(props.Required)
		for _, field := range s.Struct.Fields() {
			if field.Required {
				props.Required = append(props.Required, field.Name)
			}
		}
	}
	return props
}
