package hcltext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

var escapeTemplates = strings.NewReplacer("${", "$${", "%{", "%%{")

func (w *writer) quoted(text string) {
	tokens := hclwrite.TokensForValue(cty.StringVal(text))
	// HCL misreads some runs of $ and % before a brace, however they are doubled.
	if strings.Contains(text, "{") && strings.ContainsAny(text, "$%") && !readsBack(string(tokens.Bytes()), text) {
		undoubled := strings.NewReplacer("$${", "${", "%%{", "%{").Replace(string(tokens[1].Bytes))
		tokens[1].Bytes = []byte(strings.NewReplacer("$", `\u0024`, "%", `\u0025`).Replace(undoubled))
	}
	w.tokens = append(w.tokens, tokens...)
}

// heredoc writes a text of several lines as a heredoc, if one can hold it exactly.
func (w *writer) heredoc(text string) bool {
	body, terminated := strings.CutSuffix(text, "\n")
	invisible := func(r rune) bool { return r != '\n' && r != '\t' && !unicode.IsGraphic(r) }
	if !strings.Contains(body, "\n") || strings.ContainsFunc(body, invisible) {
		return false
	}
	lines := strings.Split(escapeTemplates.Replace(body), "\n")
	marker := "EOT"
	for slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == marker }) {
		marker += "_"
	}
	margin := strings.Repeat("  ", w.depth)
	if !terminated {
		margin += "  "
	}
	// An indented heredoc would also strip what all the lines start with.
	for _, form := range []struct{ opener, indent string }{{"<<-", margin + "  "}, {"<<", ""}} {
		var content strings.Builder
		for _, line := range lines {
			if strings.TrimSpace(line) != "" {
				content.WriteString(form.indent)
			}
			content.WriteString(line + "\n")
		}
		opening, closing := form.opener+marker+"\n", margin+marker
		if !readsBack(opening+content.String()+closing+"\n", body+"\n") {
			continue
		}
		if !terminated {
			w.add(hclsyntax.TokenIdent, "chomp")
			w.add(hclsyntax.TokenOParen, "(")
			w.newline()
		}
		w.add(hclsyntax.TokenOHeredoc, opening)
		w.add(hclsyntax.TokenStringLit, content.String())
		w.add(hclsyntax.TokenCHeredoc, closing)
		if !terminated {
			w.newline()
			w.add(hclsyntax.TokenCParen, ")")
		}
		return true
	}
	return false
}

func readsBack(source, text string) bool {
	expression, diagnostics := hclsyntax.ParseExpression([]byte(source), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		return false
	}
	result, diagnostics := expression.Value(nil)
	return !diagnostics.HasErrors() && result.RawEquals(cty.StringVal(text))
}
