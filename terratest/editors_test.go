package terratest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/provider"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// under prepares a run of the CLI whose parent process has a name.
func under(t *testing.T, parent string, w *kit.Workspace, arguments ...string) *exec.Cmd {
	shell := filepath.Join(t.TempDir(), parent)
	kit.Check(t, os.Symlink(kit.Must(exec.LookPath("bash")), shell))
	// Without the second command, the shell would replace itself with the CLI.
	command := w.Program(shell, append([]string{"-c", `"$@"; exit`, parent, w.CLI, "-chdir=" + w.Folder}, arguments...)...)
	command.Dir = t.TempDir()
	return command
}

func schemasUnder(t *testing.T, parent string, w *kit.Workspace) map[string]*tfjson.Schema {
	t.Helper()
	output, err := under(t, parent, w, "providers", "schema", "-json").Output()
	kit.Check(t, err)
	if len(output) > 20*limit.MiB {
		t.Errorf("the reply takes %d bytes, more than 20 MiB", len(output))
	}
	var schemas tfjson.ProviderSchemas
	kit.Check(t, json.Unmarshal(output, &schemas))
	return schemas.Schemas[provider.Address].DataSourceSchemas
}

// serviceWithUnknownLabel crashes the CLI's renderer, and loses its camel-case key there, if the schema has nested types.
const serviceWithUnknownLabel = `
resource "terraform_data" "later" {}
data "k8s_service_v1_manifest" "web" {
  metadata = { name = "web", labels = { release = terraform_data.later.id } }
  spec     = { externalTrafficPolicy = "Local", type = "NodePort", ports = [{ port = 80, target_port = 8080 }] }
}`

// A remote run renders the plan's JSON with the output of "providers schema".
func TestRemoteRunsGetThePlansOwnSchema(t *testing.T) {
	t.Parallel()
	onBoth(t, module(serviceWithUnknownLabel), func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		schemas := schemasUnder(t, "remote-agent", w)
		for name, schema := range schemas {
			for argument, attribute := range schema.Block.Attributes {
				if attribute.AttributeType != cty.DynamicPseudoType && (attribute.AttributeNestedType != nil || !attribute.AttributeType.IsPrimitiveType()) {
					t.Fatalf("%s.%s is neither dynamic nor a scalar", name, argument)
				}
			}
		}
		kit.Equal(t, "the type of spec", "dynamic", schemas["k8s_service_v1_manifest"].Block.Attributes["spec"].AttributeType.FriendlyName())

		// Neither an editor nor its variable changes a plan.
		w.Env["TF_K8S_NESTED_SCHEMA"] = "1"
		plan, err := under(t, "terraform-ls", w, "plan").CombinedOutput()
		requireText(t, string(plan), `+ externalTrafficPolicy = "Local"`, "+ target_port = 8080", "+ release = (known after apply)")
		kit.Check(t, err)
	})
}

func TestEditorsGetNestedTypes(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"versions.tf": kit.Requirements, "k8s-schemas/widget.yaml": kit.WidgetCRD(),
		"main.tf": `data "k8s_apps_kubeblocks_io_cluster_v1_manifest" "named" {}`,
	}
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireNestedTypes(t, schemasUnder(t, filepath.Base(w.CLI)+"-ls", w))
	})
	t.Run("by the variable", func(t *testing.T) {
		t.Parallel()
		w := kit.QuickWorkspace(t, kit.CLIs[0], files)
		w.Env["TF_K8S_NESTED_SCHEMA"] = "1"
		w.Run("init")
		requireNestedTypes(t, schemasUnder(t, "code-generator", w))
	})
}

func requireNestedTypes(t *testing.T, schemas map[string]*tfjson.Schema) {
	describe := func(path string) string {
		steps := strings.Split(path, ".")
		attribute := schemas[steps[0]].Block.Attributes[steps[1]]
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
	requireText(t, describe(widget+"spec.size"), `"small", "large"`)
	for path, want := range map[string]string{
		widget + "metadata": "required nested single", widget + "k8s_count": "number", widget + "spec.size": "required string: How big it is",
		widget + "spec.mode": "string", widget + "spec.port": "dynamic", widget + "spec.ports": "nested list", widget + "spec.ports.extra": "string",
		widget + "spec.headers": "nested map", widget + "spec.matrix": "list of list of number", widget + "spec.proxyURL": "string",
		"k8s_apps_kubeblocks_io_cluster_v1_manifest.spec.component_specs.env.value_from.secret_key_ref.name": "string",
		"k8s_secret_v1_manifest.yaml": "sensitive string", "k8s_service_v1_manifest.spec.ports.target_port": "string",
		"k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest.spec.worker_node_group_configurations.count":               "number: The number of nodes",
		"k8s_apiextensions_k8s_io_custom_resource_definition_v1_manifest.spec.versions.schema.open_api_v3_schema.properties": "map of map of string",
	} {
		if got := describe(path); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
