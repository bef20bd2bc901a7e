package validate

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// stands reports whether a remark holds whatever the unknown values turn out to
// be. The server's code saw the object without them, so it may miss them, or
// apply a default in their place and then judge other fields by that.
func (c *checker) stands(remark *field.Error, path value.Path) bool {
	v, written := path.In(c.request)
	switch {
	case value.IsUnknown(v):
		return false
	case !c.pending:
		// Anything unknown here has been reported already.
		return c.whollyKnown(path)
	case !written || value.IsZero(v) || !judgesOneValue(remark):
		// A zero value is replaced by a default, which may be a copy of an unknown one.
		return false
	case remark.Type == field.ErrorTypeNotSupported && len(path) > 0 && !isEnumerated(c.shapeAt(path)):
		// What such a field allows may hang on the field beside it.
		return c.whollyKnown(path[:len(path)-1])
	default:
		// An unknown item of a list of strings was seen as "".
		text, isText := remark.BadValue.(string)
		return c.whollyKnown(path) || isText && text != ""
	}
}

// whollyKnown remembers its answers, as a large value may draw a remark for each of its parts.
func (c *checker) whollyKnown(path value.Path) bool {
	return c.known.Get(path.String(), func() bool {
		v, _ := path.In(c.request)
		return !value.HasUnknown(v)
	})
}

func isEnumerated(shape *kind.Shape) bool { return shape != nil && shape.Enumerated }

// stringChecks are the library's checks of a string on its own. They serve here
// only to recognise their own messages.
var stringChecks = []func(string) []string{
	validation.IsDNS1123Label, validation.IsDNS1123Subdomain, validation.IsDNS1035Label,
	validation.IsWildcardDNS1123Subdomain, validation.IsValidPortName, validation.IsValidPercent,
	validation.IsConfigMapKey, validation.IsEnvVarName, validation.IsRelaxedEnvVarName, validation.IsHTTPHeaderName,
	content.IsLabelKey, content.IsLabelValue, content.IsPathSegmentName,
}

// judgesOneValue reports whether a remark is about a value on its own.
func judgesOneValue(remark *field.Error) bool {
	switch {
	case remark.Type == field.ErrorTypeNotSupported || remark.Type == field.ErrorTypeTooLong:
		return true
	case remark.Type != field.ErrorTypeInvalid:
		return false
	case remark.Origin == "minimum" || remark.Origin == "maximum" || strings.HasPrefix(remark.Origin, "format="):
		return true
	case remark.Detail == apivalidation.IsNegativeErrorMsg:
		return true
	}
	switch bad := reflect.Indirect(reflect.ValueOf(remark.BadValue)); {
	case bad.Kind() == reflect.String:
		return slices.ContainsFunc(stringChecks, func(check func(string) []string) bool {
			return slices.Contains(check(bad.String()), remark.Detail)
		})
	case bad.CanInt():
		return slices.Contains(slices.Concat(validation.IsValidPortNum(int(bad.Int())), validation.IsValidUserID(bad.Int())), remark.Detail)
	default:
		return false
	}
}
