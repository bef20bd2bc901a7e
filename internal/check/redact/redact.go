package redact

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// hidden stands for a value in a message.
const hidden = "(value)"

// Redactor takes the values of one object out of messages.
type Redactor struct {
	// object holds its base64 strings as [decoded], and its constants as [constant].
	object map[string]any
	texts  []string
	tokens map[string]bool
}

// decoded is the content of a base64 string, which is what the library sees and quotes.
type decoded string

// constant is a value that Kubernetes itself defines, or a bound of a schema.
type constant struct{ leaf any }

var (
	constantForm = regexp.MustCompile(`^[A-Z][a-zA-Z]+$`)
	jsonTypes    = []string{"array", "boolean", "integer", "number", "object", "string"}
	schemaBounds = []string{"minimum", "maximum", "multipleOf", "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"}

	wordPattern  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\s+|[^\s"]+|"`)
	tokenPattern = regexp.MustCompile(`[\pL\pN]+`)
	subscript    = regexp.MustCompile(`(?s)\[.*?]`)
	// Go's parsers quote the character at which they stop.
	quotedCharacter = regexp.MustCompile(`(character|escape|at:) ('(?:[^'\\]|\\.)+'|"(?:[^"\\]|\\.)+")`)
	// The usual labels of PEM are no secret, and have the words that errors about keys need.
	pemLabel = regexp.MustCompile(`-----(BEGIN|END) (CERTIFICATE( REQUEST)?|(RSA |EC )?(PRIVATE|PUBLIC) KEY)-----`)
)

// New returns the redactor of an object. refused holds the strings that the library has found fault with.
func New(object map[string]any, shape *schema.Shape, refused map[string]bool) *Redactor {
	s := &Redactor{tokens: map[string]bool{}}
	s.object, _ = shape.MapLeaves(object, func(leaf any, shape *schema.Shape, keys []string) any {
		return classify(keys, leaf, shape, refused)
	}).(map[string]any)
	for key, part := range s.object {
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

// classify marks the leaf under some keys if it is [decoded] or a [constant].
func classify(keys []string, leaf any, shape *schema.Shape, refused map[string]bool) any {
	key := keys[len(keys)-1]
	switch text, isText := leaf.(string); {
	case !isText && !value.IsUnknown(leaf) && slices.Contains(schemaBounds, key) && slices.Contains(keys, "openAPIV3Schema"):
		return constant{leaf}
	case !isText:
		return leaf
	case shape != nil && shape.Syntax != nil && shape.Props.Format == "byte":
		content, _ := base64.StdEncoding.DecodeString(text) // the decoder has checked it
		return decoded(content)
	case shape != nil && shape.Enumerated && constantForm.MatchString(text) && !refused[text] || key == "type" && slices.Contains(jsonTypes, text):
		return constant{text}
	default:
		return text
	}
}

func leafText(leaf any) string {
	switch leaf.(type) {
	case string, decoded, int64, float64:
		return fmt.Sprint(leaf)
	default:
		return ""
	}
}

func (s *Redactor) learn(text string) {
	s.texts = append(s.texts, text)
	for block, rest := pem.Decode([]byte(text)); block != nil; block, rest = pem.Decode(rest) {
		s.texts = append(s.texts, string(block.Bytes))
	}
	for _, token := range tokensOf(pemLabel.ReplaceAllString(text, "")) {
		s.tokens[token] = true
	}
}

// tokensOf takes a text of two or more symbols and nothing else as one token.
func tokensOf(text string) []string {
	tokens := tokenPattern.FindAllString(text, -1)
	if symbols := strings.Trim(text, " \t\r\n'`,:"); tokens == nil && utf8.RuneCountInString(symbols) > 1 {
		return []string{symbols}
	}
	for i, token := range tokens {
		tokens[i] = normal(token)
	}
	return tokens
}

// normal drops what a library changes when it spells a token its own way: case and leading zeros.
func normal(token string) string {
	for len(token) > 1 && token[0] == '0' {
		token = token[1:]
	}
	return strings.ToLower(token)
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

// Message hides the values in text. counterpart gives the same text for the object in a disguise, or "".
func (s *Redactor) Message(text string, counterpart func(Disguise) string) string {
	words := splitWords(text)
	others := map[Disguise][]string{}
	for i, word := range words {
		repeatedIn := func(d Disguise) bool {
			if _, tried := others[d]; !tried {
				others[d] = splitWords(counterpart(d))
			}
			return len(others[d]) == len(words) && others[d][i] == word
		}
		if s.fromValue(word, repeatedIn) {
			words[i] = hidden + word[len(strings.TrimRight(word, ",:;")):]
		}
	}
	text = strings.Join(words, "")
	for pair := hidden + " " + hidden; strings.Contains(text, pair); {
		text = strings.ReplaceAll(text, pair, hidden)
	}
	return text
}

// fromValue reports whether a word may come from a value.
func (s *Redactor) fromValue(word string, repeatedIn func(Disguise) bool) bool {
	content, quoted := unquote(word)
	if quoted && content == ".." {
		return false // the word of the rules for paths, and any disguise of it mends the fault
	}
	shares := false
	for _, token := range tokensOf(content) {
		shares = shares || s.tokens[token]
		switch {
		case isNumber(token):
			// A number has to stay past its bound for the message to come again, so both ways are tried.
			if !repeatedIn(largerNumbers) && !repeatedIn(smallerNumbers) {
				return true
			}
		case s.tokens[token] && !repeatedIn(otherWords):
			return true
		}
	}
	return !shares && quoted && s.isPiece(content) && !repeatedIn(Disguise{piece: content})
}

// isPiece reports whether a text is part of a value. One symbol alone is left to quotedCharacter.
func (s *Redactor) isPiece(content string) bool {
	return (len(content) > 1 || tokenPattern.MatchString(content)) && slices.ContainsFunc(s.texts, func(text string) bool { return strings.Contains(text, content) })
}

// FieldName tidies the part of a field name that could not be located. Keys
// may be shown, but the server also picks out some items by a value of theirs.
func (s *Redactor) FieldName(name string) string {
	name = subscript.ReplaceAllStringFunc(name, func(match string) string {
		if key := match[1 : len(match)-1]; strings.Trim(key, digits) != "" && slices.Contains(s.texts, key) {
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
