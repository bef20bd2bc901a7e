package terratest

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestDataSource(t *testing.T) {
	files := module(`
data "k8s_example_com_widget_v1_manifest" "w" {
  metadata  = { name = "w", labels = { "a.b/c" = true }, annotations = {} }
  k8s_count = "2"
  k8s_yaml  = 3
  spec = {
    size        = "small"
    note        = null
    num_cpus    = 9007199254740993
    ratio       = 0.1
    tags        = toset(["b", "a"])
    self_signed = {}
    ports       = [for name, extra in { a = "text", b = { some_Key = null } } : merge({ port_name = name }, { extra = extra })]
    headers     = tomap({ X-User_id = { exact_match = 8080 } })
  }
}
locals { w = data.k8s_example_com_widget_v1_manifest.w }
output "same" { value = local.w.manifest.spec == yamldecode(local.w.yaml).spec }
output "metadata" { value = local.w.manifest.metadata }
output "count" { value = jsonencode(local.w.k8s_count) }
output "yaml" { value = local.w.yaml }`)
	files["k8s-schemas/widget.yaml"] = kit.WidgetCRD()
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		kit.Equal(t, "the outputs", map[string]any{
			"same":     true,
			"metadata": map[string]any{"name": "w", "labels": map[string]any{"a.b/c": "true"}},
			"count":    "2",
			"yaml": `apiVersion: example.com/v1
count: 2
kind: Widget
metadata:
  annotations: {}
  labels:
    a.b/c: "true"
  name: w
spec:
  headers:
    X-User_id:
      exactMatch: "8080"
  numCPUs: 9007199254740993
  ports:
  - extra: text
    portName: a
  - extra:
      some_Key: null
    portName: b
  ratio: 0.1
  selfSigned: {}
  size: small
  tags:
  - a
  - b
yaml: "3"
`,
		}, w.Lifecycle())
	})
}

func TestDataSourceFaults(t *testing.T) {
	onBoth(t, module(`
resource "terraform_data" "later" {}
data "k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest" "c" {
  metadata = { name = terraform_data.later.id }
  spec = {
    kubernetes_version               = 1.30
    worker_node_group_configurations = [for extra in [{}, { cuont = 1 }] : merge({ name = "a" }, extra)]
  }
}`), func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireText(t, refusal(t, w, "plan"),
			`spec.worker_node_group_configurations[1].cuont: no such field; did you mean "count"?`,
			"spec.kubernetes_version: must be a string, so quote it")
	})
}
