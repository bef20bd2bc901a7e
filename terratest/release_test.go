package terratest

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestAPlanFollowsTheRelease(t *testing.T) {
	const header = "apiVersion: kindform.local/v1\nkind: Target\n"
	files := module(`
data "k8s_flowcontrol_apiserver_k8s_io_flow_schema_v1beta3_manifest" "a" {
  metadata = { name = "a" }
  spec     = { priority_level_configuration = { name = "workload-low" } }
}
data "k8s_pod_v1_manifest" "a" {
  metadata = { name = "a" }
  spec     = { host_users = false, containers = [{ name = "a", image = "a" }] }
}
data "k8s_admissionregistration_k8s_io_validating_admission_policy_v1_manifest" "a" {
  metadata = { name = "a" }
  spec = {
    match_constraints = { resource_rules = [{ api_groups = [""], api_versions = ["v1"], operations = ["CREATE"], resources = ["pods"] }] }
    validations       = [{ expression = "isSemver(object.metadata.name)" }]
  }
}`)
	files["k8s-schemas/target.yaml"] = header + `kubernetesVersion: "1.31"`
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireText(t, refusal(t, w, "plan"), "v1beta3 FlowSchema is deprecated", "undeclared reference to",
			"spec.host_users: the API server would drop this field; in Kubernetes 1.31 it needs the feature gate UserNamespacesSupport")

		w.Write(map[string]string{"k8s-schemas/target.yaml": header + `kubernetesVersion: "1.34"`})
		diagnostics := w.Validate()
		if len(diagnostics) != 1 {
			t.Fatalf("in 1.34, only the FlowSchema should fail: %v", diagnostics)
		}
		requireText(t, diagnostics[0].Detail, "1.31 is the last release that does")
	})
}
