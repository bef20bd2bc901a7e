package server

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// isCertain reports whether an error holds whatever the unknown values turn out to
// be. The server's code saw the object without them, so it may miss them, or
// apply a default in their place and then judge other fields by that.
func (c *Request) isCertain(e locatedError) bool {
	err, path := e.Error, e.path
	v, written := path.In(c.Object)
	switch {
	case value.IsUnknown(v):
		// The key of an entry is known, though its value is not.
		return err.Type == field.ErrorTypeInvalid && err.BadValue == path[len(path)-1].Key && isMap(c.shapeAt(parentOf(path)))
	case !c.pending:
		// Anything unknown here is inert, or has been reported already.
		lacksEntry := err.Type == field.ErrorTypeRequired && e.rest != "" && isMap(c.shapeAt(path))
		return lacksEntry || c.whollyKnown(path)
	case !written || value.IsZero(v) || !judgesOneValue(err):
		// A zero value is replaced by a default, which may be a copy of an unknown one.
		return false
	case err.Type == field.ErrorTypeNotSupported && len(path) > 0 && !isEnumerated(c.shapeAt(path)):
		// What such a field allows may hang on the field beside it.
		return c.whollyKnown(path[:len(path)-1])
	default:
		// An unknown item of a list of strings was seen as "".
		text, isText := err.BadValue.(string)
		return c.whollyKnown(path) || isText && text != ""
	}
}

// whollyKnown remembers its answers, as a large value may draw an error for each of its parts.
func (c *Request) whollyKnown(path value.Path) bool {
	return c.known.Get(path.String(), func() bool {
		v, _ := path.In(c.Object)
		return !value.HasUnknown(v)
	})
}

func isEnumerated(shape *schema.Shape) bool { return shape != nil && shape.Enumerated }

// stringChecks are the library's checks of a string on its own. They serve here
// only to recognise their own messages.
var stringChecks = []func(string) []string{
	validation.IsDNS1123Label, validation.IsDNS1123Subdomain, validation.IsDNS1035Label,
	validation.IsWildcardDNS1123Subdomain, validation.IsValidPortName, validation.IsValidPercent,
	validation.IsConfigMapKey, validation.IsEnvVarName, validation.IsRelaxedEnvVarName, validation.IsHTTPHeaderName,
	content.IsLabelKey, content.IsLabelValue, content.IsPathSegmentName,
}

// judgesOneValue reports whether an error is about a value on its own.
func judgesOneValue(err *field.Error) bool {
	switch {
	case err.Type == field.ErrorTypeNotSupported || err.Type == field.ErrorTypeTooLong:
		return true
	case err.Type != field.ErrorTypeInvalid:
		return false
	case err.Origin == "minimum" || err.Origin == "maximum" || strings.HasPrefix(err.Origin, "format="):
		return true
	case err.Detail == apivalidation.IsNegativeErrorMsg:
		return true
	}
	switch bad := badValue(err); {
	case bad.Kind() == reflect.String:
		return slices.ContainsFunc(stringChecks, func(check func(string) []string) bool {
			return slices.Contains(check(bad.String()), err.Detail)
		})
	case bad.CanInt():
		return slices.Contains(slices.Concat(validation.IsValidPortNum(int(bad.Int())), validation.IsValidUserID(bad.Int())), err.Detail)
	default:
		return false
	}
}

// wholeSelf matches a rule that uses its object other than by naming a field.
var wholeSelf = regexp.MustCompile(`\bself\b(?:[^.]|$)`)

// certainFailures keeps the failures of the CEL rules that name no field of an object with an unknown value in it.
func certainFailures(failures field.ErrorList, rules []schema.Rule, object map[string]any) field.ErrorList {
	mayRead := func(rule schema.Rule) bool {
		return wholeSelf.MatchString(rule.Rule) || slices.ContainsFunc(identifier.FindAllString(rule.Rule, -1), func(word string) bool {
			name, _ := apiservercel.Unescape(word) // what does not unescape is no field
			return value.HasUnknown(object[name])
		})
	}
	return slices.DeleteFunc(failures, func(failure *field.Error) bool {
		// A failure is known only by its message, which rules may share.
		its := slices.DeleteFunc(slices.Clone(rules), func(rule schema.Rule) bool { return rule.Message != failure.Detail })
		return len(its) == 0 || slices.ContainsFunc(its, mayRead)
	})
}
