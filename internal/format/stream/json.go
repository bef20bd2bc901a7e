package stream

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"unicode/utf8"

	strictjson "sigs.k8s.io/json"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// jsonValues splits a text of JSON values, and returns nil for any other text.
func jsonValues(text []byte) []json.RawMessage {
	var values []json.RawMessage
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			return values
		} else if err != nil {
			return nil
		}
		values = append(values, raw)
	}
}

// unicodeEscape matches a \u escape or a pair of them, and captures half of a surrogate pair that stands alone.
var unicodeEscape = regexp.MustCompile(`(?i)^\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f]..)|u)`)

// isUnicode finds what the JSON libraries would silently replace with U+FFFD. The text has valid syntax.
func isUnicode(text []byte) bool {
	for rest := text; ; {
		start := bytes.IndexByte(rest, '\\')
		if start < 0 {
			return utf8.Valid(text)
		}
		if rest = rest[start:]; rest[1] != 'u' {
			rest = rest[2:]
			continue
		}
		match := unicodeEscape.FindSubmatch(rest)
		if match[1] != nil {
			return false
		}
		rest = rest[len(match[0]):]
	}
}

func readJSON(text json.RawMessage) (document parsed, err error) {
	if !isUnicode(text) {
		return document, errors.New("holds bytes that are not UTF-8, or half of a surrogate pair")
	}
	repeated, outOfRange := strictjson.UnmarshalStrict(text, &document.root, strictjson.DisallowDuplicateFields)
	document.repeated = errors.Join(repeated...)
	if depthOf(document.root) > limit.DocumentDepth {
		return document, errTooDeep
	}
	isFloat := func(leaf any) bool { _, ok := leaf.(float64); return ok }
	if _, isObject := document.root.(map[string]any); !isObject || outOfRange == nil && !value.Contains(document.root, isFloat) {
		return document, nil
	}
	// A float may have lost digits or been out of range, so the numbers are read again from their text.
	object, _ := value.FromJSON(text).(map[string]any)
	document.root = value.MapObject(object, func(leaf any) (any, bool) {
		if text, ok := leaf.(json.Number); ok {
			return number(text.String()), true
		}
		return leaf, true
	})
	return document, nil
}

func depthOf(v any) (depth int) {
	for member := range value.Members(v) {
		depth = max(depth, depthOf(member)+1)
	}
	return depth
}
