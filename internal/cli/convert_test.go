package cli_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"golang.org/x/text/unicode/norm"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestConvert(t *testing.T) {
	got := run(`
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: 1st.map
    uid: 7c1f
  data:
    run.sh: |
      echo ${HOME}

        indented
    for: "%{x}"
    two: "a\nb"
- {apiVersion: v1, kind: ConfigMap, metadata: {name: 1st-map}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast}
  provisioner: example.com/csi
  mountOptions: [ro, noatime]
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a]}]}]
  status: {}
`, "convert", "-")
	want := result{stdout: `data "k8s_config_map_v1_manifest" "_1st_map" {
  metadata = {
    name = "1st.map"
  }
  data = {
    "for"    = "%%{x}"
    "run.sh" = <<-EOT
      echo $${HOME}

        indented
    EOT
    two = chomp(
      <<-EOT
        a
        b
      EOT
    )
  }
}

data "k8s_config_map_v1_manifest" "_1st_map_2" {
  metadata = {
    name = "1st-map"
  }
}

data "k8s_storage_k8s_io_storage_class_v1_manifest" "fast" {
  metadata = {
    name = "fast"
  }
  allowed_topologies = [
    {
      match_label_expressions = [
        {
          key    = "zone"
          values = ["a"]
        },
      ]
    },
  ]
  mount_options   = ["ro", "noatime"]
  k8s_provisioner = "example.com/csi"
}
`}
	if got != want {
		t.Errorf("got %d %s\n%s\nwant:\n%s", got.code, got.stderr, got.stdout, want.stdout)
	}
}

// evaluate returns the objects that converted blocks give, each of the kind that kindOf names.
func evaluate(t *testing.T, converted string, kindOf func(block int) *kinds.Kind) (objects []map[string]any) {
	t.Helper()
	file, diagnostics := hclsyntax.ParseConfig([]byte(converted), "converted.tf", hcl.InitialPos)
	if diagnostics.HasErrors() {
		t.Fatalf("%v in:\n%s", diagnostics, converted)
	}
	if !bytes.Equal(hclwrite.Format([]byte(converted)), []byte(converted)) {
		t.Fatalf("not formatted:\n%s", converted)
	}
	for i, block := range file.Body.(*hclsyntax.Body).Blocks {
		arguments := map[string]any{}
		for name, attribute := range block.Body.Attributes {
			evaluated, diagnostics := attribute.Expr.Value(&hcl.EvalContext{Functions: map[string]function.Function{"chomp": stdlib.ChompFunc}})
			if diagnostics.HasErrors() {
				t.Fatalf("%v in:\n%s", diagnostics, converted)
			}
			arguments[name] = kit.Object(`{"v":` + string(kit.Must(ctyjson.SimpleJSONValue{Value: evaluated}.MarshalJSON())) + "}")["v"]
		}
		delete(arguments, schema.ArgumentSensitive)
		result := (check.Options{}).Arguments(kindOf(i), arguments)
		kit.Check(t, result.Errors.Err())
		objects = append(objects, result.Object)
	}
	return objects
}

func TestAnyStringSurvivesConvert(t *testing.T) {
	inModule(t, nil)
	objects, input := []map[string]any{}, ""
	for _, text := range kit.Texts("convert", 4000) {
		objects = append(objects, kit.Holding(text, text+"\n"+text+"\n"))
		input += value.JSON(objects[len(objects)-1])
	}
	got := run(input, "convert", "-")
	widget := kit.Must(kit.WithCRD(kit.WidgetCRD()).Find(kit.Manifest{Object: objects[0]}.ID()))
	back := evaluate(t, got.stdout, func(int) *kinds.Kind { return widget })
	if len(back) != len(objects) {
		t.Fatalf("%d of %d objects came back: %.1000s", len(back), len(objects), got.stderr)
	}
	for i, object := range objects {
		if value.JSON(back[i]) != value.JSON(object) {
			t.Fatalf("%s\ncame back as\n%s", value.JSON(object), value.JSON(back[i]))
		}
	}
}

func FuzzConvert(f *testing.F) {
	for _, seed := range kit.Seeds() {
		f.Add(seed)
	}
	f.Add(kit.WidgetCRD() + "---\n" + value.JSON(kit.Holding("a\n  ${b}\n", "$${")))
	f.Fuzz(func(t *testing.T, text string) {
		got := run(text, "convert", "-")
		if got.code != 0 {
			if got.stdout != "" || got.stderr == "" {
				t.Fatalf("a failure printed %v", got)
			}
			return
		}
		documents := kit.Must((check.Options{Kinds: registry.Compiled()}).Texts(check.Text{Content: []byte(text)}))
		for i, back := range evaluate(t, got.stdout, func(block int) *kinds.Kind { return documents[block].Kind }) {
			want := value.JSON(value.Known(documents[i].Object))
			if norm.NFC.IsNormalString(want) && value.JSON(value.Known(back)) != want {
				t.Fatalf("%s\ncame back as\n%s", want, value.JSON(back))
			}
		}
	})
}

func TestConvertMarksABlockThatHoldsACredential(t *testing.T) {
	got := run(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {DB_PASSWORD: hunter2}}`, "convert", "-")
	if !strings.Contains(got.stdout, "{\n  sensitive = true\n\n  metadata") || strings.Contains(got.stderr, "hunter2") ||
		!strings.Contains(got.stderr, "document 1: data.DB_PASSWORD holds a credential, so the block has sensitive = true") {
		t.Errorf("got %v", got)
	}
}

func TestConvertNamesEveryCredential(t *testing.T) {
	const objects = 60
	got := run(strings.Repeat("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {password: a, token: b}}\n", objects), "convert", "-")
	if named := strings.Count(got.stderr, "holds a credential"); named != 2*objects {
		t.Errorf("%d credentials are named: %s", named, got.stderr)
	}
}

func TestOnlyCheckLooksForTheFilesOfAKustomization(t *testing.T) {
	inModule(t, map[string]string{"app/kustomization.yaml": "resources: [absent.yaml]"})
	if got := run("", "convert", "app"); got.code != 0 || !strings.Contains(got.stdout, `"absent.yaml"`) || !strings.Contains(got.stderr, "kustomize build") {
		t.Errorf("convert: %+v", got)
	}
	if got := run("", "check", "app"); got.code != 1 || !strings.Contains(got.stdout, "names a file or a folder that is not there") {
		t.Errorf("check: %+v", got)
	}
}
