// Package hcltext writes checked objects as the HCL that a person would write.
package hcltext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Block is a data block to write.
type Block struct {
	Kind   *kinds.Kind
	Label  string
	Object map[string]any
	// Sensitive is the argument of that name, which an object with a credential needs.
	Sensitive *bool
}

// NewBlock returns the block of an object, which is sensitive if it holds a credential.
func NewBlock(k *kinds.Kind, label string, object map[string]any, holdsCredential bool) Block {
	block := Block{Kind: k, Label: label, Object: object}
	if holdsCredential {
		block.Sensitive = new(true)
	}
	return block
}

// Text returns the block, formatted.
func (b Block) Text() ([]byte, error) {
	k, object := b.Kind, b.Object
	input, err := k.Input()
	if err != nil {
		return nil, err
	}
	file := hclwrite.NewEmptyFile()
	body := file.Body().AppendNewBlock("data", []string{k.Name, b.Label}).Body()
	if b.Sensitive != nil {
		body.SetAttributeValue(schema.ArgumentSensitive, cty.BoolVal(*b.Sensitive))
		body.AppendNewline()
	}
	for _, key := range orderedKeys(object, input) {
		if key == "apiVersion" || key == "kind" {
			continue
		}
		field := input.Struct.Field(key)
		if field == nil {
			return nil, fmt.Errorf("%s: the data source of a free-form kind has no such argument; pass this object to provider::k8s::manifest", value.Path{value.Key(key)})
		}
		w := writer{depth: 1}
		w.value(object[key], field.Shape)
		body.SetAttributeRaw(schema.ArgumentName(key), w.tokens)
	}
	return file.Bytes(), nil
}

// orderedKeys sorts keys, with the fields that say what an object is before the others.
func orderedKeys(object map[string]any, shape *schema.Shape) []string {
	keys := value.Keys(object)
	if shape == nil || shape.Type != schema.TypeObject {
		return keys
	}
	leading := []string{"namespace", "name", "metadata", "kind", "apiVersion"}
	slices.SortStableFunc(keys, func(a, b string) int { return slices.Index(leading, b) - slices.Index(leading, a) })
	return keys
}

type writer struct {
	tokens hclwrite.Tokens
	depth  int
}

func (w *writer) add(t hclsyntax.TokenType, text string) {
	w.tokens = append(w.tokens, &hclwrite.Token{Type: t, Bytes: []byte(text)})
}

func (w *writer) newline() { w.add(hclsyntax.TokenNewline, "\n") }

func (w *writer) value(v any, shape *schema.Shape) {
	switch v := v.(type) {
	case map[string]any:
		w.object(v, shape)
	case []any:
		w.list(v, shape.Item())
	case string:
		if !w.heredoc(v) {
			w.quoted(v)
		}
	case nil:
		w.add(hclsyntax.TokenIdent, "null")
	case bool:
		w.add(hclsyntax.TokenIdent, strconv.FormatBool(v))
	case float64:
		w.add(hclsyntax.TokenNumberLit, value.FormatFloat(v))
	default:
		w.add(hclsyntax.TokenNumberLit, fmt.Sprint(v))
	}
}

var keywords = []string{"for", "null", "true", "false"}

func (w *writer) object(object map[string]any, shape *schema.Shape) {
	w.add(hclsyntax.TokenOBrace, "{")
	w.depth++
	for _, key := range orderedKeys(object, shape) {
		w.newline()
		if name := schema.TerraformNames.Name(shape, key); value.IsIdentifier(name) && !slices.Contains(keywords, name) {
			w.add(hclsyntax.TokenIdent, name)
		} else {
			w.quoted(name)
		}
		w.add(hclsyntax.TokenEqual, "=")
		w.value(object[key], shape.Child(key))
	}
	w.depth--
	if len(object) > 0 {
		w.newline()
	}
	w.add(hclsyntax.TokenCBrace, "}")
}

func (w *writer) list(items []any, elem *schema.Shape) {
	w.add(hclsyntax.TokenOBrack, "[")
	short := fitsOneLine(items)
	w.depth++
	for i, item := range items {
		if !short {
			w.newline()
		}
		w.value(item, elem)
		last := i == len(items)-1
		// Nothing may follow the end of a heredoc on its line.
		if afterHeredoc := w.tokens[len(w.tokens)-1].Type == hclsyntax.TokenCHeredoc; afterHeredoc && !last {
			w.newline()
		} else if last && (short || afterHeredoc) {
			break
		}
		w.add(hclsyntax.TokenComma, ",")
	}
	w.depth--
	if !short {
		w.newline()
	}
	w.add(hclsyntax.TokenCBrack, "]")
}

func fitsOneLine(items []any) bool {
	const width = 60
	used := 0
	for _, item := range items {
		switch item.(type) {
		case map[string]any, []any:
			return false
		}
		text := fmt.Sprint(item)
		if used += len(text) + len(`"", `); used > width || strings.Contains(text, "\n") {
			return false
		}
	}
	return true
}
