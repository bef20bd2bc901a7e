package stream

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	yamlv2 "go.yaml.in/yaml/v2"
	"go.yaml.in/yaml/v3"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// ErrNotObject is the cause for a document that is no mapping.
var ErrNotObject = errors.New("not a Kubernetes object, which is a mapping with apiVersion and kind")

// ErrTag is the cause for a value under a tag of another program's, such as !Ref.
var ErrTag = errors.New("the value has no meaning in JSON under its YAML tag; a string that starts with ! needs quotes")

var errTooDeep = fmt.Errorf("nested deeper than the limit of %d levels for an object, %d for a document", limit.ObjectDepth, limit.DocumentDepth)

// Error is a fault of a text. It never repeats a value.
type Error struct {
	// Place is that of the document, and Position that in the text. Either may be unknown.
	Place    string
	Position fault.Position
	Cause    error
}

func (e *Error) Error() string {
	text := e.Cause.Error()
	if e.Position.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Position.Line, text)
	}
	if e.Place != "" {
		text = e.Place + ": " + text
	}
	return text
}

func (e *Error) Unwrap() error { return e.Cause }

func errorAt(node *yaml.Node, cause error) *Error {
	return &Error{Position: positionOf(node), Cause: cause}
}

var (
	libraryLine = regexp.MustCompile(`^line (\d+): `)
	// An unquoted password that starts with * is read as the name of an anchor.
	anchorName     = regexp.MustCompile(`anchor '(.*)' referenced`)
	misaligned     = regexp.MustCompile(`^did not find expected (key|'-' indicator)$`)
	libraryDepth   = regexp.MustCompile(`exceeded max depth of \d+`)
	templateAction = regexp.MustCompile(`(?m)(^|:|-)[ \t]*\{\{`)
)

// explain places an error, of ours or of the YAML library, in its document.
func explain(err error, place string, text []byte) *Error {
	var located *Error
	if !errors.As(err, &located) {
		located = fromLibrary(err, text)
	}
	located.Place = place
	if templateAction.Match(text) {
		located.Cause = fmt.Errorf("%w; this looks like a Helm template, so render it first with helm template", located.Cause)
	}
	return located
}

func fromLibrary(err error, text []byte) *Error {
	line, message := cutLine(err)
	located := &Error{Position: fault.Position{Line: line}}
	if misaligned.MatchString(message) {
		// For these, unlike faults of single characters, that parser counts from 0.
		located.Position.Line, message = lineForKubectl(text)+1, message+"; check the indentation and the quotes in this line and above it"
	} else if strings.HasPrefix(message, "found a tab character") {
		located.Position.Line = lineForKubectl(text)
	}
	if match := anchorName.FindStringSubmatch(message); match != nil {
		located.Position = positionOfAlias(match[1], text)
	}
	message = anchorName.ReplaceAllString(message, "anchor referenced; quote a string that starts with *")
	located.Cause = errors.New(libraryDepth.ReplaceAllLiteralString(message, errTooDeep.Error()))
	return located
}

func cutLine(err error) (line int, message string) {
	message = strings.TrimPrefix(err.Error(), "yaml: ")
	if match := libraryLine.FindStringSubmatch(message); match != nil {
		line, _ = strconv.Atoi(match[1])
		message = message[len(match[0]):]
	}
	return line, message
}

// lineForKubectl returns the line at which kubectl's parser stops. Ours names
// the start of the mapping or the text around it, which may be far away.
func lineForKubectl(text []byte) int {
	decoder := yamlv2.NewDecoder(bytes.NewReader(text))
	for {
		if err := decoder.Decode(&unread{}); err != nil {
			line, _ := cutLine(err)
			return line
		}
	}
}

// unread takes any document and keeps nothing.
type unread struct{}

func (unread) UnmarshalYAML(func(any) error) error { return nil }

// positionOfAlias finds the first use of an anchor's name as a value, since the library gives no line for it.
func positionOfAlias(name string, text []byte) fault.Position {
	alias := regexp.MustCompile(`(?m)(?:^|[:\[{,-])[ \t]*(\*` + regexp.QuoteMeta(name) + `)(?:[^\w-]|$)`)
	match := alias.FindSubmatchIndex(text)
	if match == nil {
		return fault.Position{}
	}
	c := newCursor(text)
	return c.moveTo(match[2])
}
