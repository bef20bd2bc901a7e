// Package decode turns what a user wrote into a Kubernetes object, strictly:
// every key is given its Kubernetes name or refused, and every value is given
// the type of its field or refused.
package decode

import (
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// Result is a decoded object.
type Result struct {
	// Object holds a refused [value.Unknown] in place of each value that Errors
	// reports. It is nil if the input is past a limit.
	Object map[string]any
	// Errors have paths in the user's spelling.
	Errors fault.List
}

// Object decodes the root fields of an object against a kind's input shape.
// printer spells the field names that messages suggest.
func Object(shape *schema.Shape, input map[string]any, printer schema.Printer) Result {
	d := &decoder{printer: printer}
	object := d.object(shape, input, shape.Open())
	// JSON is at most this many times longer than the decoder's count.
	const slack = 16
	if d.exceeded == nil && d.size > limit.ObjectBytes/slack && len(value.JSON(value.Known(object))) > limit.ObjectBytes {
		d.exceeded = tooLarge(nil)
	}
	if d.exceeded != nil {
		var errs fault.List
		errs.Add(func() fault.Fault { return *d.exceeded })
		return Result{Errors: errs}
	}
	return Result{Object: object, Errors: d.errors}
}

type decoder struct {
	printer schema.Printer
	path    value.Path
	errors  fault.List
	// size is about that of the object so far as JSON, and never more.
	size     int
	exceeded *fault.Fault
}

var refused = value.Unknown{Refused: true}

func (d *decoder) report(summary string, message func() string) {
	d.errors.Add(func() fault.Fault { return fault.Fault{Path: d.path.With(), Summary: summary, Message: message()} })
}

func (d *decoder) refuse(message string) any {
	d.report(fault.InvalidValue, func() string { return message })
	return refused
}

// child decodes the value under one step. open is set for an item of a list
// that keeps unknown keys, which then holds for the item too.
func (d *decoder) child(step value.Step, shape *schema.Shape, v any, open bool) any {
	d.path = append(d.path, step)
	defer func() { d.path = d.path[:len(d.path)-1] }()
	if !d.withinLimits(step, v) {
		return refused
	}
	open = open || shape.Open()
	switch v := v.(type) {
	case value.Unknown:
		return v
	case nil:
		if shape.Type == schema.TypeAny || shape.Props.Nullable {
			return nil
		}
		return d.refuse("must be " + withArticle(shape) + ", not null; a list keeps its nulls, so filter them out")
	case map[string]any:
		switch shape.Type {
		case schema.TypeObject:
			return d.object(shape, v, open)
		case schema.TypeMap:
			return d.mapping(shape.Elem, v)
		}
		if shape.Untyped() {
			return d.mapping(schema.Free, v)
		}
	case []any:
		if shape.Type == schema.TypeList {
			return d.list(shape.Elem, v, open)
		}
		if shape.Untyped() {
			return d.list(schema.Free, v, false)
		}
	default:
		return d.scalar(shape, v)
	}
	return d.mismatch(shape, v)
}

func (d *decoder) withinLimits(step value.Step, v any) bool {
	d.size += 2 // a separator, and a character of the value
	if !step.IsIndex {
		d.size += len(step.Key)/2 + len(`"":`) // a Terraform name is at most twice as long as its field's
	}
	if text, ok := v.(string); ok {
		d.size += len(text)
	}
	switch {
	case d.exceeded != nil:
	case d.size > limit.ObjectBytes:
		d.exceeded = tooLarge(d.path.With())
	case len(d.path) > limit.ObjectDepth:
		const shown = 6
		d.exceeded = &fault.Fault{Path: d.path[:shown].With(), Summary: "Object too deep",
			Message: fmt.Sprintf("is nested deeper than the limit of %d levels", limit.ObjectDepth)}
	}
	return d.exceeded == nil
}

func tooLarge(at value.Path) *fault.Fault {
	return &fault.Fault{Path: at, Summary: fault.TooLarge,
		Message: fmt.Sprintf("the object passes the limit of %d MiB as JSON, the most that the API server takes", limit.ObjectBytes/limit.MiB)}
}

func (d *decoder) list(elem *schema.Shape, items []any, open bool) []any {
	decoded := make([]any, len(items))
	for i, item := range items {
		decoded[i] = d.child(value.Index(i), elem, item, open)
	}
	return decoded
}

func (d *decoder) mapping(elem *schema.Shape, input map[string]any) map[string]any {
	decoded := make(map[string]any, len(input))
	for _, key := range value.Keys(input) {
		if input[key] != nil || elem.Type == schema.TypeAny || elem.Props.Nullable {
			decoded[key] = d.child(value.Key(key), elem, input[key], false)
		}
	}
	return decoded
}

func (d *decoder) object(shape *schema.Shape, input map[string]any, open bool) map[string]any {
	fields := shape.Writable()
	decoded := make(map[string]any, len(input))
	keyOf := make(map[*schema.Field]string, len(input))
	var strays []string
	for _, key := range value.Keys(input) {
		selected := fields.Select(key, open)
		switch {
		case len(selected) == 0 && open:
			decoded[key] = d.child(value.Key(key), schema.Free, input[key], false)
			continue
		case len(selected) != 1:
			strays = append(strays, key)
			continue
		}
		field := selected[0]
		if earlier, taken := keyOf[field]; taken {
			d.reportKey(key, "Field set twice", func() string {
				return fmt.Sprintf("%q and %q both set the field %s; keep one", earlier, key, field.Name)
			})
			continue
		}
		keyOf[field] = key
		if input[key] != nil {
			decoded[field.Name] = d.child(value.Key(key), field.Shape, input[key], false)
		}
	}
	for _, key := range strays {
		d.stray(shape, key, decoded)
	}
	return decoded
}

func (d *decoder) reportKey(key, summary string, message func() string) {
	d.path = append(d.path, value.Key(key))
	d.report(summary, message)
	d.path = d.path[:len(d.path)-1]
}

// stray reports a key that selects no single field. The field that it probably
// meant counts as refused, so that it is not reported as missing too. Past
// the faults that are shown, that search is skipped with the message.
func (d *decoder) stray(shape *schema.Shape, key string, decoded map[string]any) {
	fields := shape.Writable()
	d.reportKey(key, fault.UnknownField, func() string {
		if selected := fields.Select(key, false); len(selected) > 1 {
			var names []string
			for _, field := range selected {
				names = append(names, field.Name)
			}
			return "could mean " + suggest.Join(quoted(names), "or") + "; use one of these names"
		}
		if shape == schema.Metadata() && schema.IsServerSet(key) {
			return "is set by the API server; leave it out"
		}
		if len(fields.Fields()) == 0 {
			return fault.NoFields
		}
		nearest, likely := d.printer.Nearest(shape, key)
		if !likely {
			return "no such field; the nearest: " + strings.Join(quoted(nearest), ", ")
		}
		if meant := fields.Select(nearest[0], false)[0].Name; decoded[meant] == nil {
			decoded[meant] = refused
		}
		return "no such field; did you mean " + suggest.Join(quoted(nearest), "or") + "?"
	})
}

func quoted(names []string) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = fmt.Sprintf("%q", name)
	}
	return texts
}
