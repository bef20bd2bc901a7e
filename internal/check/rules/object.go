package rules

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Object is an object that has been read into the struct of its definition.
type Object struct {
	definition *Definition
	kind       *kinds.Kind
	shape      *schema.Shape
	printer    schema.Printer
	content    map[string]any
	// typed points to the struct, and places finds the node of each pointer into it.
	typed  Place
	places map[Place]*node
}

// read fills the struct that typed points to. It fails for an object with too many places.
func (c *Checker) read(o *Object, typed Place) bool {
	const usual = 64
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
	if special, ok := place.(json.Unmarshaler); ok {
		fits = readSpecial(special, n)
	} else {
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

// readSpecial reads a type that has its own JSON form. That of a free-form value lacks its unknown parts.
func readSpecial(target json.Unmarshaler, n *node) bool {
	known := n.content
	switch content := n.content.(type) {
	case nil, value.Unknown:
		return false
	case string:
		if schema.IsCostlyQuantity(content) {
			return false
		}
	case map[string]any, []any:
		if value.HasUnknown(content) {
			n.markPartial()
			known = value.Known(map[string]any{"": content})[""]
		}
	}
	return target.UnmarshalJSON([]byte(value.JSON(known))) == nil
}

// readPlain reports whether the content has the type of target.
func (o *Object) readPlain(target reflect.Value, n *node) bool {
	switch target.Kind() {
	case reflect.Struct:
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
		return readScalar(target, n.content)
	}
}

func readScalar(target reflect.Value, content any) bool {
	if number, ok := content.(float64); ok && target.CanInt() && number == math.Trunc(number) && math.Abs(number) < math.MaxInt64 {
		content = int64(number)
	}
	source := reflect.ValueOf(content)
	fits := source.Kind() == target.Kind() ||
		source.CanInt() && (target.CanFloat() || target.CanInt() && !target.OverflowInt(source.Int()))
	if fits {
		target.Set(source.Convert(target.Type()))
	}
	return fits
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
