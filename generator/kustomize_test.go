package main

import (
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestKustomizeOriginIsTheLinkedModule(t *testing.T) {
	requireParts(t, kit.ReadFile("go.mod"), "sigs.k8s.io/kustomize/api "+strings.TrimPrefix(kustomizeOrigin.Revision, "api/")+"\n")
}

func TestKustomizeReadsWhatIsAccepted(t *testing.T) {
	options := check.Options{Kinds: registry.Compiled()}
	const header = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n"
	for text, want := range map[string]string{
		"resources: [app.yaml]":                                      "<nil>",
		"metadata: {name: Not_A_Name, namespace: apps}":              "<nil>",
		"helmCharts: [{name: web, valuesInline: {a: null, b_C: 1}}]": "<nil>",
		"sortOptions: {legacySortOptions: {orderLast: [Job]}}":       "<nil>",
		"metadata: {finalizers: [a]}":                                "metadata.finalizers: no such field",
		"images: [{name: web, newTga: v2}]":                          "images[0].newTga: no such field",
	} {
		object := kit.Object(header + text)
		result := options.Object(object)
		requireParts(t, fmt.Sprint(result.Errors.Err()), want)
		if refused := new(types.Kustomization).Unmarshal([]byte(header + text)); (refused == nil) != result.Errors.Empty() {
			t.Errorf("%s: kustomize says %v", text, refused)
		}
		if result.Errors.Empty() {
			kit.Equal(t, text, value.JSON(object), value.JSON(result.Object))
			kit.Equal(t, text+": warnings", nil, result.Warnings.All())
		}
	}
	literals := options.Object(kit.Object(header + "secretGenerator: [{name: db, literals: [url=x]}]\nconfigMapGenerator: [{name: db, literals: [url=x]}]"))
	kit.Equal(t, "credentials", 1, len(literals.Credentials()))
	component := options.Kinds.Lookup(kit.Manifest{Object: kit.Object("{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component}")}.ID())
	sampler := sample.Sampler{Random: kit.Random("component"), Optional: 1}
	for range 20 {
		result := options.Arguments(component, kit.Must(sampler.Arguments(component)))
		kit.Check(t, result.Errors.Err())
		kit.Check(t, new(types.Kustomization).Unmarshal([]byte(value.JSON(result.Object))))
	}
}
