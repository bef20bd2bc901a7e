// Package value holds Kubernetes objects as JSON values, and paths into them.
//
// A value is nil, a bool, a string, an int64, a uint64 above the range of
// int64, a float64, a []any, a map[string]any, or an [Unknown]. Input that has
// not been decoded yet may also hold a *big.Float or a [Literal].
package value

import (
	"encoding/json"
	"errors"
	"iter"
	"maps"
	"math/big"
	"slices"
)

// Unknown stands for a value that the checks must not judge.
type Unknown struct {
	// Refused is set where the value was given but has been reported already.
	// Otherwise Terraform does not know the value yet.
	Refused bool
	// Written is set for a string with a variable, which is filled in after it has been rendered.
	Written string
}

// Literal is a number or a boolean whose text, such as 1.30, 0755 or yes, would
// be lost if it were turned back into a string.
type Literal struct {
	Value any
}

// MarshalJSON writes the number or boolean.
func (l Literal) MarshalJSON() ([]byte, error) {
	if number, ok := l.Value.(*big.Float); ok {
		nearest, _ := number.Float64()
		if nearest == 0 && number.Sign() != 0 {
			return nil, errors.New("a number is too near to zero for JSON")
		}
		return json.Marshal(nearest)
	}
	return json.Marshal(l.Value)
}

// IsUnknown reports whether v itself is unknown.
func IsUnknown(v any) bool {
	_, ok := v.(Unknown)
	return ok
}

// HasUnknown reports whether any part of v is unknown.
func HasUnknown(v any) bool {
	return Contains(v, IsUnknown)
}

// HasLeaf reports whether v holds anything but nulls and empty lists and objects.
func HasLeaf(v any) bool {
	return Contains(v, func(leaf any) bool { return leaf != nil })
}

// Contains reports whether match holds for a leaf of v.
func Contains(v any, match func(leaf any) bool) bool {
	switch v := v.(type) {
	case map[string]any:
		for _, item := range v {
			if Contains(item, match) {
				return true
			}
		}
		return false
	case []any:
		return slices.ContainsFunc(v, func(item any) bool { return Contains(item, match) })
	default:
		return match(v)
	}
}

// Members yields the items of a list, or the values of an object in any order.
func Members(v any) iter.Seq[any] {
	if object, ok := v.(map[string]any); ok {
		return maps.Values(object)
	}
	items, _ := v.([]any)
	return slices.Values(items)
}

// MapObject copies an object, passing each leaf through change. A leaf that
// change does not keep is left out of its object, or becomes null in its list.
func MapObject(object map[string]any, change func(leaf any) (changed any, keep bool)) map[string]any {
	copied := make(map[string]any, len(object))
	for key, item := range object {
		if changed, keep := mapLeaves(item, change); keep {
			copied[key] = changed
		}
	}
	return copied
}

func mapLeaves(v any, change func(any) (any, bool)) (any, bool) {
	switch v := v.(type) {
	case map[string]any:
		return MapObject(v, change), true
	case []any:
		copied := make([]any, len(v))
		for i, item := range v {
			if changed, keep := mapLeaves(item, change); keep {
				copied[i] = changed
			}
		}
		return copied, true
	default:
		return change(v)
	}
}

// Known copies the known part of an object, as the API server would parse it.
func Known(object map[string]any) map[string]any {
	return MapObject(object, func(leaf any) (any, bool) { return AsParsed(leaf), !IsUnknown(leaf) })
}

// AsParsed returns a leaf as the API server's JSON parser gives it, which reads
// an integer past int64 as a float.
func AsParsed(leaf any) any {
	if large, ok := leaf.(uint64); ok {
		return float64(large)
	}
	return leaf
}

// Keys returns the keys of an object in order.
func Keys(object map[string]any) []string {
	keys := slices.AppendSeq(make([]string, 0, len(object)), maps.Keys(object))
	slices.Sort(keys)
	return keys
}

// String returns the string under a chain of keys, or "" if there is none.
func String(object map[string]any, keys ...string) string {
	var v any = object
	for _, key := range keys {
		v, _ = Key(key).In(v)
	}
	text, _ := v.(string)
	return text
}

// IsZero reports whether v is null, or the zero or empty value of its type.
func IsZero(v any) bool {
	switch v := v.(type) {
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	default:
		return v == nil || v == "" || v == false || v == int64(0) || v == 0.0
	}
}
