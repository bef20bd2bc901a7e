package terratest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/kindform/terraform-provider-k8s/internal/provider"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestEditorsGetNestedTypes(t *testing.T) {
	onBoth(t, map[string]string{"versions.tf": kit.Requirements, "k8s-schemas/widget.yaml": kit.WidgetCRD()}, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		command := w.Command("-chdir="+w.Folder, "providers", "schema", "-json")
		command.Dir = t.TempDir()
		var schemas tfjson.ProviderSchemas
		kit.Check(t, json.Unmarshal(kit.Must(command.Output()), &schemas))
		describe := func(path string) string {
			steps := strings.Split(path, ".")
			attribute := schemas.Schemas[provider.Address].DataSourceSchemas[steps[0]].Block.Attributes[steps[1]]
			for _, step := range steps[2:] {
				attribute = attribute.AttributeNestedType.Attributes[step]
			}
			text := map[bool]string{true: "required "}[attribute.Required] + map[bool]string{true: "sensitive "}[attribute.Sensitive]
			if nested := attribute.AttributeNestedType; nested != nil {
				return text + "nested " + string(nested.NestingMode)
			}
			return text + attribute.AttributeType.FriendlyName() + ": " + attribute.Description
		}
		const widget = "k8s_example_com_widget_v1_manifest."
		for path, want := range map[string]string{
			widget + "metadata": "required nested single", widget + "k8s_count": "number", widget + "spec.size": "required string: How big it is",
			widget + "spec.mode": "string", widget + "spec.port": "dynamic", widget + "spec.ports": "nested list", widget + "spec.ports.extra": "string",
			widget + "spec.headers": "nested map", widget + "spec.matrix": "list of list of number", widget + "spec.proxyURL": "string",
			"k8s_secret_v1_manifest.yaml": "sensitive string", "k8s_service_v1_manifest.spec.ports.target_port": "string",
			"k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest.spec.worker_node_group_configurations.count":              "number",
			"k8s_apiextensions_k8s_io_custom_resource_definition_v1_manifest.spec.versions.schema.open_apiv3_schema.properties": "map of map of string",
		} {
			if got := describe(path); !strings.HasPrefix(got, want) {
				t.Errorf("%s: got %q, want %q", path, got, want)
			}
		}
	})
}

func TestSuppliedCRDs(t *testing.T) {
	const qemu = `data "k8s_vm_proxmoxve_upbound_io_qemu_v1alpha1_manifest" "vm" {
  metadata = { name = "vm" }
  spec     = { for_provider = { target_node = "pve" } }
}`
	onBoth(t, module(qemu), func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		w.Write(map[string]string{"k8s-schemas/notes.txt": ""})
		requireText(t, w.Run("plan"), "there is a Target. k8s-schemas/notes.txt")

		w.Write(map[string]string{"k8s-schemas/broken.yaml": "spec: [unclosed"})
		requireText(t, refusal(t, w, "validate"), "k8s-schemas/broken.yaml: document 1: line 1: did not find expected")
		requireText(t, refusal(t, w, "plan"), "k8s-schemas/broken.yaml")
		kit.Check(t, os.RemoveAll(filepath.Join(w.Folder, "k8s-schemas")))

		w.Env["TF_K8S_SCHEMAS"] = "pinned"
		requireText(t, refusal(t, w, "validate"), "stat pinned: no such file or directory")
		w.Write(map[string]string{"pinned/qemu.yaml": strings.NewReplacer("group: example.com", "group: vm.proxmoxve.upbound.io", "kind: Widget,", "kind: Qemu,").Replace(kit.WidgetCRD())})
		requireText(t, refusal(t, w, "validate"), "as pinned/qemu.yaml defines it, is not served in this version; it serves v1beta1 and v1")

		w.Write(module(`data "k8s_vm_proxmoxve_upbound_io_qemu_v1_manifest" "vm" {
  metadata = { name = "vm" }
  spec     = { size = "small", min = 2, max = 1 }
}`))
		requireText(t, refusal(t, w, "validate"), "spec.max: must not be below min")
	})
}

func TestAGatewayWithItsCRDSupplied(t *testing.T) {
	crds := kit.Shared(t, "corpus", "gateway-api", "crds")
	onBoth(t, module(`data "k8s_gateway_networking_k8s_io_gateway_v1_manifest" "edge" {
  metadata = { name = "edge" }
  spec = {
    gateway_class_name = "c"
    listeners          = [{ name = "a", port = 80, protocol = "HTTP", tls = { certificate_refs = [{ name = "cert" }] } }]
  }
}`), func(t *testing.T, w *kit.Workspace) {
		if diagnostics := w.Validate(); len(diagnostics) > 0 {
			t.Fatalf("without the CRD: %v", diagnostics)
		}
		w.Env["TF_K8S_SCHEMAS"] = crds
		requireText(t, refusal(t, w, "validate"), "Rule not met", "spec.listeners: ")
	})
}
