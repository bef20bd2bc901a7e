package decode

import (
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// Spell returns a path of Kubernetes names as input spells it. words spells the
// fields that input does not have.
func Spell(path value.Path, shape *kind.Shape, input any, words kind.Words) value.Path {
	spelled := path.With()
	for i, step := range path {
		if !step.IsIndex && shape != nil && shape.Type == kind.TypeObject {
			spelled[i].Key = keyFor(step.Key, shape, input, words)
		}
		input, _ = spelled[i].In(input)
		shape = shape.Child(step.Key)
	}
	return spelled
}

func keyFor(name string, shape *kind.Shape, input any, words kind.Words) string {
	object, _ := input.(map[string]any)
	for _, key := range value.Keys(object) {
		if selected := shape.Writable().Select(key, shape.Open()); len(selected) == 1 && selected[0].Name == name {
			return key
		}
	}
	return words.Name(shape, name)
}
