package eksanywhere_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/rulestest"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestCases(t *testing.T) { rulestest.Run(t, "testdata/*.yaml") }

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
