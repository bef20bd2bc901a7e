package terratest

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const secretVariable = `
variable "secret" {
  sensitive = true
  type      = string
}`

func requireNoCanary(t *testing.T, where, text string) {
	t.Helper()
	for line := range strings.Lines(text) {
		if strings.Contains(line, kit.Canary) || strings.Contains(line, base64.StdEncoding.EncodeToString([]byte(kit.Canary))) {
			t.Errorf("the value is in %s: %.500s", where, line)
		}
	}
}

// traced runs a step with every log on, and requires that the provider logged, but no value.
func traced(t *testing.T, w *kit.Workspace, step func()) {
	t.Helper()
	w.Run("init")
	log := filepath.Join(t.TempDir(), "trace.log")
	w.Env["TF_VAR_secret"], w.Env["TF_LOG"], w.Env["TF_LOG_PATH"] = kit.Canary, "TRACE", log
	step()
	var own strings.Builder
	for line := range strings.Lines(string(kit.Must(os.ReadFile(log)))) {
		if strings.Contains(line, "provider.terraform-provider-k8s") {
			own.WriteString(line)
		}
	}
	requireText(t, own.String(), "tf_rpc=ValidateDataResourceConfig", "tf_rpc=CallFunction")
	requireNoCanary(t, "the provider's log", own.String())
}

func TestSensitiveValuesReachNoPlan(t *testing.T) {
	files := module(secretVariable + `
resource "terraform_data" "later" {}
data "k8s_secret_v1_manifest" "now" {
  metadata    = { name = "s" }
  string_data = { password = var.secret }
}
data "k8s_secret_v1_manifest" "later" {
  metadata    = { name = terraform_data.later.id }
  string_data = { password = nonsensitive(var.secret) }
}
data "k8s_akash_network_manifest_v2beta2_manifest" "m" {
  metadata = { name = "m" }
  spec = {
    lease_id = { owner = "akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw", provider = "akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4", dseq = 1, gseq = 1, oseq = 1 }
    group = { services = [{
      name        = "web"
      image       = "nginx"
      resources   = { cpu = { units = 100 }, memory = { size = 1048576 } }
      credentials = { password = var.secret }
    }] }
  }
}
data "k8s_grafana_integreatly_org_grafana_datasource_v1beta1_manifest" "d" {
  metadata = { name = "d" }
  spec     = { instance_selector = {}, datasource = { secure_json_data = { token = var.secret } } }
}
data "k8s_example_com_widget_v1_manifest" "w" {
  metadata = { name = "w" }
  spec     = { size = "small", mode = var.secret }
}
locals { map = { apiVersion = "v1", kind = "ConfigMap", metadata = { name = "c" }, data = { a = var.secret } } }
resource "terraform_data" "user" {
  triggers_replace = [
    data.k8s_secret_v1_manifest.now.yaml, data.k8s_secret_v1_manifest.now.manifest, data.k8s_secret_v1_manifest.now.string_data,
    data.k8s_akash_network_manifest_v2beta2_manifest.m.yaml, data.k8s_akash_network_manifest_v2beta2_manifest.m.manifest,
    data.k8s_grafana_integreatly_org_grafana_datasource_v1beta1_manifest.d.yaml, data.k8s_example_com_widget_v1_manifest.w.manifest,
    provider::k8s::manifest(local.map), provider::k8s::yaml(local.map), provider::k8s::decode(yamlencode(local.map)),
  ]
}`)
	files["k8s-schemas/widget.yaml"] = strings.Replace(kit.WidgetCRD(), "mode: {type: string,", "mode: {type: string, format: password,", 1)
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		traced(t, w, func() {
			output := w.Run("apply", "-auto-approve")
			requireText(t, output, "will be read during apply", "(sensitive value)")
			requireNoCanary(t, "the plan", output)
		})
	})
}

func TestRefusedValuesReachNoDiagnostic(t *testing.T) {
	onBoth(t, module(secretVariable+`
data "k8s_secret_v1_manifest" "s" {
  metadata = { name = "s" }
  data     = { key = "${var.secret}!" }
}
data "k8s_pod_v1_manifest" "refused" {
  metadata = { name = "p", labels = { a = "${var.secret}!" } }
  spec     = { restart_policy = var.secret, priority = var.secret, containers = [{ name = "c", image = "i", volume_mounts = [{ name = var.secret, mount_path = "/" }] }] }
}
data "k8s_pod_v1_manifest" "warned" {
  metadata = { name = "p" }
  spec     = { containers = [{ name = "c", image = "i", env = [{ name = var.secret }, { name = var.secret }] }] }
}
output "function" {
  sensitive = true
  value     = provider::k8s::manifest({ apiVersion = "v1", kind = "Namespace", metadata = { name = "${var.secret}!" } })
}`), func(t *testing.T, w *kit.Workspace) {
		traced(t, w, func() {
			output := refusal(t, w, "plan")
			requireText(t, output, "data.key: must be base64", "spec.restart_policy: must be one of", "hides previous definition of (value)", "metadata.name: a lowercase")
			requireNoCanary(t, "a diagnostic", output)
		})
	})
}
