package terratest

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// The provider at commit ca443fc wrote testdata/released/state.json, from main.tf beside it.
func TestAReleasedStateStillOpens(t *testing.T) {
	t.Parallel()
	files := module(kit.ReadFile("terratest", "testdata", "released", "main.tf"))
	files["terraform.tfstate"] = kit.ReadFile("terratest", "testdata", "released", "state.json")
	files["k8s-schemas/widget.yaml"] = kit.WidgetCRD()
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Env["TF_VAR_password"] = kit.Canary
		w.Run("init")
		shown, before := w.Run("show"), w.Outputs()
		requireText(t, shown, `data "k8s_secret_v1_manifest" "database"`, "secretName: web-tls", "targetPort: 8080", "numCPUs: 2")
		requireNoCanary(t, "the state as shown", shown)
		requireText(t, w.Run("show", "-json"), `"address":"data.k8s_cert_manager_io_certificate_v1_manifest.web"`)

		requireNoCanary(t, "the plan", w.Run("plan", "-detailed-exitcode"))
		requireText(t, w.Run("apply", "-auto-approve"), "0 added, 0 changed, 0 destroyed")
		kit.Equal(t, "the outputs", before, w.Outputs())
	})
}
