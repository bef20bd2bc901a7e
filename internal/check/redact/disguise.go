package redact

import (
	"cmp"
	"encoding/base64"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// A Disguise alters one sort of part of an object's values. Each sort has a run of
// its own, as a change to one often mends a fault whose message is in doubt only for another.
type Disguise struct {
	// words alters the words that the messages share with values.
	words bool
	// numbers is 1 or -1 to make every number larger or smaller.
	numbers int
	// piece is a text to alter wherever a value holds it.
	piece string
}

var (
	otherWords     = Disguise{words: true}
	largerNumbers  = Disguise{numbers: 1}
	smallerNumbers = Disguise{numbers: -1}
)

const digits = "0123456789"

func isNumber(token string) bool { return strings.IndexByte(digits, token[0]) >= 0 }

// Disguised returns the known part of the object with those parts altered that may have led to one of the messages.
func (s *Redactor) Disguised(d Disguise, messages []string) map[string]any {
	alter := s.alteration(d, messages)
	object := value.MapObject(s.object, func(leaf any) (any, bool) {
		switch leaf := leaf.(type) {
		case constant:
			return leaf.leaf, true
		case decoded:
			return base64.StdEncoding.EncodeToString([]byte(alter(string(leaf)))), true
		case string:
			return alter(leaf), true
		}
		return alterNumber(leaf, d), !value.IsUnknown(leaf)
	})
	object["apiVersion"], object["kind"] = s.object["apiVersion"], s.object["kind"]
	return object
}

// alteration returns what a disguise does to a text.
func (s *Redactor) alteration(d Disguise, messages []string) func(string) string {
	if d.piece != "" {
		return strings.NewReplacer(d.piece, alterToken(d.piece, d)).Replace
	}
	shown := map[string]bool{}
	for _, message := range messages {
		for _, word := range splitWords(message) {
			content, _ := unquote(word)
			for _, token := range tokensOf(content) {
				shown[token] = s.tokens[token]
			}
		}
	}
	alters := func(token string) bool {
		if isNumber(token) {
			return d.numbers != 0 && (shown[token] || token != "0") // any number but zero may be part of a sum
		}
		return d.words && shown[token]
	}
	return func(text string) string {
		if !tokenPattern.MatchString(text) && slices.ContainsFunc(tokensOf(text), alters) {
			return text + "~"
		}
		return tokenPattern.ReplaceAllStringFunc(text, func(token string) string {
			if alters(normal(token)) {
				return alterToken(token, d)
			}
			return token
		})
	}
}

// alterNumber keeps the range of a number, and returns any other leaf as it is.
func alterNumber(leaf any, d Disguise) any {
	if d.numbers == 0 {
		return leaf
	}
	switch leaf := leaf.(type) {
	case int64:
		away := int64(cmp.Compare(leaf, 0)) // from zero, which itself stays
		if d == smallerNumbers || max(leaf, -leaf) >= math.MaxInt32-2 {
			return leaf - away
		}
		return leaf + 2*away
	case float64:
		return leaf * 1.0625
	default:
		return leaf
	}
}

// alterToken changes a digit where there is one, so that a quantity stays a quantity.
func alterToken(token string, d Disguise) string {
	if i := strings.LastIndexAny(token, digits); i >= 0 {
		return token[:i] + string(digits[(int(token[i]-'0')+cmp.Or(d.numbers, 1)+10)%10]) + token[i+1:]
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
