package terratest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestSuppliedCRDs(t *testing.T) {
	const qemu = `data "k8s_vm_proxmoxve_upbound_io_qemu_v1alpha1_manifest" "vm" {
  metadata = { name = "vm" }
  spec     = { for_provider = { target_node = "pve", clone = "debian" } }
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
		requireText(t, refusal(t, w, "validate"), `as pinned/qemu.yaml defines it, is not served in this version, "v1alpha1"; it serves v1beta1 and v1`)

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
		w.Run("init")
		requireText(t, refusal(t, w, "validate"), "spec.listeners[0].tls: must be left out")
		w.Env["TF_K8S_SCHEMAS"] = crds
		requireText(t, refusal(t, w, "validate"), "Rule not met", "spec.listeners: ")
		kit.Equal(t, "the number of faults with the CRD", 1, len(w.Validate()))
	})
}
