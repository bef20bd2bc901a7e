package check

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

const notInHCL = "Not expressible in HCL"

// CheckAsHCL reports the places of a valid object that would read differently if
// it were written as HCL. That is an error where it would change the meaning.
func (r *Result) CheckAsHCL() {
	shape, _ := r.Kind.Input() // the object was decoded by it
	var report fault.Report
	r.compareWithHCL(r.Object, shape, nil, false, &report)
	r.add(report)
}

// compareWithHCL looks for the two things that [decode.Text] keeps and [decode.HCL] does not.
func (r *Result) compareWithHCL(v any, shape *schema.Shape, path value.Path, open bool, report *fault.Report) {
	if shape = r.shapeAt(path, shape, v); shape == nil {
		return
	}
	open = open || shape.Open()
	switch v := v.(type) {
	case []any:
		for i, item := range v {
			at := path.With(value.Index(i))
			compareElement(item, shape.Elem, at, report)
			r.compareWithHCL(item, shape.Item(), at, open, report)
		}
	case map[string]any:
		for _, key := range value.Keys(v) {
			at := path.With(value.Key(key))
			if shape.Type == schema.TypeObject {
				compareMember(key, v[key], shape.Writable(), at, open, report)
			} else {
				compareElement(v[key], shape.Elem, at, report)
			}
			r.compareWithHCL(v[key], shape.Child(key), at, false, report)
		}
	}
}

func compareElement(element any, shape *schema.Shape, path value.Path, report *fault.Report) {
	if element == nil && shape != nil && !decode.TakesNull(shape) {
		report.Refuse(path, notInHCL, "is null, which asks the server for the default; write the value")
	}
}

func compareMember(key string, member any, fields *schema.Struct, path value.Path, open bool, report *fault.Report) {
	const keepAsText = "; keep this object as YAML, and read it with provider::k8s::decode"
	switch field := fields.Field(key); {
	case field == nil:
		if selected := fields.Select(key, open); len(selected) > 0 {
			report.Refuse(path, notInHCL, "is a key of its own here, but in HCL it would set the field "+selected[0].Name+keepAsText)
		}
	case member != nil:
	case field.Required:
		report.Refuse(path, notInHCL, "is null, which HCL leaves out, and the field is required"+keepAsText)
	case field.Shape.Props.Default != nil:
		report.Refuse(path, notInHCL, "is null, which HCL leaves out, so the field's default would apply"+keepAsText)
	default:
		report.Warn(path, notInHCL, "is null, which HCL leaves out")
	}
}
