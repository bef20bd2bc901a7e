package builtin

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// comparison walks a written object beside the struct that a create made of it,
// and finds what was lost on the way and what the release does not have.
type comparison struct {
	server   *release.Server
	kind     string
	path     value.Path
	losses   []kinds.Loss
	errors   field.ErrorList
	warnings []string
	// unseen names the fields that the server drops before it validates, and the linked code does not.
	unseen []string
}

// layout is what the comparison needs of a Go type.
type layout struct {
	// fields has the index of each field of a struct, by its JSON name.
	fields map[string][]int
	items  map[string]release.Item
	// opaque is set for a type with JSON of its own, such as a quantity, whose spelling the server may change.
	opaque bool
}

var layouts parallel.Memo[reflect.Type, layout]

func layoutOf(t reflect.Type) layout {
	return layouts.Get(t, func() layout {
		l := layout{fields: map[string][]int{}, items: release.Items(t), opaque: t.Implements(reflect.TypeFor[json.Marshaler]())}
		if t.Kind() == reflect.Struct {
			for _, member := range reflect.VisibleFields(t) {
				name, _, _ := strings.Cut(member.Tag.Get("json"), ",")
				// VisibleFields also lists the members of an embedded struct that has a JSON name, such as metadata.
				if name != "" && (len(member.Index) == 1 || isInline(t.Field(member.Index[0]))) {
					l.fields[name] = member.Index
				}
			}
		}
		return l
	})
}

func isInline(member reflect.StructField) bool {
	name, _, _ := strings.Cut(member.Tag.Get("json"), ",")
	return name == ""
}

func (c *comparison) lose(cause kinds.Cause) {
	c.losses = append(c.losses, kinds.Loss{Path: c.path.With(), Cause: cause, Advice: adviceFor(c.path)})
}

func (c *comparison) isUnseen(err *field.Error) bool {
	return slices.ContainsFunc(c.unseen, func(name string) bool { return strings.HasPrefix(err.Field+".", name+".") })
}

func (c *comparison) under(step value.Step, compare func()) {
	c.path = append(c.path, step)
	compare()
	c.path = c.path[:len(c.path)-1]
}

// value takes an invalid stored value for one that is not there.
func (c *comparison) value(written any, stored reflect.Value) {
	if stored = reflect.Indirect(stored); !stored.IsValid() {
		if value.HasLeaf(written) {
			c.lose(kinds.Dropped)
		}
		return
	}
	switch written := written.(type) {
	case map[string]any:
		if stored.Kind() == reflect.Map {
			c.entries(written, stored)
		} else if l := layoutOf(stored.Type()); !l.opaque {
			c.members(written, stored, l)
		}
	case []any:
		if stored.Kind() == reflect.Slice {
			c.list(written, stored)
		}
	default:
		c.scalar(written, stored)
	}
}

func (c *comparison) members(written map[string]any, stored reflect.Value, l layout) {
	for key, member := range written {
		index, declared := l.fields[key]
		if !declared {
			continue
		}
		c.under(value.Key(key), func() {
			switch item := l.items[key]; {
			case c.server.Lacks(item):
				c.lose(kinds.NoSuchField)
			case c.server.Drops(item) && !isJobTemplate(c.kind, stored.Type()):
				c.value(member, reflect.Value{})
				c.unseen = append(c.unseen, c.path.String())
			case key == "stringData" && stored.Type() == reflect.TypeFor[corev1.Secret]():
				// It is stored in data.
			case c.keepsUnchecked(stored.Type(), key):
			case c.keepsForPodsToRefuse(stored.FieldByIndex(index)):
				c.warnings = append(c.warnings, c.path.String()+": is stored, but the pods will be refused; only an init container takes it, and only as a sidecar")
			case key == "serviceAccount" && stored.Type() == reflect.TypeFor[corev1.PodSpec]():
				if member != "" && member != stored.FieldByIndex(index).String() {
					c.warnings = append(c.warnings, c.path.String()+": is an older name of serviceAccountName, whose value the server gives it")
				}
			default:
				c.value(member, stored.FieldByIndex(index))
			}
		})
	}
	c.earlierRules(written, stored)
}

func (c *comparison) entries(written map[string]any, stored reflect.Value) {
	for key, entry := range written {
		counterpart := stored.MapIndex(reflect.ValueOf(key).Convert(stored.Type().Key()))
		switch {
		case !counterpart.IsValid() && slices.Contains(statusAnnotations, key):
			c.warnings = append(c.warnings, c.path.String()+"["+key+"]: is part of the status, which the server sets, so the manifest output leaves it out")
		case !counterpart.IsValid() || !strings.HasPrefix(key, roundTripPrefix):
			c.under(value.Key(key), func() { c.value(entry, counterpart) })
		}
	}
}

func (c *comparison) list(written []any, stored reflect.Value) {
	switch {
	case stored.Len() == 0:
		c.value(written, reflect.Value{})
	case stored.Len() < len(written):
		c.lose(kinds.Shortened)
	default:
		for i, item := range written {
			c.under(value.Index(i), func() { c.value(item, stored.Index(i)) })
		}
	}
}

// scalar lets a default replace a zero value.
func (c *comparison) scalar(written any, stored reflect.Value) {
	var kept any
	switch {
	case stored.Kind() == reflect.String:
		kept = stored.String()
		if stored.Type().PkgPath() != "" && c.server.Lacks(layoutOf(stored.Type()).items[stored.String()]) {
			c.lose(kinds.NoSuchValue)
		}
	case stored.Kind() == reflect.Bool:
		kept = stored.Bool()
	case stored.CanInt():
		kept = stored.Int()
	case stored.Kind() == reflect.Struct && stored.IsZero():
		kept = nil // its own reader has passed over the value
	default:
		return
	}
	switch {
	case kept == written || value.IsZero(written):
	case value.IsZero(kept):
		c.lose(kinds.Dropped)
	default:
		c.lose(kinds.Replaced)
	}
}
