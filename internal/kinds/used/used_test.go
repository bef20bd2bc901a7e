package used_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/used"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestKinds(t *testing.T) {
	root := t.TempDir()
	kit.WriteFiles(t, root, map[string]string{
		"main.tf": `data "k8s_cert_manager_io_issuer_v1_manifest" "half_typed" {
locals { route = provider::k8s::yaml({ api_version = "gateway.networking.k8s.io/v1", kind = "HTTPRoute" }) }`,
		".terraform/modules/modules.json": `{"Modules": [{"Dir": ".terraform/modules/web"}]}`,
		".terraform/modules/web/web.tofu": `data "k8s_service_v1_manifest" "web" {}`,
		"uncalled/main.tf":                `data "k8s_pod_v1_manifest" "a" {}`,
		"manifests/a.yaml":                "\uFEFFapiVersion: 'keda.sh/v1alpha1'\r\nkind: ScaledObject\r\nspec: ${spec}\r\ntarget: {kind: Rollout}\r\n",
		"manifests/b.json":                `{"kind": "Backup", "apiVersion": "velero.io/v1"}`,
		"notes.txt":                       "apiVersion: v1\nkind: Secret",
	})
	var got []string
	for _, k := range used.Kinds(root, registry.Compiled()) {
		got = append(got, k.String())
	}
	slices.Sort(got)
	kit.Equal(t, "kinds", []string{
		"cert-manager.io/v1 Issuer", "gateway.networking.k8s.io/v1 HTTPRoute", "keda.sh/v1alpha1 ScaledObject", "v1 Service", "velero.io/v1 Backup",
	}, got)
}

func TestDataSources(t *testing.T) {
	root := t.TempDir()
	kit.WriteFiles(t, root, map[string]string{
		"main.tf": `data "k8s_unfinished_v1_manifest" "a" { spec = {`, "more.tofu.json": `{"data": {"k8s_json_v1_manifest": {}}}`,
		"notes.md": "k8s_prose_v1_manifest", "unused/main.tf": "k8s_unused_v1_manifest", "called/main.tf": "data.k8s_called_v1_manifest.a",
		".terraform/modules/modules.json": `{"Modules": [{"Key": "", "Dir": "."}, {"Key": "a", "Dir": "called"}, {"Key": "b", "Dir": "gone"}]}`,
	})
	named, _ := used.DataSources(root)
	kit.Equal(t, "the names", []string{"k8s_called_v1_manifest", "k8s_json_v1_manifest", "k8s_unfinished_v1_manifest"}, slices.Sorted(maps.Keys(named)))
}

func TestDataSourcesSaysWhenItMayHaveMissedOne(t *testing.T) {
	const modules = ".terraform/modules/modules.json"
	for name, c := range map[string]struct {
		files    map[string]string
		complete bool
	}{
		"a plain module":          {map[string]string{"main.tf": `"\u0024{a}"`}, true},
		"no configuration":        {nil, false},
		"a broken module list":    {map[string]string{"main.tf": "", modules: "{"}, false},
		"a module that is absent": {map[string]string{"main.tf": "", modules: `{"Modules": [{"Dir": "gone"}]}`}, false},
		"an escape":               {map[string]string{"main.tf": `data "k8s_\u0061" "a" {}`}, false},
	} {
		root := t.TempDir()
		kit.WriteFiles(t, root, c.files)
		_, complete := used.DataSources(root)
		kit.Equal(t, name, c.complete, complete)
	}
}
