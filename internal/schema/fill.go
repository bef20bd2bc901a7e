package schema

import (
	"fmt"
	"maps"
	"math"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

// Fill puts a JSON value into the generated struct, or the part of one, that into
// points to. An unknown value leaves its place empty. Free-form values are not copied.
//
// Unlike encoding/json, it keeps undeclared keys, nulls, and the integers in free-form values.
func Fill(v, into any) error {
	return fill(v, reflect.ValueOf(into).Elem(), nil)
}

var (
	objectMetaType  = reflect.TypeFor[metav1.ObjectMeta]()
	intOrStringType = reflect.TypeFor[typed.IntOrString]()
)

func isIntOrString(t reflect.Type) bool {
	return t == intOrStringType || t == reflect.TypeFor[typed.Quantity]()
}

func fill(v any, into reflect.Value, at value.Path) error {
	t := into.Type()
	switch {
	case v == nil && IsNullable(t):
		into.FieldByName("Null").SetBool(true)
		return nil
	case v == nil || value.IsUnknown(v):
		return nil
	case IsNullable(t):
		return fill(v, into.FieldByName("Value"), at)
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		return fill(v, into.Elem(), at)
	case t.Kind() == reflect.Interface:
		into.Set(reflect.ValueOf(v))
		return nil
	case isIntOrString(t):
		if _, isText := v.(string); isText {
			into.FieldByName("IsText").SetBool(true)
			return fill(v, into.FieldByName("Text"), at)
		}
		return fill(v, into.FieldByName("Int"), at)
	}
	switch v := v.(type) {
	case map[string]any:
		return fillObject(v, into, at)
	case []any:
		return fillList(v, into, at)
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < math.MaxInt64 {
			return fillScalar(int64(v), into, at)
		}
	}
	return fillScalar(value.AsParsed(v), into, at)
}

func fillScalar(v any, into reflect.Value, at value.Path) error {
	given := reflect.ValueOf(v)
	isNumber := given.CanInt() && (into.CanFloat() || into.CanInt() && !into.OverflowInt(given.Int()))
	if given.Kind() != into.Kind() && !isNumber {
		return cannotHold(into, at)
	}
	into.Set(given.Convert(into.Type()))
	return nil
}

func fillList(items []any, into reflect.Value, at value.Path) error {
	if into.Kind() != reflect.Slice {
		return cannotHold(into, at)
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if err := fill(item, into.Index(i), at.With(value.Index(i))); err != nil {
			return err
		}
	}
	return nil
}

func fillObject(object map[string]any, into reflect.Value, at value.Path) error {
	switch {
	case into.Type() == objectMetaType:
		if runtime.DefaultUnstructuredConverter.FromUnstructured(value.Known(object), into.Addr().Interface()) != nil {
			return cannotHold(into, at)
		}
	case into.Kind() == reflect.Struct:
		return fillStruct(object, into, at)
	case into.Kind() == reflect.Map:
		into.Set(reflect.MakeMapWithSize(into.Type(), len(object)))
		for key, member := range object {
			entry := reflect.New(into.Type().Elem()).Elem()
			if err := fill(member, entry, at.With(value.Key(key))); err != nil {
				return err
			}
			into.SetMapIndex(reflect.ValueOf(key), entry)
		}
	default:
		return cannotHold(into, at)
	}
	return nil
}

func fillStruct(object map[string]any, into reflect.Value, at value.Path) error {
	rest := maps.Clone(object)
	layout := layoutOf(into.Type())
	for _, member := range layout.members {
		if v, found := object[member.key]; found {
			if err := fill(v, into.FieldByIndex(member.index), at.With(value.Key(member.key))); err != nil {
				return err
			}
			delete(rest, member.key)
		}
	}
	switch {
	case len(rest) == 0:
	case layout.otherKeys != nil:
		into.FieldByIndex(layout.otherKeys).Set(reflect.ValueOf(typed.Object(rest)))
	case value.Contains(rest, func(leaf any) bool { return !value.IsUnknown(leaf) }):
		return fmt.Errorf("%s: the Go type %s has no such field", at.With(value.Key(value.Keys(rest)[0])), into.Type())
	}
	return nil
}

func cannotHold(into reflect.Value, at value.Path) error {
	return fmt.Errorf("%s: the Go type %s cannot hold this value", at, into.Type())
}
