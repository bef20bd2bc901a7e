package main

import (
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// factKeeper copies shapes without what another project has worded: descriptions
// and CEL rules. Equal copies are one, since CRDs repeat themselves a great deal.
type factKeeper struct {
	shapes  parallel.Memo[shapeKey, *schema.Shape]
	structs parallel.Memo[string, *schema.Struct]
}

type shapeKey struct {
	keywords string
	elem     *schema.Shape
	fields   *schema.Struct
}

// keep also reports whether it left out a rule.
func (f *factKeeper) keep(shape *schema.Shape) (kept *schema.Shape, hadRules bool) {
	props := *shape.Props
	hadRules, props.XValidations = len(props.XValidations) > 0, nil
	keywords, _ := props.Marshal() // protocol buffers fail only when read
	key := shapeKey{keywords: string(keywords)}
	var below bool
	if shape.Elem != nil {
		key.elem, below = f.keep(shape.Elem)
	} else if shape.Struct != nil {
		key.fields, below = f.keepFields(shape.Struct)
	}
	return f.shapes.Get(key, func() *schema.Shape {
		return &schema.Shape{Type: shape.Type, Props: new(props), Elem: key.elem, Struct: key.fields}
	}), hadRules || below
}

func (f *factKeeper) keepFields(s *schema.Struct) (kept *schema.Struct, hadRules bool) {
	var key strings.Builder
	fields := make([]*schema.Field, len(s.Fields()))
	for i, field := range s.Fields() {
		shape, below := f.keep(field.Shape)
		fields[i], hadRules = &schema.Field{Name: field.Name, Required: field.Required, Shape: shape}, hadRules || below
		fmt.Fprintf(&key, "%q%t%p", field.Name, field.Required, shape)
	}
	return f.structs.Get(key.String(), func() *schema.Struct {
		return schema.NewStruct(func() []*schema.Field { return fields })
	}), hadRules
}
