package decode

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// TakesNull reports whether an item of a list or a map may be null in every mode.
func TakesNull(elem *schema.Shape) bool { return elem.Type == schema.TypeAny || elem.Props.Nullable }

// keepsNullEntry reports whether a null entry of a map means something other than no entry.
func (d *decoder) keepsNullEntry(elem *schema.Shape) bool {
	return TakesNull(elem) || d.Mode != HCL && (d.inGoStruct() || elem.Props.Default != nil)
}

// inGoStruct reports whether the server reads the current place into a Go
// struct, as it does all of a built-in kind and the metadata of any other.
func (d *decoder) inGoStruct() bool {
	return d.BuiltIn || slices.ContainsFunc(d.parents, func(p parent) bool { return p.shape.Struct.Name != "" })
}

// null decodes a null that is not left out.
func (d *decoder) null(shape *schema.Shape) any {
	switch {
	case TakesNull(shape):
		return nil
	case d.Mode == HCL:
	case shape.Props.Default != nil:
		return nil // the server puts the default there
	case d.inGoStruct():
		return zeroOf(shape)
	}
	return d.refuse("must be " + withArticle(shape) + ", not null; a list keeps its nulls, so filter them out")
}

// zeroOf returns the JSON of the zero value that Go has for a shape.
func zeroOf(shape *schema.Shape) any {
	switch shape.Type {
	case schema.TypeString:
		return ""
	case schema.TypeQuantity:
		return "0"
	case schema.TypeBoolean:
		return false
	case schema.TypeList:
		return []any{}
	case schema.TypeObject, schema.TypeMap:
		return map[string]any{}
	default:
		return int64(0)
	}
}
