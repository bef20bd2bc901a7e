// Package stream reads the documents of a YAML or JSON file as kubectl would.
package stream

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// Document is one object of a stream.
type Document struct {
	// Place locates it: "document 2" or "document 1, item 7".
	Place  string
	Object map[string]any
	// Repeated reports a key that stands twice in one mapping. The last one counts in Object.
	Repeated error
}

// Documents yields the objects of a stream, leaving out empty documents and
// opening Lists. An error ends it, and never repeats a value.
func Documents(text []byte, maxBytes int) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		if err := checkSize(int64(len(text)), maxBytes); err != nil {
			yield(Document{}, err)
			return
		}
		text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
		if err != nil {
			yield(Document{}, err)
			return
		}
		next := parser(text)
		for number := 1; ; number++ {
			place := fmt.Sprintf("document %d", number)
			parsed, err := next()
			switch {
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				yield(Document{}, fmt.Errorf("%s: %w", place, explain(err, text)))
				return
			case parsed.root != nil && !open(parsed.root, Document{Place: place, Repeated: parsed.repeated}, yield):
				return
			}
		}
	}
}

var errTooDeep = fmt.Errorf("nested deeper than the limit of %d levels for an object, %d for a document", limit.ObjectDepth, limit.DocumentDepth)

type parsed struct {
	root     any
	repeated error
}

// parser returns a function that gives the next document, or io.EOF. JSON has a
// parser of its own because YAML's refuses escaped surrogate pairs and long keys.
func parser(text []byte) func() (parsed, error) {
	if values := jsonValues(text); values != nil {
		return func() (parsed, error) {
			if len(values) == 0 {
				return parsed{}, io.EOF
			}
			next := values[0]
			values = values[1:]
			return readJSON(next)
		}
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	reader := newNodeReader(len(text))
	return func() (parsed, error) {
		var node yaml.Node
		if err := decoder.Decode(&node); err != nil {
			return parsed{}, err
		}
		return reader.document(&node)
	}
}

var (
	// An unquoted password that starts with * is read as the name of an anchor.
	anchorName     = regexp.MustCompile(`anchor '.*' referenced`)
	libraryDepth   = regexp.MustCompile(`exceeded max depth of \d+`)
	templateAction = regexp.MustCompile(`(?m)(^|:|-)[ \t]*\{\{`)
)

func explain(err error, text []byte) error {
	message := anchorName.ReplaceAllString(strings.TrimPrefix(err.Error(), "yaml: "), "anchor referenced; quote a string that starts with *")
	message = libraryDepth.ReplaceAllLiteralString(message, errTooDeep.Error())
	if templateAction.Match(text) {
		message += "; this looks like a Helm template, so render it first with helm template"
	}
	return errors.New(message)
}
