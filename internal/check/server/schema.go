package validate

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	openapierrors "k8s.io/kube-openapi/pkg/validation/errors"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	openapi "k8s.io/kube-openapi/pkg/validation/validate"

	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/memo"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// walker checks each value of a custom resource against its place in the schema.
type walker struct {
	*checker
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

func (w *walker) walk(shape *kind.Shape, v any) state {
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
	if s == (state{}) && len(shape.Rules.XValidations) > 0 {
		w.rules(shape, v)
	}
	return s
}

// validators checks one place. Either is nil if it would have nothing to do.
type validators struct {
	// own has the keywords that bear on the value itself; combined has allOf, oneOf, anyOf and not.
	own, combined *openapi.SchemaValidator
}

var validatorsOf memo.Map[*kind.Shape, validators]

func newValidators(shape *kind.Shape) validators {
	own := shape.OwnRules()
	combined := kind.Rules{AllOf: own.AllOf, OneOf: own.OneOf, AnyOf: own.AnyOf, Not: own.Not}
	if own.XIntOrString && len(own.AnyOf) > 0 && own.AnyOf[0].Type != "" {
		combined.AnyOf = nil // the decoder has seen to the type
	}
	own.AllOf, own.OneOf, own.AnyOf, own.Not = nil, nil, nil, nil
	// These are for other steps.
	own.Default, own.XValidations, own.XListType, own.XListMapKeys, own.XMapType = nil, nil, nil, nil, nil
	own.XPreserveUnknownFields = nil
	return validators{own: newValidator(&own), combined: newValidator(&combined)}
}

func newValidator(rules *kind.Rules) *openapi.SchemaValidator {
	if reflect.DeepEqual(rules, &kind.Rules{Type: rules.Type}) {
		return nil
	}
	internal, err := kind.Internal(rules)
	if err != nil {
		panic(fmt.Sprintf("validate: a schema that has loaded does not convert: %v", err))
	}
	_, schema, err := validation.NewSchemaValidator(internal)
	if err != nil {
		panic(fmt.Sprintf("validate: a schema that has loaded has no validator: %v", err))
	}
	return openapi.NewSchemaValidator(schema, nil, "", strfmt.Default)
}

// keywords checks the OpenAPI keywords of one place, and reports whether CEL has to be skipped.
func (w *walker) keywords(shape *kind.Shape, v any, partial bool) (malformed bool) {
	check := validatorsOf.Get(shape, func() validators { return newValidators(shape) })
	for _, err := range check.own.Validate(v).Errors {
		failure := &openapierrors.Validation{}
		errors.As(err, &failure)
		switch code := failure.Code(); {
		case code == openapierrors.RequiredFailCode:
			w.refuse(w.path.With(value.Key(strings.TrimPrefix(failure.Name, "."))), fault.MissingField, "is required")
		case partial && !slices.Contains(countCodes, code):
			continue
		default:
			w.refuse(w.path, fault.InvalidValue, w.keywordMessage(shape, code))
		}
		malformed = malformed || slices.Contains(blockingCodes, failure.Code())
	}
	if !partial && !check.combined.Validate(v).IsValid() {
		w.refuse(w.path, fault.InvalidValue, "must have "+strings.Join(w.words.Combinations(shape, shape.Rules), "; "))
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
func (w *walker) keywordMessage(shape *kind.Shape, code int32) string {
	rules, bounds := shape.Rules, kind.BoundsOf(shape.Rules)
	switch code {
	case openapierrors.EnumFailCode:
		return "must be " + w.words.Enum(rules)
	case openapierrors.PatternFailCode:
		if rules.Pattern == kind.QuantityPattern {
			return "must be " + kind.QuantityWords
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
		facts := append([]string{w.words.Type(shape)}, w.words.Constraints(&kind.Field{Shape: shape})...)
		return "must be a valid " + strings.Join(facts, ", ")
	}
}
