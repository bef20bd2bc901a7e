package validate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// hidden stands for a value in a message.
const hidden = "(value)"

// scrubber takes the user's values out of a library's explanation.
//
// A word is suspect if it shares a token, a run of letters and digits, with a
// value. That alone would spoil "between 1 and 65535" for anyone who runs one
// replica, so a suspect word stays if the library writes it again after the
// values have been disguised.
type scrubber struct {
	object map[string]any
	texts  []string
	tokens map[string]bool
	// derived holds other spellings of values, which a disguise would not change.
	derived map[string]bool
}

var (
	wordPattern  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\s+|[^\s"]+|"`)
	tokenPattern = regexp.MustCompile(`[\pL\pN]+`)
	subscript    = regexp.MustCompile(`(?s)\[.*?]`)
	// Go's parsers quote the character at which they stop.
	quotedCharacter = regexp.MustCompile(`(character|escape|at:) ('(?:[^'\\]|\\.)+'|"(?:[^"\\]|\\.)+")`)
)

func newScrubber(object map[string]any) *scrubber {
	s := &scrubber{object: object, tokens: map[string]bool{}, derived: map[string]bool{}}
	for key, part := range object {
		if key == "apiVersion" || key == "kind" {
			continue
		}
		value.Contains(part, func(leaf any) bool {
			s.learn(leafText(leaf))
			return false
		})
	}
	return s
}

func leafText(leaf any) string {
	switch leaf.(type) {
	case string, int64, float64:
		return fmt.Sprint(leaf)
	default:
		return ""
	}
}

func (s *scrubber) learn(text string) {
	s.texts = append(s.texts, text)
	for _, token := range tokensOf(text) {
		s.tokens[token] = true
	}
	if kind.IsQuantity(text) {
		quantity := resource.MustParse(strings.TrimSpace(text))
		if canonical := quantity.String(); canonical != text && strings.ContainsAny(text, "0123456789") {
			s.derived[strings.ToLower(strings.TrimPrefix(canonical, "-"))] = true
		}
	}
}

// tokensOf takes a text of two or more symbols and nothing else as one token.
func tokensOf(text string) []string {
	tokens := tokenPattern.FindAllString(strings.ToLower(text), -1)
	if symbols := strings.Trim(text, " \t\r\n'`,:"); tokens == nil && utf8.RuneCountInString(symbols) > 1 {
		return []string{symbols}
	}
	return tokens
}

// unquote returns the content of a word that is in quotation marks.
func unquote(word string) (content string, quoted bool) {
	if content, err := strconv.Unquote(word); err == nil {
		return content, true
	}
	trimmed := strings.TrimRight(word, ",.:;)")
	if content = strings.Trim(trimmed, "'`"); len(content) == len(trimmed)-2 {
		return content, true
	}
	return word, false
}

// judge reports whether a word may come from a value, and whether a disguise can clear it.
func (s *scrubber) judge(word string) (suspect, clearable bool) {
	content, quoted := unquote(word)
	tokens := tokensOf(content)
	switch {
	case slices.ContainsFunc(tokens, func(token string) bool { return s.derived[token] }):
		return true, false
	case slices.ContainsFunc(tokens, func(token string) bool { return s.tokens[token] }):
		return true, true
	default:
		// A parser may quote any piece of its input.
		return quoted && len(content) > 2 && slices.ContainsFunc(s.texts, func(text string) bool { return strings.Contains(text, content) }), false
	}
}

// suspects reports whether scrub could change a text.
func (s *scrubber) suspects(text string) bool { return s.scrub(text, "") != text }

// scrub hides the values in text. counterpart is the same text for the disguised object, or "".
func (s *scrubber) scrub(text, counterpart string) string {
	words, others := splitWords(text), splitWords(counterpart)
	for i, word := range words {
		suspect, clearable := s.judge(word)
		if !suspect || clearable && len(others) == len(words) && others[i] == word {
			continue
		}
		words[i] = hidden + word[len(strings.TrimRight(word, ",:;")):]
	}
	text = strings.Join(words, "")
	for pair := hidden + " " + hidden; strings.Contains(text, pair); {
		text = strings.ReplaceAll(text, pair, hidden)
	}
	return text
}

// scrubName tidies the part of a field name that could not be located. Keys
// may be shown, but the server also picks out some items by a value of theirs.
func (s *scrubber) scrubName(name string) string {
	name = subscript.ReplaceAllStringFunc(name, func(match string) string {
		if key := match[1 : len(match)-1]; strings.Trim(key, "0123456789") != "" && slices.Contains(s.texts, key) {
			return "[" + hidden + "]"
		}
		return match
	})
	if subscript.FindString(name) == name {
		return strings.Trim(name, "[]")
	}
	return strings.TrimPrefix(name, ".")
}

func splitWords(text string) []string {
	return wordPattern.FindAllString(quotedCharacter.ReplaceAllString(text, "$1 "+hidden), -1)
}

// disguise returns the known part of the object with every token altered that
// also stands in one of the texts.
func (s *scrubber) disguise(texts []string) map[string]any {
	shared := map[string]bool{}
	for _, text := range texts {
		for _, word := range splitWords(text) {
			content, _ := unquote(word)
			for _, token := range tokensOf(content) {
				shared[token] = s.tokens[token]
			}
		}
	}
	disguised := value.MapObject(s.object, func(leaf any) (any, bool) {
		if !slices.ContainsFunc(tokensOf(leafText(leaf)), func(token string) bool { return shared[token] }) {
			return leaf, !value.IsUnknown(leaf)
		}
		switch leaf := leaf.(type) {
		case int64:
			return leaf ^ 2, true // keeps the sign and the range
		case float64:
			return leaf * 1.0625, true
		}
		text := leafText(leaf)
		if !tokenPattern.MatchString(text) {
			return text + "~", true
		}
		return tokenPattern.ReplaceAllStringFunc(text, func(token string) string {
			if shared[strings.ToLower(token)] {
				return alter(token)
			}
			return token
		}), true
	})
	disguised["apiVersion"], disguised["kind"] = s.object["apiVersion"], s.object["kind"]
	return disguised
}

// alter changes a digit where there is one, so that a quantity stays a quantity.
func alter(token string) string {
	if i := strings.LastIndexAny(token, "0123456789"); i >= 0 {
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
