package server

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	openapierrors "k8s.io/kube-openapi/pkg/validation/errors"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	openapi "k8s.io/kube-openapi/pkg/validation/validate"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// walker checks each value of a custom resource against its place in the schema.
type walker struct {
	*Request
	path      value.Path
	celBudget int64
}

// state says how far a value can be judged as a whole.
type state struct {
	// partial is set if part of it is unknown.
	partial bool
	// malformed is set after a fault for which the server skips CEL, because
	// rules and their cost estimates count on the schema.
	malformed bool
}

func (w *walker) walk(shape *schema.Shape, v any) state {
	var s state
	descend := func(step value.Step, item any) {
		w.path = append(w.path, step)
		child := state{}
		if inner := shape.Declared(step.Key); inner != nil {
			child = w.walk(inner, item)
		} else {
			child.partial = value.HasUnknown(item)
		}
		w.path = w.path[:len(w.path)-1]
		s = state{s.partial || child.partial, s.malformed || child.malformed}
	}
	switch v := v.(type) {
	case value.Unknown:
		return state{partial: true}
	case map[string]any:
		for _, key := range value.Keys(v) {
			descend(value.Key(key), v[key])
		}
	case []any:
		for i, item := range v {
			descend(value.Index(i), item)
		}
	}
	s.malformed = w.keywords(shape, v, s.partial) || s.malformed
	if !s.malformed && len(shape.Props.XValidations) > 0 {
		w.rules(shape, v, s.partial)
	}
	return s
}

// validators checks one place. Either is nil if it would have nothing to do.
type validators struct {
	// own has the keywords that bear on the value itself; combined has allOf, oneOf, anyOf and not.
	own, combined *openapi.SchemaValidator
}

// validatorKey has the server, since its release decides which formats count.
type validatorKey struct {
	shape  *schema.Shape
	server *release.Server
}

var validatorsOf parallel.Memo[validatorKey, validators]

func newValidators(shape *schema.Shape, server *release.Server) validators {
	own := shape.OwnProps()
	combined := schema.Props{AllOf: own.AllOf, OneOf: own.OneOf, AnyOf: own.AnyOf, Not: own.Not}
	if own.XIntOrString && len(own.AnyOf) > 0 && own.AnyOf[0].Type != "" {
		combined.AnyOf = nil // the decoder has seen to the type
	}
	own.AllOf, own.OneOf, own.AnyOf, own.Not = nil, nil, nil, nil
	// These are for other steps.
	own.Default, own.XValidations, own.XListType, own.XListMapKeys, own.XMapType = nil, nil, nil, nil, nil
	own.XPreserveUnknownFields = nil
	return validators{own: newValidator(&own, server), combined: newValidator(&combined, server)}
}

func newValidator(rules *schema.Props, server *release.Server) *openapi.SchemaValidator {
	if reflect.DeepEqual(rules, &schema.Props{Type: rules.Type}) {
		return nil
	}
	internal, err := schema.Internal(rules)
	if err != nil {
		panic(fmt.Sprintf("server: a schema that has loaded does not convert: %v", err))
	}
	converted := &spec.Schema{}
	if err := validation.ConvertJSONSchemaPropsWithPostProcess(internal, converted, server.StripIgnoredFormat); err != nil {
		panic(fmt.Sprintf("server: a schema that has loaded has no validator: %v", err))
	}
	return openapi.NewSchemaValidator(converted, nil, "", strfmt.Default)
}

// keywords checks the OpenAPI keywords of one place, and reports whether CEL has to be skipped.
func (w *walker) keywords(shape *schema.Shape, v any, partial bool) (malformed bool) {
	server := w.Kind.Server()
	check := validatorsOf.Get(validatorKey{shape, server}, func() validators { return newValidators(shape, server) })
	for _, err := range check.own.Validate(v).Errors {
		failure := &openapierrors.Validation{}
		errors.As(err, &failure)
		switch code := failure.Code(); {
		case code == openapierrors.RequiredFailCode:
			w.report.Refuse(w.path.With(value.Key(strings.TrimPrefix(failure.Name, "."))), fault.MissingField, "is required")
		case partial && !slices.Contains(countCodes, code):
			continue
		default:
			w.report.Refuse(w.path, fault.InvalidValue, w.keywordMessage(shape, code))
		}
		malformed = malformed || slices.Contains(blockingCodes, failure.Code())
	}
	if !partial && !check.combined.Validate(v).IsValid() {
		w.report.Refuse(w.path, fault.InvalidValue, "must have "+strings.Join(w.printer.Combinations(shape, shape.Props), "; "))
	}
	return malformed
}

var (
	// countCodes are the failures that no unknown part can mend. An unknown
	// key may yet turn out null, so too many keys is not among them.
	countCodes = []int32{openapierrors.MinItemsFailCode, openapierrors.MaxItemsFailCode, openapierrors.TooFewPropertiesCode}

	blockingCodes = []int32{
		openapierrors.RequiredFailCode, openapierrors.EnumFailCode, openapierrors.TooLongFailCode,
		openapierrors.MaxItemsFailCode, openapierrors.TooManyPropertiesCode, openapierrors.InvalidTypeCode,
	}
)

// keywordMessage words a failure from the schema alone, since the library's text holds the value.
func (w *walker) keywordMessage(shape *schema.Shape, code int32) string {
	rules, bounds := shape.Props, schema.BoundsOf(shape.Props)
	switch code {
	case openapierrors.EnumFailCode:
		return "must be " + w.printer.Enum(rules)
	case openapierrors.PatternFailCode:
		if rules.Pattern == schema.QuantityPattern {
			return "must be " + schema.QuantityFormat
		}
		return "must match " + rules.Pattern
	case openapierrors.MinFailCode:
		return "must be " + bounds.Minimum
	case openapierrors.MaxFailCode:
		return "must be " + bounds.Maximum
	case openapierrors.MultipleOfFailCode:
		return "must be " + bounds.MultipleOf
	case openapierrors.TooShortFailCode:
		return "must have " + bounds.MinLength
	case openapierrors.TooLongFailCode:
		return "must have " + bounds.MaxLength
	case openapierrors.MinItemsFailCode:
		return "must have " + bounds.MinItems
	case openapierrors.MaxItemsFailCode:
		return "must have " + bounds.MaxItems
	case openapierrors.TooFewPropertiesCode:
		return "must have " + bounds.MinProperties
	case openapierrors.TooManyPropertiesCode:
		return "must have " + bounds.MaxProperties
	case openapierrors.UnallowedPropertyCode:
		return "must have no keys but the declared ones"
	default:
		facts := append([]string{w.printer.Type(shape)}, w.printer.Constraints(&schema.Field{Shape: shape})...)
		return "must be a valid " + strings.Join(facts, ", ")
	}
}
