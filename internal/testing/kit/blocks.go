package kit

import (
	"fmt"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/hcltext"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Blocks writes a data block for each manifest, labelled m0, m1 and so on, and
// returns their addresses. A manifest need not be valid below its root.
func Blocks(t T, known *kinds.Set, manifests []Manifest) (configuration string, addresses []string) {
	t.Helper()
	var text strings.Builder
	for i, m := range manifests {
		k, err := known.Find(m.ID())
		Check(t, err)
		label := fmt.Sprintf("m%d", i)
		block := hcltext.Block{Kind: k, Label: label, Object: m.Object}
		if len((check.Options{Kinds: known, Partial: true}).Object(m.Object).Credentials()) > 0 {
			block.Sensitive = new(false)
		}
		written, err := block.Text()
		Check(t, err)
		text.Write(written)
		addresses = append(addresses, "data."+k.Name+"."+label)
	}
	return text.String(), addresses
}

// RequireRendered requires that the data sources at some addresses render the
// manifests, as both kubectl's reader and yamldecode see them.
func RequireRendered(t T, w *Workspace, options check.Options, addresses []string, manifests []Manifest) {
	t.Helper()
	either := make([]string, len(addresses))
	for i, address := range addresses {
		either[i] = fmt.Sprintf("coalesce(%s.yaml, %[1]s.sensitive_yaml)", address)
	}
	w.Write(map[string]string{"rendered.tf": fmt.Sprintf(`
locals { rendered = [%s] }
output "texts" {
  value     = local.rendered
  sensitive = true
}
output "decoded" {
  value     = [for text in local.rendered : yamldecode(text)]
  sensitive = true
}`, strings.Join(either, ", "))})
	outputs := w.Apply()
	texts, decoded := outputs["texts"].([]any), outputs["decoded"].([]any)
	for i, m := range manifests {
		// SameObject allows for conversions, so the types are held to those that the engine gives.
		typed := value.JSON(value.Known(options.Object(m.Object).Object))
		for _, rendered := range []any{Object(texts[i].(string)), decoded[i]} {
			if same, _ := SameObject(m.Object, rendered); !same || value.JSON(rendered) != typed {
				t.Fatalf("%s came back changed (-written +rendered):\n%.6000s", m.Place, cmp.Diff(any(m.Object), rendered))
			}
		}
	}
}
