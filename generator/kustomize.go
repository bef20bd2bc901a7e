package main

import (
	"reflect"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// kustomizeOrigin names the release of the module that go.mod requires.
var kustomizeOrigin = kinds.Origin{Project: "kustomize", Source: "kubernetes-sigs/kustomize", Revision: "api/v0.21.1"}

// kustomizeCandidates returns the two kinds of a kustomization.yaml, if the catalog
// lists their project. They have no CRD, so their schema is read from kustomize's Go type.
func kustomizeCandidates(s *settings) []candidate {
	if !slices.ContainsFunc(s.Projects, func(p project) bool { return p.Name == kustomizeOrigin.Project }) {
		return nil
	}
	root := asKustomizeReads(schema.FromStruct(reflect.TypeFor[types.Kustomization]()))
	var all []candidate
	for _, id := range []runtimeschema.GroupVersionKind{
		runtimeschema.FromAPIVersionAndKind(types.KustomizationVersion, types.KustomizationKind),
		runtimeschema.FromAPIVersionAndKind(types.ComponentVersion, types.ComponentKind),
	} {
		info := kinds.Info{Group: id.Group, Version: id.Version, Kind: id.Kind, Namespaced: true, Nameless: true, ClientSide: true, Origin: kustomizeOrigin}
		all = append(all, candidate{Info: info, root: root})
	}
	return all
}

// asKustomizeReads copies a shape as that of a CRD, with Helm values that may hold nulls.
func asKustomizeReads(shape *schema.Shape) *schema.Shape {
	copied := &schema.Shape{Type: shape.Type, Props: shape.Props}
	switch {
	case shape.Elem == schema.Free:
		return schema.FromOpenAPI(&schema.Props{Type: "object", XPreserveUnknownFields: new(true)})
	case shape.Elem != nil:
		copied.Elem = asKustomizeReads(shape.Elem)
	case shape.Struct != nil:
		copied.Struct = schema.NewStruct(func() (fields []*schema.Field) {
			for _, field := range shape.Struct.Fields() {
				fields = append(fields, &schema.Field{Name: field.Name, Shape: asKustomizeReads(field.Shape)})
			}
			return fields
		})
	}
	return copied
}
