package schema

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

var (
	resourceType = reflect.TypeFor[typed.Resource]()
	objectType   = reflect.TypeFor[typed.Object]()
	resourceKeys = []string{"apiVersion", "kind", "metadata"}

	// usualResource is how most CRDs declare the fields that every resource has.
	usualResource = []*Field{
		{Name: "apiVersion", Shape: plainString},
		{Name: "kind", Shape: plainString},
		{Name: "metadata", Shape: objectShape(noFields)},
	}
	usualResourceSchema = value.JSON(fieldsAsOpenAPI(usualResource))
)

// declareResource returns the tag of an embedded [typed.Resource], which is empty for the usual fields.
func declareResource(s *Struct) string {
	declared := slices.DeleteFunc(slices.Clone(s.Fields()), func(f *Field) bool { return !slices.Contains(resourceKeys, f.Name) })
	if text := value.JSON(fieldsAsOpenAPI(declared)); text != usualResourceSchema {
		return tagPair(declaresTag, swapQuotes.Replace(text))
	}
	return ""
}

// resourceFields reads the tag that [declareResource] wrote.
func resourceFields(tag reflect.StructTag) []*Field {
	text, unusual := tag.Lookup(declaresTag)
	if !unusual {
		return usualResource
	}
	var declared Props
	if err := json.Unmarshal([]byte(swapQuotes.Replace(text)), &declared); err != nil {
		panic(fmt.Sprintf("schema: generated struct tag %s: %v", tag, err))
	}
	return propertiesOf(&declared)
}

// fieldsAsOpenAPI returns the properties and the required list of some fields.
func fieldsAsOpenAPI(fields []*Field) Props {
	props := Props{Properties: map[string]Props{}}
	for _, field := range fields {
		property := asOpenAPI(field.Shape)
		property.Description = field.Description
		if props.Properties[field.Name] = property; field.Required {
			props.Required = append(props.Required, field.Name)
		}
	}
	return props
}

func asOpenAPI(shape *Shape) Props {
	props := shape.OwnProps()
	switch shape.Type {
	case TypeObject:
		props.Properties = fieldsAsOpenAPI(shape.Struct.Fields()).Properties
	case TypeList:
		props.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: new(asOpenAPI(shape.Elem))}
	case TypeMap:
		props.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: new(asOpenAPI(shape.Elem))}
	}
	return props
}
