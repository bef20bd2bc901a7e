package rules

import (
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Default gives the copy of an object that is checked the defaults of its project.
func (x Index) Default(k *kinds.Kind, object map[string]any) {
	d := x.Lookup(k)
	if d == nil {
		return
	}
	shape, _ := k.Input() // the object was decoded by it
	// In this order an object comes before its fields.
	for _, key := range value.Keys(d.Defaults) {
		fill(shape, object, strings.Split(key, "."), d.Defaults[key])
	}
}

func fill(shape *schema.Shape, v any, names []string, fallback any) {
	if shape.Elem != nil {
		for member := range value.Members(v) {
			fill(shape.Elem, member, names, fallback)
		}
		return
	}
	object, ok := v.(map[string]any)
	inner := shape.Child(names[0])
	switch {
	case !ok || inner == nil:
	case len(names) > 1:
		fill(inner, object[names[0]], names[1:], fallback)
	case object[names[0]] == nil:
		var copied any
		if utiljson.Unmarshal([]byte(value.JSON(fallback)), &copied) == nil && suits(inner, copied) {
			object[names[0]] = copied
		}
	}
}

// suits reports whether a default has the type of its field, which a supplied CRD may have changed.
func suits(shape *schema.Shape, v any) bool {
	switch v.(type) {
	case string:
		return shape.Type == schema.TypeString || shape.Props.XIntOrString
	case int64:
		return shape.Type == schema.TypeInteger || shape.Type == schema.TypeNumber || shape.Props.XIntOrString
	case float64:
		return shape.Type == schema.TypeNumber
	case bool:
		return shape.Type == schema.TypeBoolean
	case []any:
		return shape.Type == schema.TypeList
	default:
		return shape.Type == schema.TypeObject || shape.Type == schema.TypeMap
	}
}
