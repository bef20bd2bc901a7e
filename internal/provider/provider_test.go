package provider

import (
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var widgetFile = filepath.Join(kit.Root, "internal", "testing", "kit", "testdata", "widget.yaml")

// run takes steps through both CLIs, against the provider in this process with the Widget CRD supplied.
func run(t *testing.T, steps ...resource.TestStep) {
	for i := range steps {
		steps[i].Config = kit.Requirements + steps[i].Config
	}
	for _, cli := range kit.CLIs {
		t.Run(cli, func(t *testing.T) {
			for name, setting := range map[string]string{
				"TF_ACC_TERRAFORM_PATH": kit.Tool(t, cli), "TF_ACC_PROVIDER_HOST": "terraform.local", "TF_ACC_PROVIDER_NAMESPACE": "kindform",
				"TF_CLI_CONFIG_FILE": os.DevNull, "XDG_CACHE_HOME": t.TempDir(),
			} {
				t.Setenv(name, setting)
			}
			resource.UnitTest(t, resource.TestCase{
				ProtoV6ProviderFactories: map[string]func() (tfprotov6.ProviderServer, error){
					"k8s": func() (tfprotov6.ProviderServer, error) { //nolint:unparam // the library's signature
						return newServer("test", []string{widgetFile}, flatSchemas), nil
					},
				},
				Steps: steps,
			})
		})
	}
}

// refused is a step that has to fail with all of some messages, in any order.
func refused(config string, messages ...string) (steps []resource.TestStep) {
	for _, message := range messages {
		steps = append(steps, resource.TestStep{Config: config, ExpectError: regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(message), " ", `\s+`))})
	}
	return steps
}

func outputs(want map[string]string) (checks []statecheck.StateCheck) {
	for name, text := range want {
		checks = append(checks, statecheck.ExpectKnownOutputValue(name, knownvalue.StringExact(text)))
	}
	return checks
}

func TestDataSource(t *testing.T) {
	const address = "data.k8s_example_com_widget_v1_manifest.w"
	run(t, resource.TestStep{
		Config: `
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
output "same" { value = tostring(` + address + `.manifest.spec == yamldecode(` + address + `.yaml).spec) }`,
		ConfigStateChecks: append(outputs(map[string]string{"same": "true"}),
			statecheck.ExpectKnownValue(address, tfjsonpath.New("yaml"), knownvalue.StringExact(`apiVersion: example.com/v1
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
`)),
			statecheck.ExpectKnownValue(address, tfjsonpath.New("manifest").AtMapKey("metadata"), knownvalue.ObjectExact(map[string]knownvalue.Check{
				"name": knownvalue.StringExact("w"), "labels": knownvalue.MapExact(map[string]knownvalue.Check{"a.b/c": knownvalue.StringExact("true")}),
			})),
			statecheck.ExpectKnownValue(address, tfjsonpath.New("k8s_count"), knownvalue.NumberExact(big.NewFloat(2))),
		),
	})
}

func TestDataSourceFaults(t *testing.T) {
	run(t, refused(`
resource "terraform_data" "later" {}
data "k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest" "c" {
  metadata = { name = terraform_data.later.id }
  spec = {
    kubernetes_version               = 1.30
    worker_node_group_configurations = [for extra in [{}, { cuont = 1 }] : merge({ name = "a" }, extra)]
  }
}`,
		`spec.worker_node_group_configurations[1].cuont: no such field; did you mean "count"?`,
		"spec.kubernetes_version: must be a string, so quote it")...)
}

func TestFunctions(t *testing.T) {
	gadget := strings.ReplaceAll(kit.WidgetCRD(), "Widget", "Gadget")
	run(t, resource.TestStep{
		Config: fmt.Sprintf(`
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
output "empty" { value = jsonencode(provider::k8s::decode("# nothing")) }`, gadget),
		ConfigStateChecks: outputs(map[string]string{
			"manifest": `{"apiVersion":"v1","data":{"a":"Yg=="},"kind":"Secret","metadata":{"name":"s"}}`,
			"yaml":     "apiVersion: example.com/v1\nkind: Gadget\nmetadata:\n  name: g\nspec:\n  size: small\n",
			"keys":     "ConfigMap/ns/c apiextensions.k8s.io/CustomResourceDefinition/widgets.example.com example.com/Gadget/g",
			"empty":    "{}",
		}),
	})
}

func TestFunctionFaults(t *testing.T) {
	run(t, refused(`
locals { map = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}\n" }
output "a" { value = provider::k8s::manifest({ apiVersion = "apps/v1", kind = "Deploymnet" }) }
output "b" { value = provider::k8s::decode("${local.map}---\n${local.map}") }
output "c" { value = provider::k8s::decode("{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {mode: 0644}}") }
output "d" { value = provider::k8s::yaml(yamldecode(local.map), local.map) }
output "e" { value = provider::k8s::yaml(local.map) }`,
		"the nearest: apps/v1 Deployment", "put its CRD under k8s-schemas/",
		"text: document 2: has the same group, kind, namespace and name as text: document 1",
		"text: document 1: data.mode: must be a string, so quote it",
		"argument 2: holds no CRD", "for YAML text, use provider::k8s::decode")...)
}

func TestUnknownLeavesStayUnknown(t *testing.T) {
	data := tfjsonpath.New("input").AtMapKey("data")
	run(t, resource.TestStep{
		Config: `
resource "terraform_data" "later" { input = "late" }
locals {
  secret = { apiVersion = "v1", kind = "Secret", metadata = { name = "s" }, stringData = { now = "b", later = terraform_data.later.output } }
}
resource "terraform_data" "user" { input = provider::k8s::manifest(local.secret) }
output "yaml" { value = provider::k8s::yaml(local.secret) }
output "whole" { value = provider::k8s::manifest(terraform_data.later.id == "" ? null : local.secret).data.later }`,
		ConfigPlanChecks: resource.ConfigPlanChecks{PreApply: []plancheck.PlanCheck{
			plancheck.ExpectKnownValue("terraform_data.user", data.AtMapKey("now"), knownvalue.StringExact("Yg==")),
			plancheck.ExpectUnknownValue("terraform_data.user", data.AtMapKey("later")),
			plancheck.ExpectUnknownOutputValue("yaml"),
		}},
		ConfigStateChecks: outputs(map[string]string{"whole": "bGF0ZQ=="}),
	})
}

// make race runs this under the race detector.
func TestParallelUse(t *testing.T) {
	t.Setenv("TF_CLI_ARGS_plan", "-parallelism=50")
	t.Setenv("TF_CLI_ARGS_apply", "-parallelism=50")
	known := kit.WithCRD(kit.WidgetCRD())
	blocks, _ := kit.Blocks(t, known, append(kit.Examples(), kit.Widgets()...))
	run(t, resource.TestStep{
		Config: blocks + `
data "k8s_example_com_widget_v1_manifest" "many" {
  count    = 60
  metadata = { name = "w${count.index}" }
  spec     = { size = "small", min = count.index, max = 99, code = provider::k8s::manifest({ apiVersion = "v1", kind = "Namespace", metadata = { name = "ab" } }).metadata.name }
}
output "distinct" { value = tostring(length(distinct(data.k8s_example_com_widget_v1_manifest.many[*].yaml))) }`,
		ConfigStateChecks: outputs(map[string]string{"distinct": "60"}),
	})
}
