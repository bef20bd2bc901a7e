// Package stream reads the documents of a YAML or JSON file.
//
// Values are read as kubectl reads them. Keys are read as they are written,
// which kubectl does not always do; [Document.Ambiguous] lists where.
package stream

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
)

// Document is one object of a stream.
type Document struct {
	// Place locates it: "document 2" or "document 1, item 7".
	Place  string
	Object map[string]any
	// Other is the value of a document that is no mapping, which comes with [ErrNotObject].
	Other any
	// Repeated lists the keys that stand twice in one mapping. The last one counts in Object.
	Repeated []fault.Fault
	// Ambiguous lists the keys for which kubectl would send something other than Object has.
	Ambiguous []fault.Fault

	node *yaml.Node
}

// RepeatedErr returns the first repeated key as an error, or nil.
func (d Document) RepeatedErr() error {
	if len(d.Repeated) == 0 {
		return nil
	}
	return &Error{Position: d.Repeated[0].Position, Cause: errors.New(d.Repeated[0].String())}
}

// Documents yields the objects of a stream, leaving out empty documents and
// opening Lists. Its errors are of the type [Error], and any but [ErrNotObject] ends it.
func Documents(text []byte, maxBytes int) iter.Seq2[Document, error] {
	return documents(text, maxBytes, false)
}

// KustomizeDocuments is [Documents] for a text that kustomize reads before the cluster gets it.
func KustomizeDocuments(text []byte, maxBytes int) iter.Seq2[Document, error] {
	return documents(text, maxBytes, true)
}

func documents(text []byte, maxBytes int, byKustomize bool) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		text, err := asUTF8(text, maxBytes)
		if err != nil {
			yield(Document{}, &Error{Cause: err})
			return
		}
		next, reader := parser(text), newNodeReader(text, byKustomize)
		for number := 1; ; number++ {
			node, err := next()
			if errors.Is(err, io.EOF) {
				return
			}
			document := Document{Place: fmt.Sprintf("document %d", number), node: node}
			var root any
			if err == nil {
				root, err = reader.document(&document)
			}
			if err != nil {
				yield(Document{}, explain(err, document.Place, text))
				return
			}
			if root != nil && !open(root, document, yield) {
				return
			}
		}
	}
}

const byteOrderMark = "\ufeff"

// joinedMark is the byte order mark of a file that was appended to another.
var joinedMark = regexp.MustCompile("(?m)^" + byteOrderMark)

func asUTF8(text []byte, maxBytes int) ([]byte, error) {
	if err := checkSize(int64(len(text)), maxBytes); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if bytes.Contains(text, []byte(byteOrderMark)) {
		text = joinedMark.ReplaceAll(text, nil)
	}
	return text, err
}

// parser returns a function that gives the root of the next document, or io.EOF. JSON
// has a parser of its own because YAML's refuses escaped surrogate pairs and long keys.
func parser(text []byte) func() (*yaml.Node, error) {
	if jsonValues(text) != nil {
		return newJSONParser(text).value
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	return func() (*yaml.Node, error) {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return nil, err
		}
		return document.Content[0], nil
	}
}
