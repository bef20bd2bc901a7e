// Package render writes a checked object out: as YAML, and in the form that the
// API server stores.
package render

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// YAML writes a known object with sorted keys, so that readers of YAML 1.1 and
// of YAML 1.2 all get the same object back.
func YAML(object map[string]any) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := encoder.Encode(node(object)); err != nil {
		return "", err
	}
	if err := encoder.Close(); err != nil {
		return "", err
	}
	return guardEscapes(text.String()), nil
}

func node(v any) *yaml.Node {
	switch v := v.(type) {
	case map[string]any:
		mapping := &yaml.Node{Kind: yaml.MappingNode, Content: make([]*yaml.Node, 0, 2*len(v))}
		for _, key := range value.Keys(v) {
			keyNode := node(key)
			if keyNode.Style == yaml.LiteralStyle {
				keyNode.Style = yaml.DoubleQuotedStyle
			}
			mapping.Content = append(mapping.Content, keyNode, node(v[key]))
		}
		return mapping
	case []any:
		sequence := &yaml.Node{Kind: yaml.SequenceNode, Content: make([]*yaml.Node, len(v))}
		for i, item := range v {
			sequence.Content[i] = node(item)
		}
		return sequence
	case string:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: v, Style: style(v)}
	case float64:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: value.FormatFloat(v)}
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(v)}
	}
}

// style picks the plainest style that is safe. The library moves on to quotes
// by itself where YAML's syntax calls for them.
func style(text string) yaml.Style {
	switch {
	case strings.ContainsFunc(text, needsEscape),
		strings.Contains(text, `\`) && strings.ContainsFunc(text, unicode.IsMark): // see guardEscapes
		return yaml.DoubleQuotedStyle
	case strings.Contains(text, "\n"):
		// Readers disagree on a block that has no text, or starts with a tab.
		if start := strings.TrimLeft(text, " \n"); start == "" || start[0] == '\t' {
			return yaml.DoubleQuotedStyle
		}
		return yaml.LiteralStyle
	case readsAsOtherType(text):
		return yaml.DoubleQuotedStyle
	default:
		return 0
	}
}

// needsEscape reports the line breaks of YAML 1.1 that YAML 1.2 lacks, and their like.
func needsEscape(r rune) bool {
	return r == '\r' || r == 0x85 || r == 0x2028 || r == 0x2029 || r == 0xFEFF
}

var (
	keywords = map[string]bool{
		"": true, "~": true, "null": true, "=": true, "<<": true,
		"true": true, "false": true, "yes": true, "no": true, "y": true, "n": true, "on": true, "off": true,
	}
	// numeric is wider than any one reader's idea of a number or a time.
	numeric = regexp.MustCompile(`(?i)^(?:[-+]*(?:[\d.][\d.,:]*(?:[ep][-+]?\d+)?|0x[-+]?[\da-f.]*(?:p[-+]?\d+)?|0[ob][-+]?\d*|\.?(?:inf|infinity|nan))|\d{4}-\d\d?-\d\d?(?:[t\s].*)?)$`)
)

func readsAsOtherType(text string) bool {
	if len(text) <= len("false") && keywords[strings.ToLower(text)] {
		return true
	}
	// Some readers drop underscores before they look.
	return strings.IndexByte("+-.0123456789", text[0]) >= 0 && numeric.MatchString(strings.ReplaceAll(text, "_", ""))
}

var escapeAndMarks = regexp.MustCompile(`\\(?:x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|.)(\pM*)`)

// guardEscapes escapes combining marks that follow an escape. Terraform
// normalises every string, which would turn the n of \n and a tilde into ñ.
func guardEscapes(text string) string {
	if norm.NFC.IsNormalString(text) {
		return text
	}
	return escapeAndMarks.ReplaceAllStringFunc(text, func(match string) string {
		marks := escapeAndMarks.FindStringSubmatch(match)[1]
		escaped := strings.TrimSuffix(match, marks)
		for _, mark := range marks {
			escaped += fmt.Sprintf(`\U%08X`, mark)
		}
		return escaped
	})
}
