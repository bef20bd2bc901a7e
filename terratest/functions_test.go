package terratest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gruntwork-io/terratest/modules/terraform"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestFunctions(t *testing.T) {
	gadget := strings.ReplaceAll(kit.WidgetCRD(), "Widget", "Gadget")
	files := module(fmt.Sprintf(`
locals {
  crd    = %q
  gadget = { api_version = "example.com/v1", kind = "Gadget", metadata = { name = "g" }, spec = { size = "small" } }
}
output "manifest" {
  value = jsonencode(provider::k8s::manifest({
    apiVersion = "v1", kind = "Secret", status = {}
    metadata   = { name = "s", resourceVersion = "1" }
    string_data = { a = "b" }
  }))
}
output "yaml" { value = provider::k8s::yaml(local.gadget, local.crd) }
output "keys" {
  value = join(" ", keys(provider::k8s::decode(join("---\n", [
    provider::k8s::yaml(local.gadget, local.crd), local.crd, "",
    "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: ns}}\n",
  ]))))
}
output "empty" { value = jsonencode(provider::k8s::decode("# nothing")) }`, gadget))
	files["k8s-schemas/widget.yaml"] = kit.WidgetCRD()
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		kit.Equal(t, "the outputs", map[string]any{
			"manifest": `{"apiVersion":"v1","data":{"a":"Yg=="},"kind":"Secret","metadata":{"name":"s"}}`,
			"yaml":     "apiVersion: example.com/v1\nkind: Gadget\nmetadata:\n  name: g\nspec:\n  size: small\n",
			"keys":     "ConfigMap/ns/c apiextensions.k8s.io/CustomResourceDefinition/widgets.example.com example.com/Gadget/g",
			"empty":    "{}",
		}, w.Lifecycle())
	})
}

func TestFunctionFaults(t *testing.T) {
	onBoth(t, module(`
locals { map = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}\n" }
output "a" { value = provider::k8s::manifest({ apiVersion = "apps/v1", kind = "Deploymnet" }) }
output "b" { value = provider::k8s::decode("${local.map}---\n${local.map}") }
output "c" { value = provider::k8s::decode("{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {mode: 0644}}") }
output "d" { value = provider::k8s::yaml(yamldecode(local.map), local.map) }
output "e" { value = provider::k8s::yaml(local.map) }
output "f" { value = provider::k8s::manifest({ apiVersion = "example.com/v1", kind = "Gizmo" }) }`), func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireText(t, refusal(t, w, "plan"),
			"the nearest: apps/v1 Deployment", "put its CRD under k8s-schemas/",
			"text: document 2: has the same group, kind, namespace and name as text: document 1",
			"text: document 1: data.mode: must be a string, so quote it",
			"argument 2: holds no CRD", "for YAML text, use provider::k8s::decode")
	})
}

func TestUnknownLeavesStayUnknown(t *testing.T) {
	onBoth(t, module(`
resource "terraform_data" "later" { input = "late" }
locals {
  secret = { apiVersion = "v1", kind = "Secret", metadata = { name = "s" }, stringData = { now = "b", later = terraform_data.later.output } }
}
resource "terraform_data" "user" { input = provider::k8s::manifest(local.secret) }
output "yaml" { value = provider::k8s::yaml(local.secret) }
output "whole" { value = provider::k8s::manifest(terraform_data.later.id == "" ? null : local.secret).data.later }`), func(t *testing.T, w *kit.Workspace) {
		options := w.Options()
		options.PlanFilePath = "first.tfplan"
		plan := terraform.InitAndPlanAndShowWithStructContext(t, t.Context(), options)
		user := plan.ResourceChangesMap["terraform_data.user"].Change
		kit.Equal(t, "the known leaf", "Yg==", value.String(user.After.(map[string]any), "input", "data", "now"))
		unknown, _ := value.Path{value.Key("input"), value.Key("data"), value.Key("later")}.In(user.AfterUnknown)
		kit.Equal(t, "whether the late leaf is unknown", true, unknown)
		kit.Equal(t, "whether the text is unknown", true, plan.RawPlan.OutputChanges["yaml"].AfterUnknown)

		kit.Equal(t, "the leaf of an object that was unknown", "bGF0ZQ==", w.Lifecycle()["whole"])
	})
}
