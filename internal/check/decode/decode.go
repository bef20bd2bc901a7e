// Package decode turns what a user wrote into a Kubernetes object, strictly:
// every key is given its Kubernetes name or refused, and every value is given
// the type of its field or refused.
package decode

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Mode says who wrote an object, which decides what its nulls, keys and scalars mean.
type Mode int

const (
	// HCL is for Terraform values. A null is left out, any spelling of a key
	// selects its field, and scalars are converted as Terraform converts them.
	HCL Mode = iota
	// Text is for YAML and JSON. It differs from HCL in that a null means what
	// it means to the API server, and an object that takes unknown keys keeps them all.
	Text
	// Strict is Text as the API server reads it: with Kubernetes names only, and no conversions.
	Strict
)

// Options says how to decode.
type Options struct {
	Mode Mode
	// BuiltIn is set for an object that the server reads into a Go struct.
	BuiltIn bool
	// AnyCase is set where the reader ignores the case of a key, as kustomize does.
	AnyCase bool
	// IgnoreInt32 is set where the server takes any integer for that format.
	IgnoreInt32 bool
	// Printer spells the field names that messages suggest.
	Printer schema.Printer
	// Embedding gives shapes to embedded objects.
	Embedding Embedding
}

// Result is a decoded object.
type Result struct {
	// Object holds a refused [value.Unknown] in place of each value that an
	// error reports. It is nil if the input is past a limit.
	Object map[string]any
	// Report has paths in the user's spelling.
	fault.Report
}

// Object decodes the root fields of an object against a kind's input shape.
func (o Options) Object(shape *schema.Shape, input map[string]any) Result {
	d := &decoder{Options: o}
	object := d.object(shape, input, shape.Open())
	d.checkSize(object)
	if d.exceeded != nil {
		var result Result
		result.Errors.Add(func() fault.Fault { return *d.exceeded })
		return result
	}
	return Result{Object: object, Report: d.report}
}

type decoder struct {
	Options
	path value.Path
	// parents are the objects on the way to path.
	parents []parent
	report  fault.Report
	// size is about that of the object so far as JSON, and never more.
	size     int
	exceeded *fault.Fault
	// namesOnly is set inside an embedded object that is read with [Embedding.NamesOnly].
	namesOnly bool
}

type parent struct {
	shape *schema.Shape
	input map[string]any
	// depth is the length of the object's path.
	depth int
}

var refused = value.Unknown{Refused: true}

func (d *decoder) refuse(message string) any {
	d.report.Refuse(d.path, fault.InvalidValue, message)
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
	if d.namesOnly {
		shape, open = loosen(shape, v), true
	}
	open = open || shape.Open()
	switch v := v.(type) {
	case value.Unknown:
		return v
	case nil:
		return d.null(shape)
	case map[string]any:
		switch shape.Type {
		case schema.TypeObject:
			return d.embedded(shape, v, open)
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
		if input[key] != nil || d.keepsNullEntry(elem) {
			decoded[key] = d.child(value.Key(key), elem, input[key], false)
		}
	}
	return decoded
}

func (d *decoder) object(shape *schema.Shape, input map[string]any, open bool) map[string]any {
	d.parents = append(d.parents, parent{shape, input, len(d.path)})
	defer func() { d.parents = d.parents[:len(d.parents)-1] }()
	decoded := make(map[string]any, len(input))
	keyOf := make(map[*schema.Field]string, len(input))
	var strays []string
	for _, key := range value.Keys(input) {
		selected := d.fieldsFor(shape, key, open)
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
			d.report.Refuse(d.path.With(value.Key(key)), "Field set twice", fmt.Sprintf("%q and %q both set the field %s; keep one", earlier, key, field.Name))
			continue
		}
		keyOf[field] = key
		if input[key] != nil || d.Mode != HCL && field.Shape.Props.Nullable {
			decoded[field.Name] = d.child(value.Key(key), field.Shape, input[key], false)
		}
	}
	for _, key := range strays {
		d.stray(shape, key, decoded)
	}
	return decoded
}

// fieldsFor returns the fields that a key may mean.
func (o Options) fieldsFor(shape *schema.Shape, key string, open bool) []*schema.Field {
	if o.Mode == Strict || o.Mode == Text && open {
		if field := shape.Writable().Field(key); field != nil {
			return []*schema.Field{field}
		} else if o.AnyCase {
			return slices.DeleteFunc(slices.Clone(shape.Writable().Fields()), func(f *schema.Field) bool { return !strings.EqualFold(f.Name, key) })
		}
		return nil
	}
	return shape.Writable().Select(key, open)
}
