package rules

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

// Object is an object that has been read into the struct of its definition.
type Object struct {
	definition *Definition
	kind       *kinds.Kind
	shape      *schema.Shape
	printer    schema.Printer
	// content is what the user has written, with defaults.
	written, content map[string]any
	// typed points to the struct, and places finds the node of each pointer into it.
	typed  Place
	places map[Place]*node
}

// read fills the struct that typed points to. It fails for an object with too many places.
func (c *Checker) read(o *Object, typed Place) bool {
	const usual = 200
	o.places = make(map[Place]*node, usual)
	o.read(reflect.ValueOf(typed).Elem(), &node{object: o, content: o.content})
	if len(o.places) > limit.RulePlaces {
		c.reports[o].Refuse(nil, fault.TooLarge,
			fmt.Sprintf("the object passes the limit of %d fields and items, set or not, that project rules read", limit.RulePlaces))
		o.places = nil
		return false
	}
	o.typed, c.places = typed, o.places
	return true
}

// read sets target, which has an address, from the content of a node.
func (o *Object) read(target reflect.Value, n *node) {
	if len(o.places) > limit.RulePlaces {
		return
	}
	if target.Kind() == reflect.Pointer {
		target.Set(allocate(target.Type().Elem()))
		target = target.Elem()
	}
	place := target.Addr().Interface()
	o.places[place] = n
	var fits bool
	switch place.(type) {
	case *any, *typed.IntOrString, *typed.Quantity:
		fits = readWhole(place, n)
	default:
		fits = o.readPlain(target, n)
	}
	if !fits && n.content != nil {
		n.forget()
	}
}

// allocate returns a pointer that equals no other, even to a type without a size.
func allocate(t reflect.Type) reflect.Value {
	if t.Size() > 0 {
		return reflect.New(t)
	}
	padded := reflect.StructOf([]reflect.StructField{{Name: "Value", Type: t}, {Name: "Pad", Type: reflect.TypeFor[byte]()}})
	return reflect.New(padded).Elem().Field(0).Addr()
}

// readWhole reads a value that has no places inside it. A free-form one keeps its unknown parts.
func readWhole(place Place, n *node) bool {
	if hasParts(n.content) && value.HasUnknown(n.content) {
		n.markPartial()
	}
	return n.content != nil && !value.IsUnknown(n.content) && schema.Fill(n.content, place) == nil
}

// readPlain reports whether the content has the type of target.
func (o *Object) readPlain(target reflect.Value, n *node) bool {
	switch target.Kind() {
	case reflect.Struct:
		if schema.IsNullable(target.Type()) {
			o.read(target.FieldByName("Value"), n)
			return true
		}
		fields, fits := n.content.(map[string]any)
		taken := 0
		for _, m := range membersOf(target.Type()) {
			if _, found := fields[m.name]; found {
				taken++
			}
			o.read(target.FieldByIndex(m.index), n.child(value.Key(m.name)))
		}
		n.hasOtherKeys = taken < len(fields)
		return fits
	case reflect.Slice:
		items, fits := n.content.([]any)
		if fits {
			target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		}
		for i := range items {
			o.read(target.Index(i), n.child(value.Index(i)))
		}
		return fits
	case reflect.Map:
		entries, fits := n.content.(map[string]any)
		if fits {
			target.Set(reflect.MakeMapWithSize(target.Type(), len(entries)))
		}
		for key := range entries {
			entry := reflect.New(target.Type().Elem()).Elem()
			o.read(entry, n.child(value.Key(key)))
			target.SetMapIndex(reflect.ValueOf(key).Convert(target.Type().Key()), entry)
		}
		return fits
	default:
		return readWhole(target.Addr().Interface(), n)
	}
}

// member is a field of a struct, or of one that it embeds.
type member struct {
	name  string
	index []int
}

var members parallel.Memo[reflect.Type, []member]

func membersOf(t reflect.Type) []member {
	return members.Get(t, func() (all []member) {
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.Anonymous && name == "" {
				for _, inner := range membersOf(field.Type) {
					all = append(all, member{inner.name, append(field.Index[:1:1], inner.index...)})
				}
			} else if field.IsExported() {
				all = append(all, member{name, field.Index})
			}
		}
		return all
	})
}
