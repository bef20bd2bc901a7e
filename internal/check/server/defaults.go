package server

import (
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// defaultedSize returns about how many bytes of JSON the schema's defaults add
// to a value, or just more than the limit. Defaults inside defaults multiply,
// so it has to be known before they are applied.
func defaultedSize(shape *schema.Shape, v any) (size int) {
	add := func(more int) { size = min(size+more, limit.ObjectBytes+1) }
	switch v := v.(type) {
	case nil:
		if shape.Props.Default != nil && !shape.Props.Nullable {
			add(sizeOfDefault(shape))
		}
	case []any:
		for i := 0; i < len(v) && shape.Elem != nil; i++ {
			add(defaultedSize(shape.Elem, v[i]))
		}
	case map[string]any:
		for key, member := range v {
			if inner := shape.Declared(key); inner != nil {
				add(defaultedSize(inner, member))
			}
		}
		for _, field := range shape.Defaulted() {
			if _, set := v[field.Name]; !set {
				add(len(field.Name) + sizeOfDefault(field.Shape))
			}
		}
	}
	return size
}

var defaultSizes parallel.Memo[*schema.Shape, int]

func sizeOfDefault(shape *schema.Shape) int {
	return defaultSizes.Get(shape, func() int {
		text := shape.Props.Default.Raw
		if parsed := value.FromJSON(text); parsed != nil {
			return len(text) + defaultedSize(shape, parsed)
		}
		return 0
	})
}
