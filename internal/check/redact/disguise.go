package redact

import (
	"encoding/base64"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// A Disguise alters one sort of token in an object's values. Words and numbers
// are altered in separate runs, as a change to one often mends a fault whose
// message is in doubt only for the other.
type Disguise int

const (
	otherWords Disguise = iota
	otherNumbers
)

const digits = "0123456789"

// disguiseOf returns the disguise that alters a token, given in its normal form.
func disguiseOf(token string) Disguise {
	if strings.IndexByte(digits, token[0]) >= 0 {
		return otherNumbers
	}
	return otherWords
}

// Disguised returns the known part of the object with those tokens altered that may have led to one of the texts.
func (s *Redactor) Disguised(d Disguise, texts []string) map[string]any {
	quoted := map[string]bool{}
	for _, text := range texts {
		for _, word := range splitWords(text) {
			content, _ := unquote(word)
			for _, token := range tokensOf(content) {
				quoted[token] = s.tokens[token]
			}
		}
	}
	// Any number but zero may be part of a sum.
	alters := func(token string) bool {
		return disguiseOf(token) == d && (quoted[token] || d == otherNumbers && token != "0")
	}
	object := value.MapObject(s.object, func(leaf any) (any, bool) {
		if slices.ContainsFunc(tokensOf(leafText(leaf)), alters) {
			leaf = alterLeaf(leaf, alters)
		}
		if content, ok := leaf.(decoded); ok {
			return base64.StdEncoding.EncodeToString([]byte(content)), true
		}
		return leaf, !value.IsUnknown(leaf)
	})
	object["apiVersion"], object["kind"] = s.object["apiVersion"], s.object["kind"]
	return object
}

// alterLeaf keeps the sign and the range of a number.
func alterLeaf(leaf any, alters func(token string) bool) any {
	switch leaf := leaf.(type) {
	case int64:
		if leaf >= 0 && leaf < math.MaxInt32-2 || leaf < math.MinInt32+2 {
			return leaf + 2
		}
		return leaf - 2
	case float64:
		return leaf * 1.0625
	case decoded:
		return decoded(alterText(string(leaf), alters))
	default:
		return alterText(leafText(leaf), alters)
	}
}

func alterText(text string, alters func(token string) bool) string {
	if !tokenPattern.MatchString(text) {
		return text + "~"
	}
	return tokenPattern.ReplaceAllStringFunc(text, func(token string) string {
		if alters(normal(token)) {
			return alterToken(token)
		}
		return token
	})
}

// alterToken changes a digit where there is one, so that a quantity stays a quantity.
func alterToken(token string) string {
	if i := strings.LastIndexAny(token, digits); i >= 0 {
		return token[:i] + string('0'+(token[i]-'0'+1)%10) + token[i+1:]
	}
	last, size := utf8.DecodeLastRuneInString(token)
	other := 'q'
	if unicode.ToLower(last) == other {
		other = 'z'
	}
	if unicode.IsUpper(last) {
		other = unicode.ToUpper(other)
	}
	return token[:len(token)-size] + string(other)
}
