package server

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// errorTypeWarning lets a warning travel as a field error.
const errorTypeWarning field.ErrorType = "Warning"

// locatedError is an error or a warning of the server, and where the user wrote its field.
type locatedError struct {
	*field.Error
	// path is where the user wrote the error's field, and rest the part of its name that leads nowhere.
	path value.Path
	rest string
	key  errorKey
}

// errorKey identifies an error across two runs.
type errorKey struct {
	place     string
	errorType field.ErrorType
	ordinal   int
}

var warningPath = regexp.MustCompile(`^([a-zA-Z]+(?:[.\[]\S*)?): `)

// locateAll locates the verdict on an object. It orders the located by path,
// since the server's order changes with that of Go's maps.
func (c *Request) locateAll(verdict kinds.Verdict, object map[string]any) []locatedError {
	all := verdict.Errors
	for _, text := range verdict.Warnings {
		warning := &field.Error{Type: errorTypeWarning, Detail: text}
		if match := warningPath.FindStringSubmatch(text); match != nil {
			warning.Field, warning.Detail = match[1], text[len(match[0]):]
		}
		all = append(all, warning)
	}
	located := make([]locatedError, 0, len(all))
	entries := newEntryFinder(object)
	seen := map[errorKey]int{}
	for _, err := range all {
		path, rest := c.locate(err.Field)
		paths := []value.Path{path}
		if rest == "" && isMap(c.shapeAt(path)) {
			paths = entries.narrow(path, err)
		}
		for _, path := range paths {
			first := errorKey{place: path.String() + rest, errorType: err.Type}
			located = append(located, locatedError{err, path, rest, errorKey{first.place, first.errorType, seen[first]}})
			seen[first]++
		}
	}
	slices.SortStableFunc(located, func(a, b locatedError) int { return a.path.Compare(b.path) })
	return located
}

// text words an error. It may still hold values.
func (c *Request) text(r locatedError) string {
	// A CEL error goes on with the source of its expression.
	detail, _, _ := strings.Cut(r.Detail, "\n |")
	detail = strings.TrimPrefix(strings.TrimSpace(detail), "in body ")
	var verb string
	switch r.Type {
	case field.ErrorTypeRequired:
		if !strings.Contains(detail, "required") {
			verb = "is required"
		}
	case field.ErrorTypeForbidden:
		verb = "is not allowed"
	case field.ErrorTypeNotFound:
		verb = "refers to a name that this object does not define"
	case field.ErrorTypeDuplicate:
		verb = "repeats an earlier entry"
		if list := c.shapeAt(parentOf(r.path)); list != nil && list.Props.XListType != nil {
			detail = "the list needs " + strings.Replace(c.printer.Uniqueness(list), "unique by", "items that are unique by", 1)
		}
	case field.ErrorTypeNotSupported:
		// Kubernetes lists a value as supported even while its gate makes it refuse that value.
		if bad := badValue(r.Error); bad.Kind() == reflect.String && strings.Contains(detail, strconv.Quote(bad.String())) {
			return "is known to Kubernetes, but only allowed behind a feature gate that is off"
		}
		detail = strings.Replace(detail, "supported values:", "must be one of", 1)
	}
	if verb != "" && detail != "" {
		verb += ": "
	}
	return cmp.Or(verb+detail, "is not valid")
}
