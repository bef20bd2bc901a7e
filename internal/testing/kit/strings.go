package kit

import (
	"math/rand/v2"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// AwkwardStrings are those that some writer or reader of YAML or HCL is known to change.
var AwkwardStrings = []string{
	"", " ", "on", "N", "null", "~", "=", "0600", "0o17", "0b-1", "1_000", "2024-01-02", "2024-1-2 3:4:5", "1234e567", ".5p1", "+.inf", ".NaN",
	"0x1FFFFFFFFFFFFFFFF", "22:22", "52:54:00:12:34:56", "1.30", "-", "- a", "a: b", "a #b", "#a", "? a", "---", "...", "!tag", "&a", "*a", "@a", "`a`",
	"\u0085", "\u007f", "\uffff", "\u2028", "\ufeff", "\x00", "🚀", "\n", "\n\n", "a\n\n", "\na", " a\nb\n", "\ta\nb", "a\r\nb", "a \nb", "a\n---\nb\n",
	"\n\u0303", "\t\u0307x\\", "${a}", "$${a}", "%{if a}", "%%{a}", "$$$", "a\n${b}\n$${c}\n", "a\nEOT\nb\n", "  a\n  b\n", "a\n \nb\n", `"\'`,
	strings.Repeat("a long line ", 30) + "ends", strings.Repeat("k", 1100),
}

var fragments = strings.Split("0|1|7|9|_|.|:|-|+|e|E|p|x|o|b|f|T|n|y|on|inf| | |\n|\n|\t|\r|#|'|\"|\\|{|}|[|]|,|$|%|~|<|>|&|*|!|?|EOT|é|\u0301|\u0085|\u00a0|世|🚀", "|")

// Text returns a random string of troublesome pieces, in the normal form that Terraform gives every string.
func Text(random *rand.Rand) string {
	var text strings.Builder
	// A narrow window of pieces makes number-like and indentation-like strings common.
	window := fragments[:1+random.IntN(len(fragments))]
	window = window[random.IntN(2)*random.IntN(len(window)):]
	for range 1 + random.IntN(8) {
		text.WriteString(window[random.IntN(len(window))])
	}
	return norm.NFC.String(text.String())
}

// Texts returns the awkward strings and count random ones.
func Texts(seed string, count int) []string {
	random, texts := Random(seed), append([]string{}, AwkwardStrings...)
	for range count {
		texts = append(texts, Text(random))
	}
	return texts
}

// Holding returns an object of [WidgetCRD] that holds texts as values, items and keys.
func Holding(texts ...string) map[string]any {
	var values []any
	for _, text := range texts {
		values = append(values, text, map[string]any{"value": text})
		if text != "<<" { // yamldecode takes this key for a merge, however it is written
			values = append(values, map[string]any{text: []any{text}})
		}
	}
	return map[string]any{
		"apiVersion": "example.com/v1", "kind": "Widget", "metadata": map[string]any{"name": "texts"},
		"spec": map[string]any{"size": "small", "values": values}, "yaml": texts[0],
	}
}
