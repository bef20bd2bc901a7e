package stream

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

var listKind = regexp.MustCompile(`kind["']?\s*:\s*["']?\w*List\b`)

// CheckObjectSizes refuses, without parsing it, a document that is far too large to
// be one object. Parsing would take forty times its size in memory.
func CheckObjectSizes(text []byte) error {
	if len(text) <= limit.DocumentBytes {
		return nil
	}
	documents := jsonValues(text)
	if documents == nil {
		documents = bytes.SplitAfter(text, []byte("\n---"))
	}
	line := 1
	for _, document := range documents {
		if len(document) > limit.DocumentBytes && contentSize(document) > limit.DocumentBytes && !listKind.Match(document) {
			return &Error{
				Position: fault.Position{Line: line, Column: 1},
				Cause:    fmt.Errorf("the object passes the limit of %d MiB as JSON, the most that the API server takes", limit.ObjectBytes/limit.MiB),
			}
		}
		line += bytes.Count(document, []byte("\n"))
	}
	return nil
}

// contentSize leaves out indentation and lines of comment.
func contentSize(document []byte) (size int) {
	for line := range bytes.Lines(document) {
		if line = bytes.TrimSpace(line); !bytes.HasPrefix(line, []byte("#")) {
			size += len(line)
		}
	}
	return size
}
