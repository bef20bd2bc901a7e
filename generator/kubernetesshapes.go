package main

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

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
// Of structs that look alike, such as PodAffinity and PodAntiAffinity, it takes the one that the place's noun speaks of.
func (k *kubernetesShapes) recognise(s *schema.Struct, noun string) (name string, found bool) {
	const large = 12
	fields := s.Fields()
	if len(fields) < 2 || k.size(s) < large {
		return "", false
	}
	for _, original := range k.byField[fields[0].Name] {
		if resembles(s, original) && (name == "" || strings.HasSuffix(noun, original.Name)) {
			name = original.Name
		}
	}
	return name, name != ""
}

func resembles(s, original *schema.Struct) bool {
	return 2*len(s.Fields()) > len(original.Fields()) && !slices.ContainsFunc(s.Fields(), func(f *schema.Field) bool {
		namesake := original.Field(f.Name)
		return namesake == nil || (namesake.Shape.Type == schema.TypeList) != (f.Shape.Type == schema.TypeList)
	})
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
