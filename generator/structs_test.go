package main

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func requireHeld(t *testing.T, place string, nilStruct any, object map[string]any) {
	t.Helper()
	held := reflect.New(reflect.TypeOf(nilStruct).Elem()).Interface()
	if err := schema.Fill(object, held); err != nil {
		t.Errorf("%s: %v", place, err)
	} else if back := schema.ObjectOf(held); !reflect.DeepEqual(object, back) {
		t.Errorf("%s (-object +from the struct):\n%.3000s", place, cmp.Diff(object, back))
	}
}

func TestStructsHoldObjects(t *testing.T) {
	all := kinds.FromCompiled(catalog.Kinds)
	hold := func(t *testing.T, manifests []kit.Manifest) {
		held := 0
		for i, k := range all {
			for _, m := range manifests {
				if m.Object["kind"] == k.Kind && m.ID() == k.ID() {
					requireHeld(t, m.Place, catalog.Kinds[i].Struct, m.Object)
					held++
				}
			}
		}
		if held == 0 {
			t.Error("no object was tried")
		}
	}
	t.Run("own samples of every kind", func(t *testing.T) {
		for i, k := range all {
			for seed, optional := range []float64{0, 0.5, 0.9} {
				sampler := sample.Sampler{Random: rand.New(rand.NewPCG(uint64(seed), uint64(i))), Optional: optional, Edges: true}
				object := kit.Must(sampler.Arguments(k))
				object["apiVersion"], object["kind"] = k.APIVersion(), k.Kind
				requireHeld(t, k.String(), catalog.Kinds[i].Struct, object)
			}
		}
	})
	t.Run("own objects", func(t *testing.T) {
		if *ownFile != "" {
			hold(t, kit.Widgets())
		} else {
			hold(t, kit.Examples())
		}
	})
}

func TestListedArgumentsAreThoseOfTheStruct(t *testing.T) {
	for _, compiled := range catalog.Kinds {
		k := kinds.FromStruct(compiled.Info, reflect.TypeOf(compiled.Struct))
		if diff := cmp.Diff(k.Arguments(), compiled.Arguments); diff != "" || k.Name != compiled.Name {
			t.Errorf("%s is listed as %s (-struct +list):\n%s", k.Name, compiled.Name, diff)
		}
	}
}

// crdWith returns a CRD of the group example.com with some properties in its spec.
func crdWith(kind, properties string) string {
	return `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, scope: Cluster, names: {kind: ` + kind + `},
  versions: [{name: v1, served: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {` + properties + `}}}}}}]}}`
}

func TestAddingAProjectRenamesNothing(t *testing.T) {
	const small = `{type: object, properties: {cidr: {type: string}}}`
	large := `{type: object, properties: {` + strings.Join(strings.Fields("name image imagePullPolicy workingDir resources lifecycle livenessProbe readinessProbe startupProbe restartPolicy stdin tty securityContext"), ": {type: string}, ") +
		`: {type: string}, args: {type: array, items: {type: string}}}}`
	root, from := newRoot(t)
	kit.WriteFiles(t, filepath.Join(root, "generator"), map[string]string{
		"boat.yaml": crdWith("Boat", "pods: "+small+", services: "+small+", sidecar: "+large),
		"ark.yaml":  crdWith("Ark", "pods: {type: object, properties: {count: {type: integer}}}, decks: "+small+", main: "+large+", other: "+strings.Replace(large, "tty", "stdinOnce", 1)),
	})
	structsWith := func(projects string) map[string]string {
		kit.WriteFiles(t, root, map[string]string{"generator/catalog.yaml": "projects: [" + projects + "]"})
		kit.Check(t, run(root, from, nil, false))
		return snapshot(filepath.Join(root, catalogFolder))
	}
	const boats, arks = "{name: boats, title: Boats, local: [boat.yaml]}", "{name: arks, title: Arks, local: [ark.yaml]}"
	alone, together := structsWith(boats), structsWith(arks+", "+boats)
	requireParts(t, strings.Join(strings.Fields(alone["boats/boat.go"]), " "), "Pods *Pods ", "Services *Services ", "Sidecar *shared.Container_")
	_, container, _ := strings.Cut(alone["shared/container.go"], "type ")
	requireParts(t, together["shared/container.go"], "type "+container)
	if count := strings.Count(together["shared/container.go"], "type Container_"); count != 2 {
		t.Errorf("the three containers, of which two are alike, became %d structs", count)
	}
	for _, files := range []map[string]string{alone, together} {
		maps.DeleteFunc(files, func(name, _ string) bool { return !strings.HasPrefix(name, "boats/") })
	}
	if diff := cmp.Diff(alone, together); diff != "" {
		t.Errorf("(-alone +with another project):\n%s", diff)
	}
}

func TestShapesThatLookAlikeKeepTheirOwnNames(t *testing.T) {
	shapes := newKubernetesShapes()
	for _, field := range schema.FromStruct(reflect.TypeFor[corev1.Affinity]()).Struct.Fields() {
		name, _ := shapes.recognise(field.Shape.Struct, exported(field.Name))
		kit.Equal(t, "the name of "+field.Name, exported(field.Name), name)
	}
}
