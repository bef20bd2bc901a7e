package schema

import (
	"encoding/base64"
	"reflect"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

var (
	// Free is the shape of a free-form value.
	Free = &Shape{Type: TypeAny, Props: &Props{XPreserveUnknownFields: new(true)}}

	noFields    = NewStruct(func() []*Field { return nil })
	freeObject  = &Shape{Type: TypeObject, Props: &Props{Type: "object", XPreserveUnknownFields: new(true)}, Struct: noFields}
	plainString = scalar(TypeString, "")
	enumerated  = &Shape{Type: TypeString, Props: plainString.Props, Enumerated: true}

	objectProps = &Props{Type: "object"}
	listProps   = &Props{Type: "array"}
	intOrString = []Props{{Type: "integer"}, {Type: "string"}}
)

// scalarShapes gives the shapes of Go's own types, and of types defined as one.
var scalarShapes = map[reflect.Kind]*Shape{
	reflect.String:  plainString,
	reflect.Bool:    scalar(TypeBoolean, ""),
	reflect.Int:     scalar(TypeInteger, ""),
	reflect.Int32:   scalar(TypeInteger, "int32"),
	reflect.Int64:   scalar(TypeInteger, "int64"),
	reflect.Float64: scalar(TypeNumber, ""),
}

// specialShapes gives the shapes of the types whose JSON does not follow from their fields.
var specialShapes = map[reflect.Type]*Shape{
	reflect.TypeFor[any]():               Free,
	reflect.TypeFor[typed.Object]():      freeObject,
	reflect.TypeFor[typed.IntOrString](): {Type: TypeIntOrString, Props: &Props{XIntOrString: true, AnyOf: intOrString}},
	reflect.TypeFor[typed.Quantity]():    {Type: TypeIntOrString, Props: &Props{XIntOrString: true, AnyOf: intOrString, Pattern: QuantityPattern}},

	reflect.TypeFor[apiextensionsv1.JSON](): Free,
	reflect.TypeFor[runtime.RawExtension](): freeObject,
	reflect.TypeFor[metav1.FieldsV1]():      freeObject,
	reflect.TypeFor[intstr.IntOrString]():   {Type: TypeIntOrString, Props: &Props{XIntOrString: true, Format: "int32"}},
	reflect.TypeFor[resource.Quantity](): {Type: TypeQuantity, Props: &Props{XIntOrString: true}, Syntax: &Syntax{
		Want:  QuantityFormat + " of up to three digits",
		Valid: isQuantity,
	}},
	reflect.TypeFor[[]byte](): parsedString("byte", "base64", func(text string) error {
		_, err := base64.StdEncoding.DecodeString(text)
		return err
	}),
	reflect.TypeFor[metav1.Time]():      timestamp(time.RFC3339, "YYYY-MM-DDThh:mm:ssZ"),
	reflect.TypeFor[metav1.MicroTime](): timestamp(metav1.RFC3339Micro, "YYYY-MM-DDThh:mm:ss.ffffffZ"),
}

// schemaOrElse lists the types of a CRD that hold a schema or, in its place, a
// boolean or a list.
var schemaOrElse = map[reflect.Type]bool{
	reflect.TypeFor[apiextensionsv1.JSONSchemaPropsOrArray]():       true,
	reflect.TypeFor[apiextensionsv1.JSONSchemaPropsOrBool]():        true,
	reflect.TypeFor[apiextensionsv1.JSONSchemaPropsOrStringArray](): true,
}

func scalar(t Type, format string) *Shape {
	return &Shape{Type: t, Props: &Props{Type: string(t), Format: format}}
}

func objectShape(fields *Struct) *Shape {
	return &Shape{Type: TypeObject, Props: objectProps, Struct: fields}
}

func parsedString(format, want string, parse func(string) error) *Shape {
	shape := scalar(TypeString, format)
	shape.Syntax = &Syntax{Want: want, Valid: func(text string) bool { return parse(text) == nil }}
	return shape
}

func timestamp(layout, form string) *Shape {
	return parsedString("date-time", "an RFC 3339 time of the form "+form, func(text string) error {
		_, err := time.Parse(layout, text)
		return err
	})
}
