package schema

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// shapes holds the shape of each Go type seen so far, so that kinds share them.
var shapes parallel.Memo[reflect.Type, *Shape]

// FromStruct reads the struct of a kind. The keywords of the root stand in the
// tag of a blank field.
func FromStruct(t reflect.Type) *Shape {
	if t.NumField() > 0 && t.Field(0).Name == "_" {
		return constrain(shapeOf(t), t.Field(0).Tag)
	}
	return shapeOf(t)
}

func shapeOf(t reflect.Type) *Shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() == reflect.String && isKubernetes(t) {
		return enumerated
	}
	if shape := scalarShapes[t.Kind()]; shape != nil {
		return shape
	}
	if shape := specialShapes[t]; shape != nil {
		return shape
	}
	return shapes.Get(t, func() *Shape { return newShape(t) })
}

func newShape(t reflect.Type) *Shape {
	switch {
	case schemaOrElse[t]:
		return &Shape{Type: TypeObject, Props: &Props{}, Struct: shapeOf(reflect.TypeFor[Props]()).Struct}
	case t.Kind() == reflect.Slice:
		return &Shape{Type: TypeList, Props: listProps, Elem: shapeOf(t.Elem())}
	case t.Kind() == reflect.Map:
		return &Shape{Type: TypeMap, Props: objectProps, Elem: shapeOf(t.Elem())}
	case t.Kind() == reflect.Struct:
		fields := NewStruct(func() []*Field { return fieldsOf(t) })
		if isKubernetes(t) {
			fields.Name = t.Name()
		}
		return objectShape(fields)
	default:
		panic(fmt.Sprintf("schema: no shape for the Go type %s", t))
	}
}

func isKubernetes(t reflect.Type) bool { return strings.HasPrefix(t.PkgPath(), "k8s.io/") }

// documented is what the types of k8s.io/api implement.
type documented interface{ SwaggerDoc() map[string]string }

func fieldsOf(t reflect.Type) []*Field {
	var docs map[string]string
	if t.Implements(reflect.TypeFor[documented]()) {
		docs = reflect.Zero(t).Interface().(documented).SwaggerDoc()
	}
	fields := make([]*Field, 0, t.NumField())
	for member := range t.Fields() {
		name, options, _ := strings.Cut(member.Tag.Get("json"), ",")
		switch {
		case member.Anonymous && name == "":
			fields = append(fields, shapeOf(member.Type).Struct.Fields()...)
			continue
		case !member.IsExported():
			continue
		}
		field := &Field{Name: name, Description: docs[name], Shape: shapeOf(member.Type)}
		// Kubernetes leaves omitempty off some optional fields, so there it says nothing.
		if !isKubernetes(t) {
			if name, found := member.Tag.Lookup(nameTag); found {
				field.Name = name
			}
			field.Required, field.Description = options == "", member.Tag.Get(descriptionTag)
			field.Shape = constrain(field.Shape, member.Tag)
		}
		fields = append(fields, field)
	}
	return fields
}
