package render

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// Terraform returns a value with the types that yamldecode would give it.
// shape, which may be nil, gives unknown values their types.
func Terraform(v any, shape *kind.Shape) tftypes.Value {
	switch v := v.(type) {
	case map[string]any:
		members := make(map[string]tftypes.Value, len(v))
		for key, item := range v {
			members[key] = Terraform(item, shape.Child(key))
		}
		return TerraformObject(members)
	case []any:
		items, types := make([]tftypes.Value, len(v)), make([]tftypes.Type, len(v))
		for i, item := range v {
			items[i] = Terraform(item, shape.Child(""))
			types[i] = items[i].Type()
		}
		return tftypes.NewValue(tftypes.Tuple{ElementTypes: types}, items)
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
	case value.Unknown:
		if shape == nil {
			shape = kind.Free
		}
		return tftypes.NewValue(TerraformType(shape.Type), tftypes.UnknownValue)
	default:
		return tftypes.NewValue(tftypes.DynamicPseudoType, nil)
	}
}

// TerraformObject returns the object of some members.
func TerraformObject(members map[string]tftypes.Value) tftypes.Value {
	types := make(map[string]tftypes.Type, len(members))
	for key, member := range members {
		types[key] = member.Type()
	}
	return tftypes.NewValue(tftypes.Object{AttributeTypes: types}, members)
}

// TerraformType returns the primitive type of a scalar, and the dynamic type for all else.
func TerraformType(t kind.Type) tftypes.Type {
	switch t {
	case kind.TypeString:
		return tftypes.String
	case kind.TypeInteger, kind.TypeNumber:
		return tftypes.Number
	case kind.TypeBoolean:
		return tftypes.Bool
	default:
		return tftypes.DynamicPseudoType
	}
}
