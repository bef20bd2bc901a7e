// Package tfvalue converts between JSON values and Terraform values.
package tfvalue

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Decode returns a Terraform value as a JSON value.
func Decode(v tftypes.Value) (any, error) {
	switch {
	case !v.IsKnown():
		return value.Unknown{}, nil
	case v.IsNull():
		return nil, nil
	}
	switch t := v.Type(); t.(type) {
	case tftypes.Object, tftypes.Map:
		return fromObject(v)
	case tftypes.List, tftypes.Tuple:
		return fromList(v)
	case tftypes.Set:
		// Neither the order nor the length of a set is settled before all its items are.
		if !v.IsFullyKnown() {
			return value.Unknown{}, nil
		}
		return fromList(v)
	default:
		switch {
		case t.Is(tftypes.Number):
			number := new(big.Float)
			return number, v.As(number)
		case t.Is(tftypes.Bool):
			return as[bool](v)
		default:
			return as[string](v)
		}
	}
}

func as[T string | bool | []tftypes.Value | map[string]tftypes.Value](v tftypes.Value) (T, error) {
	var content T
	err := v.As(&content)
	return content, err
}

func fromObject(v tftypes.Value) (any, error) {
	members, err := as[map[string]tftypes.Value](v)
	if err != nil {
		return nil, err
	}
	object := make(map[string]any, len(members))
	for key, member := range members {
		if object[key], err = Decode(member); err != nil {
			return nil, err
		}
	}
	return object, nil
}

func fromList(v tftypes.Value) (any, error) {
	members, err := as[[]tftypes.Value](v)
	if err != nil {
		return nil, err
	}
	list := make([]any, len(members))
	for i, member := range members {
		if list[i], err = Decode(member); err != nil {
			return nil, err
		}
	}
	return list, nil
}
