package eksanywhere_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/eksanywhere"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/rulestest"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestCases(t *testing.T) { rulestest.Run(t, "testdata/*.yaml") }

func TestEachFieldOfASpecIsDescribed(t *testing.T) {
	var visit func(path string, field *schema.Field)
	visit = func(path string, field *schema.Field) {
		if field.Description == "" {
			t.Errorf("%s has no description", path)
		}
		if inner := field.Shape.Inner(); inner.HasFields() {
			for _, child := range inner.Struct.Fields() {
				visit(path+"."+child.Name, child)
			}
		}
	}
	described := 0
	for _, k := range registry.Compiled().Served() {
		if k.Origin.Project == "eks-anywhere" && projects.Index().Lookup(k) != nil {
			described++
			visit(k.Kind+".spec", kit.Must(projects.Index().Documented(k).Input()).Struct.Field("spec"))
		}
	}
	kit.Equal(t, "the number of kinds", len(eksanywhere.Kinds()), described)
}

func BenchmarkCluster(b *testing.B) {
	cluster := kit.Objects(kit.ReadFile("examples", "eks-anywhere", "output.yaml"))[0]
	for name, skip := range map[string]bool{"rules": false, "none": true} {
		options := check.Options{Kinds: registry.Compiled(), Target: target.Target{SkipProjectRules: skip}}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				result := options.Object(cluster)
				kit.Check(b, result.Errors.Err())
			}
		})
	}
}
