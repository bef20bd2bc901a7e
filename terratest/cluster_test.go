package terratest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const aTarget = "apiVersion: kindform.local/v1\nkind: Target\n"

func TestAPlanBesideATarget(t *testing.T) {
	const configuration = `resource "terraform_data" "image" { input = "registry.example/shop" }

data "k8s_apps_deployment_v1_manifest" "shop" {
  metadata = { name = "shop", namespace = "shop", labels = { try = "registry" } }
  spec = {
    replicas = "$${REPLICAS}"
    selector = { match_labels = { a = "b" } }
    template = {
      metadata = { labels = { a = "b" } }
      spec     = { containers = [{ name = "shop", image = terraform_data.image.output }] }
    }
  }
}

data "k8s_config_map_v1_manifest" "empty" {
  metadata = { name = "empty", labels = { try = "user" } }
}

output "beside_an_unusable_crd" {
  value = provider::k8s::yaml({ apiVersion = "v1", kind = "Namespace", metadata = { name = "a" } }, file("k8s-schemas/broken.yaml"))
}

output "yaml" { value = data.k8s_apps_deployment_v1_manifest.shop.yaml }
`
	files := module(configuration)
	files["k8s-schemas/target.yaml"] = aTarget + "substitutions: true\nonlySuppliedKinds: true"
	files["k8s-schemas/cluster.yaml"] = kit.ReadFile("internal", "check", "admission", "testdata", "cluster.yaml")
	files["k8s-schemas/broken.yaml"] = strings.Replace(kit.WidgetCRD(), "scope: Namespaced", "scope: Global", 1)
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireText(t, w.Run("apply", "-auto-approve"), "Warning: Policy user not checked", "replicas: ${REPLICAS}")

		w.Write(module(strings.NewReplacer(`namespace = "shop"`, `namespace = "strict"`, "terraform_data.image.output", fmt.Sprintf("%q", kit.Canary)).Replace(configuration) + `
data "k8s_monitoring_coreos_com_service_monitor_v1_manifest" "absent" {}
data "k8s_example_com_widget_v1_manifest" "broken" { k8s_count = 1 }
`))
		var details []string
		for _, diagnostic := range w.Validate() {
			details = append(details, diagnostic.Detail)
		}
		requireNoCanary(t, "the diagnostics", fmt.Sprint(details))
		requireText(t, fmt.Sprint(details),
			"spec.template.spec.containers[0].security_context.allow_privilege_escalation: must be false",
			"images must come from registry.example", "is not installed in the cluster", "k8s-schemas/broken.yaml: document 1: spec.scope")

		w.Write(map[string]string{"k8s-schemas/target.yaml": aTarget + "kubernetesVersion: 1.30"})
		requireText(t, refusal(t, w, "plan"), "k8s-schemas/target.yaml: document 1: kubernetesVersion: must be a string in quotes")
	})
}
