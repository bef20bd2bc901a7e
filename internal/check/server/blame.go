package server

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// The server checks an object with its defaults. This file keeps its errors
// from blaming a field that only a default has set.

// isUnwritten reports whether an error finds fault with the value of a field that the user has not set.
func (c *Request) isUnwritten(e locatedError) bool {
	_, written := e.path.In(c.written)
	return !written && e.Type != field.ErrorTypeRequired && e.Type != errorTypeWarning
}

// withoutEchoes drops the errors that a default repeats. A Service port's targetPort
// copies its port, for one, and a Job's labels copy those of its template.
func (c *Request) withoutEchoes(all []locatedError) []locatedError {
	type echo struct{ detail, parent, bad string }
	echoesOf := func(e locatedError) [2]echo {
		return [2]echo{{detail: e.Detail, parent: parentOf(e.path).String()}, {detail: e.Detail, bad: fmt.Sprint(badValue(e.Error))}}
	}
	seen := map[echo]bool{}
	for _, e := range all {
		if echoes := echoesOf(e); !c.isUnwritten(e) {
			seen[echoes[0]], seen[echoes[1]] = true, true
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(e locatedError) bool {
		if !c.isUnwritten(e) {
			return false
		}
		echoes := echoesOf(e)
		repeats := e.Detail != "" && (seen[echoes[0]] || seen[echoes[1]])
		seen[echoes[0]] = true
		return repeats || c.copiesAFault(e, all)
	})
}

// copiesAFault reports whether an unwritten map is at fault, and so is an entry that is written
// in a map beside it. A LimitRange's default copies its max, for one.
func (c *Request) copiesAFault(e locatedError, all []locatedError) bool {
	return isMap(c.shapeAt(e.path)) && slices.ContainsFunc(all[:min(len(all), limit.ShownFaults)], func(other locatedError) bool {
		holder := parentOf(other.path)
		return isMap(c.shapeAt(holder)) && slices.Equal(parentOf(holder), parentOf(e.path)) && !c.isUnwritten(other)
	})
}

// blame returns the path and the message under which an error is shown.
func (c *Request) blame(e locatedError, message string) (value.Path, string) {
	bad := badValue(e.Error)
	switch written, _ := e.path.In(c.written); {
	case c.isUnwritten(e) && bad.IsValid() && !bad.IsZero():
		return c.blameDefault(e.path, message)
	case c.isUnwritten(e):
		return e.path, "is not set: " + message
	case e.Type == field.ErrorTypeRequired && written == int64(0):
		return e.path, message + "; 0 counts as not set"
	case e.Type == field.ErrorTypeInvalid && isQuotedNumber(written, c.shapeAt(e.path)):
		return e.path, message + "; for a number, drop the quotes"
	default:
		return e.path, message
	}
}

// blameDefault moves a fault of a default to the nearest place that is written.
func (c *Request) blameDefault(path value.Path, message string) (value.Path, string) {
	at := path
	for _, written := at.In(c.written); !written; _, written = at.In(c.written) {
		at = parentOf(at)
	}
	if len(at) == len(path) {
		return path, message
	}
	unset := path.With()
	for i := len(at); i < len(path); i++ {
		unset[i].Key = c.printer.Name(c.shapeAt(path[:i]), path[i].Key)
	}
	return at, fmt.Sprintf("%s is not set, which does not work here: %s", unset[len(at):], message)
}

func isQuotedNumber(v any, shape *schema.Shape) bool {
	text, _ := v.(string)
	return shape != nil && shape.Type == schema.TypeIntOrString && text != "" && strings.Trim(text, "0123456789") == ""
}

func parentOf(path value.Path) value.Path { return path[:max(0, len(path)-1)] }

func badValue(err *field.Error) reflect.Value { return reflect.Indirect(reflect.ValueOf(err.BadValue)) }
