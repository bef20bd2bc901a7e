package hcltext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/kindform/terraform-provider-k8s/internal/format/hcltext"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var known = kit.WithCRD(kit.WidgetCRD())

func write(object map[string]any, sensitive *bool) ([]byte, error) {
	return hcltext.Block{Kind: kit.Must(known.Find(kit.Manifest{Object: object}.ID())), Label: "w", Object: object, Sensitive: sensitive}.Text()
}

func TestLayout(t *testing.T) {
	text, err := write(kit.Object(`{apiVersion: example.com/v1, kind: Widget, count: 1, metadata: {labels: {a.b/c: d, for: e}, name: w},
  spec: {numCPUs: 2, tags: [a, b], selfSigned: {}, note: "one\n${two}\n", ports: [{portName: p, extra: {keptAsIs: null}}]}}`), new(true))
	kit.Check(t, err)
	kit.Equal(t, "the block", `data "k8s_example_com_widget_v1_manifest" "w" {
  sensitive = true

  metadata = {
    name = "w"
    labels = {
      "a.b/c" = "d"
      "for"   = "e"
    }
  }
  k8s_count = 1
  spec = {
    note     = <<-EOT
      one
      $${two}
    EOT
    num_cpus = 2
    ports = [
      {
        extra = {
          keptAsIs = null
        }
        port_name = "p"
      },
    ]
    self_signed = {}
    tags        = ["a", "b"]
  }
}
`, string(text))
}

func TestTextStaysText(t *testing.T) {
	scope := &hcl.EvalContext{Functions: map[string]function.Function{"chomp": stdlib.ChompFunc}}
	for _, text := range kit.Texts("hcltext", 300) {
		object := kit.Holding(text)
		written := kit.Must(write(object, nil))
		kit.Equal(t, "formatting it", string(written), string(hclwrite.Format(written)))
		file, diagnostics := hclsyntax.ParseConfig(written, "main.tf", hcl.InitialPos)
		if diagnostics.HasErrors() {
			t.Fatalf("%q: %v", text, diagnostics)
		}
		spec, diagnostics := file.Body.(*hclsyntax.Body).Blocks[0].Body.Attributes["spec"].Expr.Value(scope)
		if diagnostics.HasErrors() {
			t.Fatalf("%q: %v", text, diagnostics)
		}
		kit.Equal[any](t, fmt.Sprintf("%q", text), object["spec"], kit.Object(string(kit.Must(ctyjson.SimpleJSONValue{Value: spec}.MarshalJSON()))))
	}
}

func TestARootKeyWithoutAnArgumentIsRefused(t *testing.T) {
	_, err := write(kit.Object(`{apiVersion: example.com/v1beta1, kind: Widget, data: {}}`), nil)
	if !strings.HasPrefix(fmt.Sprint(err), "data: the data source of a free-form kind has no such argument") {
		t.Errorf("got %v", err)
	}
}
