package render

import (
	"math/big"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// Terraform returns an object with the types that yamldecode would give it.
// For one that may hold unknown values, shape is its kind's input shape and
// given is the type of the input that it was decoded from; both may be nil.
//
// kubernetes_manifest needs the type of each unknown value inside a list or a
// map, and Terraform needs that type to hold once the value is known. So a list
// of scalars that was given as a list or a set stays a list, and a collection
// that holds a value of no certain type is unknown as a whole.
func Terraform(object map[string]any, shape *kind.Shape, given tftypes.Type) tftypes.Value {
	result, _ := place{shape, given}.value(object)
	return result
}

// place says what is known about the type of a value. Both parts may be nil.
type place struct {
	shape *kind.Shape
	given tftypes.Type
}

var unknown = tftypes.NewValue(tftypes.DynamicPseudoType, tftypes.UnknownValue)

// value also reports whether the result holds an unknown value without the type that its schema demands.
func (p place) value(v any) (result tftypes.Value, untyped bool) {
	switch v := v.(type) {
	case map[string]any:
		return p.object(v)
	case []any:
		return p.list(v)
	case string:
		return tftypes.NewValue(tftypes.String, v), false
	case bool:
		return tftypes.NewValue(tftypes.Bool, v), false
	case int64:
		return tftypes.NewValue(tftypes.Number, new(big.Float).SetInt64(v)), false
	case uint64:
		return tftypes.NewValue(tftypes.Number, new(big.Float).SetUint64(v)), false
	case float64:
		return tftypes.NewValue(tftypes.Number, value.ToBig(v)), false
	case value.Unknown:
		if t := p.certainType(); t != nil {
			return tftypes.NewValue(t, tftypes.UnknownValue), false
		}
		return unknown, p.shape != nil && !p.shape.Untyped()
	default:
		return tftypes.NewValue(tftypes.DynamicPseudoType, nil), false
	}
}

func (p place) object(object map[string]any) (result tftypes.Value, untyped bool) {
	members, givenTypes := make(map[string]tftypes.Value, len(object)), p.memberTypes()
	for key, item := range object {
		child := place{p.shape.Child(key), givenTypes[key]}
		if given, ok := p.given.(tftypes.Map); ok {
			child.given = given.ElementType
		}
		member, memberUntyped := child.value(item)
		members[key], untyped = member, untyped || memberUntyped
	}
	if untyped && p.shape.Type == kind.TypeMap {
		return unknown, true
	}
	return TerraformObject(members), untyped
}

// memberTypes returns the given types of an object's members, by Kubernetes name.
func (p place) memberTypes() map[string]tftypes.Type {
	given, _ := p.given.(tftypes.Object)
	if len(given.AttributeTypes) == 0 || p.shape == nil || p.shape.Type != kind.TypeObject {
		return given.AttributeTypes
	}
	types := make(map[string]tftypes.Type, len(given.AttributeTypes))
	for key, t := range given.AttributeTypes {
		if selected := p.shape.Writable().Select(key, p.shape.Open()); len(selected) == 1 {
			key = selected[0].Name
		}
		types[key] = t
	}
	return types
}

func (p place) item(index int) place {
	item := place{shape: p.shape.Child("")}
	switch given := p.given.(type) {
	case tftypes.List:
		item.given = given.ElementType
	case tftypes.Set:
		item.given = given.ElementType
	case tftypes.Tuple:
		item.given = given.ElementTypes[index]
	}
	return item
}

func (p place) list(list []any) (result tftypes.Value, untyped bool) {
	items, types := make([]tftypes.Value, len(list)), make([]tftypes.Type, len(list))
	for i, item := range list {
		if items[i], untyped = p.item(i).value(item); untyped {
			return unknown, true
		}
		types[i] = items[i].Type()
	}
	if t, isList := p.certainType().(tftypes.List); isList {
		return tftypes.NewValue(t, items), false
	}
	return tftypes.NewValue(tftypes.Tuple{ElementTypes: types}, items), false
}

// certainType returns the type that any value here has once it is stored, or nil.
func (p place) certainType() tftypes.Type {
	if p.shape == nil || p.shape.Untyped() {
		return nil
	}
	switch p.shape.Type {
	case kind.TypeQuantity:
		return tftypes.String
	case kind.TypeIntOrString:
		if p.given != nil && (p.given.Is(tftypes.Number) || p.given.Is(tftypes.String)) {
			return p.given
		}
	case kind.TypeList:
		elem := place{shape: p.shape.Elem}.certainType()
		if elem == nil || p.shape.Elem.Rules.Nullable {
			return nil
		}
		switch given := p.given.(type) {
		case tftypes.List, tftypes.Set:
			return tftypes.List{ElementType: elem}
		case tftypes.Tuple:
			return tftypes.Tuple{ElementTypes: slices.Repeat([]tftypes.Type{elem}, len(given.ElementTypes))}
		}
	}
	return Primitive(p.shape.Type)
}

// TerraformObject returns the object of some members.
func TerraformObject(members map[string]tftypes.Value) tftypes.Value {
	types := make(map[string]tftypes.Type, len(members))
	for key, member := range members {
		types[key] = member.Type()
	}
	return tftypes.NewValue(tftypes.Object{AttributeTypes: types}, members)
}

// Primitive returns the Terraform type of a scalar, and nil for any other type.
func Primitive(t kind.Type) tftypes.Type {
	switch t {
	case kind.TypeString:
		return tftypes.String
	case kind.TypeInteger, kind.TypeNumber:
		return tftypes.Number
	case kind.TypeBoolean:
		return tftypes.Bool
	default:
		return nil
	}
}
