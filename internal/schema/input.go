package schema

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// ServerSetMetadata lists the fields of ObjectMeta that only the server sets.
var ServerSetMetadata = []string{
	"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generation",
	"managedFields", "resourceVersion", "selfLink", "uid",
}

// IsServerSet reports whether a key, in any spelling, names metadata that only the server sets.
func IsServerSet(key string) bool {
	folded := suggest.Fold(key)
	return slices.ContainsFunc(ServerSetMetadata, func(name string) bool { return strings.EqualFold(name, folded) })
}

var objectMeta = sync.OnceValue(func() *Shape { return shapeOf(reflect.TypeFor[metav1.ObjectMeta]()) })

// Metadata is the shape of what a user may set in an object's metadata.
var Metadata = sync.OnceValue(func() *Shape {
	fields := NewStruct(func() []*Field { return without(objectMeta().Struct, ServerSetMetadata...) })
	fields.Name = "Metadata"
	return objectShape(fields)
})

// Input returns the shape of what a user writes: the root fields without
// apiVersion, kind and what the server sets.
func Input(root *Shape, storesStatus, nameless bool) *Shape {
	load := func() []*Field {
		fields := without(root.Struct, "apiVersion", "kind", "metadata", "status")
		if status := root.Struct.Field("status"); storesStatus && status != nil {
			fields = append(fields, status)
		} else if storesStatus && root.Open() {
			fields = append(fields, &Field{Name: "status", Shape: Free})
		}
		if root.Open() && root.Struct.Field("spec") == nil {
			fields = append(fields, &Field{Name: "spec", Shape: Free})
		}
		return append(fields, &Field{Name: "metadata", Required: !nameless, Shape: Metadata()})
	}
	input := objectShape(newStruct(load, ArgumentName, ArgumentName))
	if root.Open() {
		input.Props = freeObject.Props
	}
	return input
}

// FileInput is [Input] for a kind that no server stores. Its metadata is as its schema declares it.
func FileInput(root *Shape) *Shape {
	return objectShape(newStruct(func() []*Field { return without(root.Struct, "apiVersion", "kind") }, ArgumentName, ArgumentName))
}

func withResourceFields(declared *Struct) *Struct {
	return NewStruct(func() []*Field {
		fields := append(without(declared, "metadata"), &Field{Name: "metadata", Shape: objectMeta()})
		for _, name := range []string{"apiVersion", "kind"} {
			if declared.Field(name) == nil {
				fields = append(fields, &Field{Name: name, Required: true, Shape: plainString})
			}
		}
		return fields
	})
}

func without(s *Struct, names ...string) []*Field {
	return slices.DeleteFunc(slices.Clone(s.Fields()), func(f *Field) bool { return slices.Contains(names, f.Name) })
}
