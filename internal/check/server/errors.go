package validate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// errorTypeWarning lets a warning travel as a field error.
const errorTypeWarning field.ErrorType = "Warning"

// remark is an error or a warning of the server.
type remark struct {
	*field.Error
	// path is where the user wrote the error's field, and rest the part of its name that leads nowhere.
	path  value.Path
	rest  string
	topic topic
}

// topic identifies a remark across two runs.
type topic struct {
	place   string
	sort    field.ErrorType
	ordinal int
}

var warningPath = regexp.MustCompile(`^([a-zA-Z]+(?:[.\[]\S*)?): `)

// remarksOf locates the verdict on an object. It orders the remarks by path,
// since the server's order changes with that of Go's maps.
func (c *checker) remarksOf(verdict builtin.Verdict, object map[string]any) []remark {
	all := verdict.Errors
	for _, text := range verdict.Warnings {
		warning := &field.Error{Type: errorTypeWarning, Detail: text}
		if match := warningPath.FindStringSubmatch(text); match != nil {
			warning.Field, warning.Detail = match[1], text[len(match[0]):]
		}
		all = append(all, warning)
	}
	remarks := make([]remark, 0, len(all))
	entries := newEntryFinder(object)
	seen := map[topic]int{}
	for _, err := range all {
		path, rest := c.locate(err.Field)
		paths := []value.Path{path}
		if rest == "" && isMap(c.shapeAt(path)) {
			paths = entries.narrow(path, err)
		}
		for _, path := range paths {
			first := topic{place: path.String() + rest, sort: err.Type}
			remarks = append(remarks, remark{err, path, rest, topic{first.place, first.sort, seen[first]}})
			seen[first]++
		}
	}
	slices.SortStableFunc(remarks, func(a, b remark) int { return a.path.Compare(b.path) })
	return remarks
}

// text words a remark. It may still hold values.
func (c *checker) text(r remark) string {
	// A CEL error goes on with the source of its expression.
	detail, _, _ := strings.Cut(r.Detail, "\n |")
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
		if list := c.shapeAt(r.path[:max(0, len(r.path)-1)]); list != nil && list.Rules.XListType != nil {
			detail = "the list needs " + strings.Replace(c.words.Uniqueness(list), "unique by", "items that are unique by", 1)
		}
	case field.ErrorTypeNotSupported:
		detail = strings.Replace(detail, "supported values:", "must be one of", 1)
	}
	if verb != "" && detail != "" {
		verb += ": "
	}
	return cmp.Or(verb+detail, "is not valid")
}
