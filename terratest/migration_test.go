package terratest

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/provider"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// The steps are those of docs/guides/migrating-from-metio.md.
func TestMigrationFromMetio(t *testing.T) {
	files := map[string]string{
		"versions.tf":       kit.Requirements,
		"main.tf":           kit.ReadFile("terratest", "testdata", "metio", "main.tf"),
		"terraform.tfstate": kit.ReadFile("terratest", "testdata", "metio", "state.json"),
	}
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("state", "replace-provider", "-auto-approve", "registry.terraform.io/metio/k8s", provider.Address)
		w.Run("init")
		refusal(t, w, "show", "-json")

		plan := w.Run("plan")
		requireText(t, plan, `- targetPort: "8080"`, "+ targetPort: 8080")
		if strings.Contains(plan, "terraform_data.consumer will") {
			t.Errorf("a resource changes though its input is the same:\n%s", plan)
		}
		w.ApplyAndSettle()
		requireText(t, w.Run("show"), `id = "kept"`, `name = "web"`, "clusterIPs: - None", "port: 80", "publishNotReadyAddresses: true")
	})
}

func TestMigrationFromEarlyResources(t *testing.T) {
	t.Parallel()
	files := module(`data "k8s_cert_manager_io_cluster_issuer_v1_manifest" "ca" {
  metadata = { name = "ca" }
  spec     = { self_signed = {} }
}
output "yaml" { value = data.k8s_cert_manager_io_cluster_issuer_v1_manifest.ca.yaml }`)
	// Only the address of the resource matters to these steps.
	files["terraform.tfstate"] = `{"version": 4, "terraform_version": "1.3.0", "serial": 1, "lineage": "early", "resources": [{
  "mode": "managed", "type": "k8s_cert_manager_io_cluster_issuer_v1", "name": "ca", "provider": "provider[\"registry.terraform.io/metio/k8s\"]",
  "instances": [{"schema_version": 0, "attributes": {"metadata": {"name": "ca"}, "spec": {"self_signed": {}}}}]}]}`
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("state", "rm", "k8s_cert_manager_io_cluster_issuer_v1.ca")
		w.Run("state", "replace-provider", "-auto-approve", "registry.terraform.io/metio/k8s", provider.Address)
		requireText(t, w.Apply()["yaml"].(string), "selfSigned: {}")
	})
}
