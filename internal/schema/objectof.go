package schema

import (
	"maps"
	"math"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

// ObjectOf returns the object in the generated struct that from points to. It undoes [Fill].
func ObjectOf(from any) map[string]any { return structValue(reflect.ValueOf(from).Elem()) }

// layout says where a generated struct keeps each key.
type layout struct {
	members   []memberPlace
	otherKeys []int
}

type memberPlace struct {
	key      string
	optional bool
	index    []int
}

var layouts parallel.Memo[reflect.Type, layout]

func layoutOf(t reflect.Type) layout {
	return layouts.Get(t, func() (l layout) {
		for _, member := range reflect.VisibleFields(t) {
			if key, optional := keyOf(member); holdsOtherKeys(member) {
				l.otherKeys = member.Index
			} else if member.IsExported() && !member.Anonymous {
				l.members = append(l.members, memberPlace{key, optional, member.Index})
			}
		}
		return l
	})
}

func structValue(from reflect.Value) map[string]any {
	object := map[string]any{}
	layout := layoutOf(from.Type())
	if layout.otherKeys != nil {
		maps.Copy(object, from.FieldByIndex(layout.otherKeys).Interface().(typed.Object))
	}
	for _, member := range layout.members {
		if v := from.FieldByIndex(member.index); !member.optional || !v.IsZero() {
			object[member.key] = jsonValue(v)
		}
	}
	return object
}

func jsonValue(from reflect.Value) any {
	switch t := from.Type(); {
	case IsNullable(t):
		return jsonValue(from.FieldByName("Value"))
	case isIntOrString(t) && from.FieldByName("IsText").Bool():
		return from.FieldByName("Text").String()
	case isIntOrString(t):
		return from.FieldByName("Int").Int()
	case t == objectMetaType:
		// Nothing in an ObjectMeta can fail to convert.
		metadata, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(new(from.Interface().(metav1.ObjectMeta)))
		return metadata
	case t.Kind() == reflect.Pointer && from.IsNil():
		return nil
	case t.Kind() == reflect.Pointer:
		return jsonValue(from.Elem())
	case t.Kind() == reflect.Struct:
		return structValue(from)
	case t.Kind() == reflect.Slice:
		items := make([]any, from.Len())
		for i := range items {
			items[i] = jsonValue(from.Index(i))
		}
		return items
	case t.Kind() == reflect.Map:
		entries := make(map[string]any, from.Len())
		for key, entry := range from.Seq2() {
			entries[key.String()] = jsonValue(entry)
		}
		return entries
	case from.CanInt():
		return from.Int()
	case from.CanFloat() && from.Float() == math.Trunc(from.Float()) && math.Abs(from.Float()) < math.MaxInt64:
		return int64(from.Float())
	default:
		return from.Interface()
	}
}
