package projects_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestEveryFieldOfEKSAnywhereAkashAndQemuIsDescribed(t *testing.T) {
	var walk func(field *schema.Field, path string)
	walk = func(field *schema.Field, path string) {
		if field.Description == "" {
			t.Errorf("%s has no description", path)
		}
		if inner := field.Shape.Inner(); inner.HasFields() {
			for _, child := range inner.Struct.Fields() {
				walk(child, path+"."+child.Name)
			}
		}
	}
	walked := 0
	for _, k := range registry.Compiled().Served() {
		// The kinds that only EKS Anywhere itself writes have no definition.
		config := k.Group == "anywhere.eks.amazonaws.com" && projects.Index().Lookup(k) != nil
		if config || k.APIVersion() == "akash.network/v2beta2" || k.Group == "vm.proxmoxve.upbound.io" {
			walked++
			walk(kit.Must(projects.Index().Documented(k).Input()).Struct.Field("spec"), k.Kind+".spec")
		}
	}
	kit.Equal(t, "the number of kinds", 24, walked)
}
