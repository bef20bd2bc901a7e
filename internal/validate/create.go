package validate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// errorTypeWarning lets a warning travel as a field error.
const errorTypeWarning field.ErrorType = "Warning"

// topic identifies a remark of the server across two runs.
type topic struct {
	field   string
	sort    field.ErrorType
	ordinal int
}

type remark struct {
	*field.Error
	topic topic
	// path and rest are what [checker.locate] makes of the error's field.
	path value.Path
	rest string
}

var warningPath = regexp.MustCompile(`^([a-zA-Z]+(?:[.\[]\S*)?): `)

func (c *checker) remarksOf(verdict builtin.Verdict) []remark {
	all := verdict.Errors
	for _, text := range verdict.Warnings {
		warning := &field.Error{Type: errorTypeWarning, Detail: text}
		if match := warningPath.FindStringSubmatch(text); match != nil {
			warning.Field, warning.Detail = match[1], text[len(match[0]):]
		}
		all = append(all, warning)
	}
	remarks := make([]remark, len(all))
	seen := map[topic]int{}
	for i, err := range all {
		first := topic{field: err.Field, sort: err.Type}
		path, rest := c.locate(err.Field)
		remarks[i] = remark{err, topic{err.Field, err.Type, seen[first]}, path, rest}
		seen[first]++
	}
	return remarks
}

// create reports the server's verdict on the known part of the request.
func (c *checker) create(run func(known map[string]any) builtin.Verdict) {
	remarks := c.remarksOf(run(value.Known(c.request)))
	standing := slices.DeleteFunc(slices.Clone(remarks), func(r remark) bool { return !c.stands(r.Error, r.path) })
	if len(standing) == 0 {
		return
	}
	scrubber := newScrubber(c.request)
	// The same run on disguised values shows which words are the library's own.
	counterparts := sync.OnceValue(func() map[topic]string {
		var texts []string
		for _, r := range remarks {
			texts = append(texts, c.text(r))
		}
		byTopic := map[topic]string{}
		for _, r := range c.remarksOf(run(scrubber.disguise(texts))) {
			byTopic[r.topic] = c.text(r)
		}
		return byTopic
	})
	reported := map[string]bool{}
	for _, r := range standing {
		text := c.text(r)
		key := r.path.String() + r.rest + text
		if reported[key] {
			continue
		}
		reported[key] = true
		list, summary := &c.Errors, fault.InvalidValue
		switch r.Type {
		case errorTypeWarning:
			list, summary = &c.Warnings, "Kubernetes warning"
		case field.ErrorTypeRequired:
			summary = fault.MissingField
		}
		list.Add(func() fault.Fault {
			if scrubber.suspects(text) {
				text = scrubber.scrub(text, counterparts()[r.topic])
			}
			return fault.Fault{Path: r.path, Summary: summary, Message: strings.TrimSpace(scrubber.scrubName(r.rest) + " " + text)}
		})
	}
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

func (c *checker) shapeAt(path value.Path) *kind.Shape {
	shape := c.input
	for _, step := range path {
		shape = shape.Child(step.Key)
	}
	return shape
}
