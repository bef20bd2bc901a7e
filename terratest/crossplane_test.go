package terratest

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestAClaimAndACompositionFromAnXRD(t *testing.T) {
	files := module(`
resource "terraform_data" "kind" { input = "XQueue" }
data "k8s_example_com_queue_v1_manifest" "claim" {
  metadata = { name = "jobs" }
  spec     = { max_depth = 5, composition_ref = { name = "nested" } }
}
locals {
  composition = provider::k8s::manifest({
    api_version = "apiextensions.crossplane.io/v1", kind = "Composition", metadata = { name = "nested" }
    spec = {
      composite_type_ref = { api_version = "example.com/v1", kind = "Site" }
      pipeline = [{
        step = "a", function_ref = { name = "a" }
        input = {
          api_version = "pt.fn.crossplane.io/v1beta1", kind = "Resources"
          resources   = [{ name = "a", base = { api_version = "example.com/v1", kind = terraform_data.kind.output, spec = { max_depth = "7" } } }]
        }
      }]
    }
  })
}
resource "terraform_data" "composition" { input = local.composition }
output "claim" { value = jsonencode(data.k8s_example_com_queue_v1_manifest.claim.manifest.spec) }
output "base" { value = jsonencode(terraform_data.composition.output.spec.pipeline[0].input.resources[0].base.spec) }
`)
	files["k8s-schemas/xrds.yaml"] = kit.ReadFile("internal", "kinds", "crd", "testdata", "xrds.yaml")
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.ApplyAndSettle()
		kit.Equal(t, "the outputs", map[string]any{"claim": `{"compositionRef":{"name":"nested"},"maxDepth":5}`, "base": `{"maxDepth":7}`}, w.Outputs())
	})
}
