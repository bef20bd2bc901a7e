package main

import (
	"cmp"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// kubernetesShapes recognises the copies that CRDs hold of Kubernetes' large
// structs. It judges a copy by itself, so no project affects another's names.
type kubernetesShapes struct {
	// byField lists the structs that have a field, those with the fewest fields first.
	byField map[string][]*schema.Struct
	sizes   map[*schema.Struct]int
}

func newKubernetesShapes() *kubernetesShapes {
	var structs []*schema.Struct
	for _, root := range []reflect.Type{
		reflect.TypeFor[appsv1.Deployment](), reflect.TypeFor[appsv1.StatefulSet](), reflect.TypeFor[batchv1.Job](),
		reflect.TypeFor[corev1.PersistentVolume](), reflect.TypeFor[corev1.Service](),
	} {
		schema.FromStruct(root).Child("spec").Walk(func(at *schema.Place) bool {
			// Metadata and a spec could be anything, so a struct with them is not told by its fields.
			if s := at.Shape.Struct; s != nil && s.Field("metadata") == nil && !slices.Contains(structs, s) {
				structs = append(structs, s)
			}
			return true
		})
	}
	slices.SortFunc(structs, func(a, b *schema.Struct) int {
		return cmp.Or(cmp.Compare(len(a.Fields()), len(b.Fields())), cmp.Compare(a.Name, b.Name))
	})
	k := &kubernetesShapes{byField: map[string][]*schema.Struct{}, sizes: map[*schema.Struct]int{}}
	for _, s := range structs {
		for _, field := range s.Fields() {
			k.byField[field.Name] = append(k.byField[field.Name], s)
		}
	}
	return k
}

// recognise names the struct of which s is a large copy. A copy from an older release lacks some fields.
func (k *kubernetesShapes) recognise(s *schema.Struct) (name string, found bool) {
	const large = 12
	fields := s.Fields()
	if len(fields) < 2 || k.size(s) < large {
		return "", false
	}
	for _, original := range k.byField[fields[0].Name] {
		foreign := slices.ContainsFunc(fields, func(f *schema.Field) bool { return original.Field(f.Name) == nil })
		if !foreign && 2*len(fields) > len(original.Fields()) {
			return original.Name, true
		}
	}
	return "", false
}

// size counts the fields in and below a struct.
func (k *kubernetesShapes) size(s *schema.Struct) int {
	size, known := k.sizes[s]
	if !known {
		for _, field := range s.Fields() {
			if size++; field.Shape.Inner().Struct != nil {
				size += k.size(field.Shape.Inner().Struct)
			}
		}
		k.sizes[s] = size
	}
	return size
}
