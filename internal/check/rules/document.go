package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Documented returns a kind as docs, explain and editors show it: with the
// project's descriptions and defaults wherever the schema has none of its own.
func (x Index) Documented(k *kinds.Kind) *kinds.Kind {
	d := x.Lookup(k)
	if d == nil {
		return k
	}
	return kinds.Deferred(k.Info, nil, func() (*schema.Shape, error) {
		root, err := k.Schema()
		if err != nil {
			return nil, err
		}
		keys := slices.AppendSeq(slices.Collect(maps.Keys(d.Descriptions)), maps.Keys(d.Defaults))
		return d.document(root, "", keys), nil
	})
}

// document returns a copy of a shape if some keys lead into it, since kinds share shapes.
func (d *Definition) document(shape *schema.Shape, prefix string, keys []string) *schema.Shape {
	switch {
	case !slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, prefix) }):
		return shape
	case shape.Elem != nil:
		return &schema.Shape{Type: shape.Type, Props: shape.Props, Elem: d.document(shape.Elem, prefix, keys)}
	case shape.Struct == nil:
		return shape
	}
	return &schema.Shape{Type: shape.Type, Props: shape.Props, Struct: schema.NewStruct(func() (fields []*schema.Field) {
		for _, field := range shape.Struct.Fields() {
			key, copied := prefix+field.Name, *field
			copied.Description = cmp.Or(field.Description, d.Descriptions[key])
			copied.Shape = d.document(field.Shape, key+".", keys)
			if fallback, found := d.Defaults[key]; found && field.Shape.Props.Default == nil {
				copied.Shape = withDefault(copied.Shape, fallback)
			}
			fields = append(fields, &copied)
		}
		return fields
	})}
}

func withDefault(shape *schema.Shape, fallback any) *schema.Shape {
	props := *shape.Props
	props.Default = &apiextensionsv1.JSON{Raw: []byte(value.JSON(fallback))}
	return &schema.Shape{Type: shape.Type, Props: &props, Struct: shape.Struct, Elem: shape.Elem}
}
