package hcltext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/apparentlymart/go-textseg/v17/textseg"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

var (
	doubleSigils   = strings.NewReplacer("${", "$${", "%{", "%%{")
	undoubleSigils = strings.NewReplacer("$${", "${", "%%{", "%{")
	escapeSigils   = strings.NewReplacer("$", `\u0024`, "%", `\u0025`)
	// HCL misreads some runs of $ and % before a brace, however they are doubled.
	sigilRun = regexp.MustCompile(`[$%]{2}\{`)
)

func (w *writer) quoted(text string) {
	tokens := hclwrite.TokensForValue(cty.StringVal(text))
	if sigilRun.MatchString(text) {
		tokens[1].Bytes = []byte(escapeSigils.Replace(undoubleSigils.Replace(string(tokens[1].Bytes))))
	}
	w.tokens = append(w.tokens, tokens...)
}

// heredoc writes a text of several lines as a heredoc, if one can hold it exactly.
func (w *writer) heredoc(text string) bool {
	body, terminated := strings.CutSuffix(text, "\n")
	invisible := func(r rune) bool { return r != '\n' && r != '\t' && !unicode.IsGraphic(r) }
	if !strings.Contains(body, "\n") || strings.ContainsFunc(body, invisible) || sigilRun.MatchString(body) {
		return false
	}
	lines := strings.Split(doubleSigils.Replace(body), "\n")
	marker := "EOT"
	for slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == marker }) {
		marker += "_"
	}
	margin := strings.Repeat("  ", w.depth)
	if !terminated {
		margin += "  "
		w.add(hclsyntax.TokenIdent, "chomp")
		w.add(hclsyntax.TokenOParen, "(")
		w.newline()
	}
	opener := "<<"
	if canIndent(lines) {
		opener = "<<-"
		for i, line := range lines {
			if strings.TrimSpace(line) != "" { // HCL strips nothing from a blank line
				lines[i] = margin + "  " + line
			}
		}
	}
	w.add(hclsyntax.TokenOHeredoc, opener+marker+"\n")
	w.add(hclsyntax.TokenStringLit, strings.Join(lines, "\n")+"\n")
	w.add(hclsyntax.TokenCHeredoc, margin+marker)
	if !terminated {
		w.newline()
		w.add(hclsyntax.TokenCParen, ")")
	}
	return true
}

// canIndent reports whether HCL would strip exactly an added indentation. It
// strips what all lines start with, and counts in graphemes, so a combining
// mark at the start of a line would go with the space before it.
func canIndent(lines []string) bool {
	flush := false
	for _, line := range lines {
		if size, _, _ := textseg.ScanGraphemeClusters([]byte(" "+line), true); size > 1 {
			return false
		}
		first, _ := utf8.DecodeRuneInString(line)
		flush = flush || line != "" && !unicode.IsSpace(first)
	}
	return flush
}
