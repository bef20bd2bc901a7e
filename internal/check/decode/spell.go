package decode

import (
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Spell returns a path of Kubernetes names as input spells it. The printer spells the
// fields that input does not have.
func (o Options) Spell(path value.Path, shape *schema.Shape, input any) value.Path {
	spelled := path.With()
	for i, step := range path {
		if !step.IsIndex && shape != nil && shape.Type == schema.TypeObject {
			spelled[i].Key = o.keyFor(step.Key, shape, input)
		}
		input, _ = spelled[i].In(input)
		shape = o.ShapeAt(path[:i+1], shape.Child(step.Key), input)
	}
	return spelled
}

func (o Options) keyFor(name string, shape *schema.Shape, input any) string {
	object, _ := input.(map[string]any)
	for _, key := range value.Keys(object) {
		if selected := o.fieldsFor(shape, key, shape.Open()); len(selected) == 1 && selected[0].Name == name {
			return key
		}
	}
	return o.Printer.Name(shape, name)
}
