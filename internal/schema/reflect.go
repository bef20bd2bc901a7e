package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema/markers"
)

// shapes holds the shape of each Go type seen so far, so that kinds share them.
var shapes parallel.Memo[reflect.Type, *Shape]

// FromStruct reads the struct of a kind. The keywords of the root stand in the
// tag of a blank field.
func FromStruct(t reflect.Type) *Shape {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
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
	case IsNullable(t):
		return shapeOf(t.Field(0).Type)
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

// isKubernetes also holds for the types of its subprojects, under sigs.k8s.io.
func isKubernetes(t reflect.Type) bool { return strings.Contains(t.PkgPath(), "k8s.io/") }

// IsNullable reports whether a type is a [typed.Nullable].
func IsNullable(t reflect.Type) bool {
	return t.PkgPath() == resourceType.PkgPath() && strings.HasPrefix(t.Name(), "Nullable[")
}

// keyOf returns the Kubernetes name of a member, and whether its zero value is left out.
func keyOf(member reflect.StructField) (name string, optional bool) {
	name, _, optional = strings.Cut(member.Tag.Get("json"), ",")
	if exact, found := member.Tag.Lookup(nameTag); found {
		name = exact
	}
	return name, optional
}

func holdsOtherKeys(member reflect.StructField) bool { return member.Tag == otherKeysTag }

// qualified names the type inside any pointers and slices, with its package.
func qualified(t reflect.Type) string {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	return t.PkgPath() + "." + t.Name()
}

// documented is what the types of k8s.io/api implement.
type documented interface{ SwaggerDoc() map[string]string }

func fieldsOf(t reflect.Type) []*Field {
	var docs map[string]string
	if t.Implements(reflect.TypeFor[documented]()) {
		docs = reflect.Zero(t).Interface().(documented).SwaggerDoc()
	}
	fields := make([]*Field, 0, t.NumField())
	for member := range t.Fields() {
		name, optional := keyOf(member)
		switch {
		case member.Type == resourceType:
			fields = append(fields, resourceFields(member.Tag)...)
			continue
		case member.Anonymous && name == "":
			fields = append(fields, shapeOf(member.Type).Struct.Fields()...)
			continue
		case !member.IsExported() || holdsOtherKeys(member):
			continue
		}
		field := &Field{Name: name, Description: docs[name], Shape: shapeOf(member.Type)}
		// Kubernetes leaves omitempty off some optional fields, so there it says nothing.
		if isKubernetes(t) {
			field.Marked = Marked{Required: slices.Contains(markers.Required(qualified(t)), name), Values: markers.Values(qualified(member.Type))}
		} else {
			field.Required = !optional || member.Tag.Get(presenceTag) != ""
			field.Description = member.Tag.Get(descriptionTag)
			field.Shape = constrain(field.Shape, member.Tag)
		}
		fields = append(fields, field)
	}
	return fields
}
