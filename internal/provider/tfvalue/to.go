package tfvalue

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Encode returns a value with the types that yamldecode would give it.
//
// shape, which may be nil, gives unknown values their types. Inside a list or a
// map, kubernetes_manifest cannot plan one whose type is open too (a nested
// list or object, or an integer-or-string), so that list or map is unknown as a whole.
func Encode(v any, shape *schema.Shape) tftypes.Value {
	result, _ := convert(v, shape)
	return result
}

var unknown = tftypes.NewValue(tftypes.DynamicPseudoType, tftypes.UnknownValue)

// convert also reports whether the result holds an unknown value of open type, outside free-form values.
func convert(v any, shape *schema.Shape) (result tftypes.Value, open bool) {
	switch v := v.(type) {
	case map[string]any:
		members := make(map[string]tftypes.Value, len(v))
		for key, item := range v {
			member, memberOpen := convert(item, shape.Child(key))
			members[key], open = member, open || memberOpen
		}
		if open && shape.Type == schema.TypeMap {
			return unknown, true
		}
		return Object(members), open
	case []any:
		items, types := make([]tftypes.Value, len(v)), make([]tftypes.Type, len(v))
		for i, item := range v {
			if items[i], open = convert(item, shape.Item()); open {
				return unknown, true
			}
			types[i] = items[i].Type()
		}
		return tftypes.NewValue(tftypes.Tuple{ElementTypes: types}, items), false
	case value.Unknown:
		return unknownOf(shape)
	default:
		return scalar(v), false
	}
}

func unknownOf(shape *schema.Shape) (result tftypes.Value, open bool) {
	switch {
	case shape == nil || shape.Untyped():
		return unknown, false
	case shape.Type == schema.TypeQuantity:
		return tftypes.NewValue(tftypes.String, tftypes.UnknownValue), false
	default:
		t := Type(shape.Type)
		return tftypes.NewValue(t, tftypes.UnknownValue), t.Is(tftypes.DynamicPseudoType)
	}
}

func scalar(v any) tftypes.Value {
	switch v := v.(type) {
	case string:
		return tftypes.NewValue(tftypes.String, v)
	case bool:
		return tftypes.NewValue(tftypes.Bool, v)
	case int64:
		return tftypes.NewValue(tftypes.Number, new(big.Float).SetInt64(v))
	case uint64:
		return tftypes.NewValue(tftypes.Number, new(big.Float).SetUint64(v))
	case float64:
		return tftypes.NewValue(tftypes.Number, value.ToBig(v))
	default:
		return tftypes.NewValue(tftypes.DynamicPseudoType, nil)
	}
}

// Object returns the object of some members.
func Object(members map[string]tftypes.Value) tftypes.Value {
	types := make(map[string]tftypes.Type, len(members))
	for key, member := range members {
		types[key] = member.Type()
	}
	return tftypes.NewValue(tftypes.Object{AttributeTypes: types}, members)
}

// Type returns the primitive type of a scalar, and the dynamic type for all else.
func Type(t schema.Type) tftypes.Type {
	switch t {
	case schema.TypeString:
		return tftypes.String
	case schema.TypeInteger, schema.TypeNumber:
		return tftypes.Number
	case schema.TypeBoolean:
		return tftypes.Bool
	default:
		return tftypes.DynamicPseudoType
	}
}
