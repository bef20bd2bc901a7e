package terratest

import (
	"fmt"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// release returns a HelmRelease with a password from a sensitive variable, and a resource that shows some of its outputs.
func release(sensitive string, outputs ...string) map[string]string {
	shown := ""
	for _, output := range outputs {
		shown += "data.k8s_helm_toolkit_fluxcd_io_helm_release_v2_manifest.db." + output + ", "
	}
	return module(secretVariable + fmt.Sprintf(`
data "k8s_helm_toolkit_fluxcd_io_helm_release_v2_manifest" "db" {
  sensitive = %s
  metadata  = { name = "db" }
  spec      = { interval = "1m", chart_ref = { kind = "OCIRepository", name = "db" }, values = { auth = { password = var.secret } } }
}
resource "terraform_data" "user" { triggers_replace = [%s] }`, sensitive, shown))
}

func TestDataSourcesFailClosed(t *testing.T) {
	onBoth(t, release("null", "yaml"), func(t *testing.T, w *kit.Workspace) {
		w.Env["TF_VAR_secret"] = kit.Canary
		w.Run("init")
		requireText(t, w.Run("validate"), "Warning: Credential would be shown", "spec.values.auth.password: is not known yet")

		refused := refusal(t, w, "plan")
		requireText(t, refused, "Error: Credential would be shown", "spec.values.auth.password: holds a credential", "sensitive = true", "sensitive = false")
		requireNoCanary(t, "the refusal", refused)

		w.Write(release("false", "yaml"))
		requireText(t, w.Run("plan"), "password: "+kit.Canary)

		w.Write(release("true", "yaml", "manifest", "sensitive_yaml", "sensitive_manifest"))
		applied := w.Run("apply", "-auto-approve")
		requireText(t, applied, "+ null, + null, + (sensitive value), + (sensitive value),")
		requireNoCanary(t, "the plan", applied)
		requireText(t, w.Run("show", "-json"), "password: "+kit.Canary)
	})
}

func TestACredentialThatIsKnownOnlyAtApplyIsRefusedThen(t *testing.T) {
	onBoth(t, module(secretVariable+`
resource "terraform_data" "later" { input = var.secret }
data "k8s_config_map_v1_manifest" "c" {
  metadata = { name = "c" }
  data     = { url = terraform_data.later.id == "" ? "" : "postgres://app:${var.secret}@db" }
}
output "yaml" { value = data.k8s_config_map_v1_manifest.c.yaml }`), func(t *testing.T, w *kit.Workspace) {
		w.Env["TF_VAR_secret"] = kit.Canary
		w.Run("init")
		refused := refusal(t, w, "apply", "-auto-approve")
		requireText(t, refused, "Error: Credential would be shown", "data.url: holds a credential")
		requireNoCanary(t, "the refusal", refused)
	})
}

func TestDecodeRefusesASecretThatSplitSetsApart(t *testing.T) {
	files := module(`output "keys" { value = keys(provider::k8s::decode(file("all.yaml"))) }`)
	files["all.yaml"] = `{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: n1}, stringData: {a: ` + kit.Canary + `}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: n1}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: small}}
---
` + kit.WidgetCRD()
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		refused := refusal(t, w, "plan")
		requireText(t, refused, "document 1: stringData: a plan would show this Secret's data; use provider::k8s::split")
		requireNoCanary(t, "the refusal", refused)

		w.Write(module(`output "keys" { value = join(" ", [for group, objects in provider::k8s::split(file("all.yaml")) : "${group}=${one(keys(objects))}"]) }`))
		requireText(t, w.Run("plan"), "crds=apiextensions.k8s.io/CustomResourceDefinition/widgets.example.com namespaces=Namespace/n1 objects=example.com/Widget/w secrets=Secret/n1/s")
	})
}
