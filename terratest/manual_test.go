package terratest

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// These are the claims of docs/guides/testing.md.

func TestValidateSeesNoVariables(t *testing.T) {
	t.Parallel()
	onBoth(t, module(`
variable "name" { default = "Not Valid" }
data "k8s_namespace_v1_manifest" "n" { metadata = { name = var.name } }`), func(t *testing.T, w *kit.Workspace) {
		kit.Equal(t, "what validate reports", 0, len(w.Validate()))
		requireText(t, refusal(t, w, "plan"), "metadata.name: a lowercase")
	})
}

func TestModuleTests(t *testing.T) {
	t.Parallel()
	files := module(`
data "k8s_example_com_widget_v1_manifest" "w" {
  metadata = { name = "w" }
  spec     = { size = "small" }
}`)
	files["k8s-schemas/widget.yaml"] = kit.WidgetCRD()
	files["tests/k8s-schemas/broken.yaml"] = "never: [read"
	files["modules/inner/k8s-schemas/broken.yaml"] = "never: [read"
	files["modules/inner/main.tf"] = kit.Requirements + files["main.tf"]
	files["tests/main.tftest.hcl"] = `
run "inner" {
  command = plan
  module { source = "./modules/inner" }
  assert {
    condition     = data.k8s_example_com_widget_v1_manifest.w.manifest.kind == "Widget"
    error_message = "No Widget."
  }
}`
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireText(t, w.Run("test"), "1 passed, 0 failed")

		w.Write(map[string]string{"tests/main.tftest.hcl": `
run "refused" {
  command         = plan
  expect_failures = [data.k8s_example_com_widget_v1_manifest.w]
}`, "main.tf": strings.Replace(files["main.tf"], "small", "tiny", 1)})
		requireText(t, refusal(t, w, "test"), "spec.size: must be one of")
	})
}
