package terratest

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const namespaceBlock = `data "k8s_namespace_v1_manifest" "n" { metadata = { name = "n" } }`

// A plan gets only the schemas of the data sources that its module names.
func TestAPlanHasEverySchemaThatItNeeds(t *testing.T) {
	files := module(namespaceBlock + `
module "child" { source = "./modules/child" }
output "name" { value = data.k8s_namespace_v1_manifest.n.manifest.metadata.name }`)
	files["modules/child/versions.tf"] = kit.Requirements
	files["modules/child/main.tf.json"] = `{"data": {"k8s_config_map_v1_manifest": {"c": {"metadata": {"name": "c"}}}}}`
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Env["TF_DATA_DIR"] = t.TempDir()
		w.Run("init")
		requireText(t, w.Run("plan", "-out", "saved"), "module.child.data.k8s_config_map_v1_manifest.c: Read complete")
		w.Run("apply", "saved")

		// Both blocks are now in the state alone.
		w.Write(module(`data "k8s_service_account_v1_manifest" "s" { metadata = { name = "s" } }`))
		for _, flag := range []string{"-refresh-only", "-destroy", "-json", "-refresh=false", "-refresh=true"} {
			w.Run("plan", flag, "-out", "saved")
			requireText(t, w.Run("show", "-json", "saved"), "k8s_service_account_v1_manifest")
		}
		w.Run("apply", "saved")

		w.Write(module(`data "k8s_\u0073ecret_v1_manifest" "s" { metadata = { name = "s" } }`))
		w.Run("plan")
		w.Write(module(`data "k8s_secrett_v1_manifest" "s" {}`))
		// Terraform suggests a name, from all that validate gets.
		requireText(t, refusal(t, w, "plan"), refusal(t, w, "validate"))
	})
}
