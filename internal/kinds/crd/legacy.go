package crd

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// modernize rewrites a CRD that has spec.preserveUnknownFields, which a cluster keeps
// from the time of v1beta1. The server prunes nothing from its objects, and its
// schemas may be missing or not structural.
func modernize(spec *apiextensionsv1.CustomResourceDefinitionSpec) {
	for i := range spec.Versions {
		version := &spec.Versions[i]
		if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			version.Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: anyObject()}
		}
		root := version.Schema.OpenAPIV3Schema
		root.Type = "object"
		for _, name := range []string{"apiVersion", "kind", "metadata"} {
			delete(root.Properties, name)
		}
		rewrite(root, keepUnknown)
		if len(checkSchema(root, field.NewPath(""))) > 0 {
			rewrite(root, func(node *apiextensionsv1.JSONSchemaProps) {
				node.AllOf, node.AnyOf, node.OneOf, node.Not = nil, nil, nil, nil
			})
		}
	}
}

func anyObject() *apiextensionsv1.JSONSchemaProps {
	return &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)}
}

func keepUnknown(node *apiextensionsv1.JSONSchemaProps) {
	switch {
	case node.Type == "" && len(node.Properties) > 0:
		node.Type = "object"
	case node.Type == "array" && node.Items == nil:
		node.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &apiextensionsv1.JSONSchemaProps{}}
	}
	if node.AdditionalProperties != nil && node.AdditionalProperties.Schema == nil {
		node.AdditionalProperties = nil
	}
	if node.Type == "" && !node.XIntOrString || node.Type == "object" && node.AdditionalProperties == nil {
		node.XPreserveUnknownFields = new(true)
	}
}

// rewrite changes each node of a schema, and then those below it.
func rewrite(node *apiextensionsv1.JSONSchemaProps, change func(*apiextensionsv1.JSONSchemaProps)) {
	change(node)
	for name, property := range node.Properties {
		rewrite(&property, change)
		node.Properties[name] = property
	}
	if node.Items != nil && node.Items.Schema != nil {
		rewrite(node.Items.Schema, change)
	}
	if node.AdditionalProperties != nil && node.AdditionalProperties.Schema != nil {
		rewrite(node.AdditionalProperties.Schema, change)
	}
}
