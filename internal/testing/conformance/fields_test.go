package conformance

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// fieldProbes returns, for each field of a built-in struct, an example in which it is set. Without
// -whole it keeps the fields that not every release has, and a sample of the others.
func fieldProbes() []kit.Manifest {
	p := prober{seen: map[reflect.Type]bool{}}
	examples := builtInExamples()
	// A type is probed where it is first met, and a Pod is checked more strictly than a template.
	first := slices.IndexFunc(examples, func(m kit.Manifest) bool { return m.ID().Kind == "Pod" })
	examples[0], examples[first] = examples[first], examples[0]
	for _, p.example = range examples {
		p.walk(reflect.TypeOf(kit.Must(clientTypes.New(p.example.ID()))), nil, false)
	}
	return append(p.dated, some("fields", p.others, 150)...)
}

type prober struct {
	example       kit.Manifest
	seen          map[reflect.Type]bool
	dated, others []kit.Manifest
}

// samples has values for the types whose JSON does not follow from their fields. Others of that sort get a number.
var samples = map[reflect.Type]any{
	reflect.TypeFor[runtime.RawExtension](): map[string]any{"a": "b"},
	reflect.TypeFor[[]byte]():               "YQ==",
	reflect.TypeFor[resource.Quantity]():    "1",
	reflect.TypeFor[metav1.Time]():          "2030-01-02T03:04:05Z",
	reflect.TypeFor[metav1.MicroTime]():     "2030-01-02T03:04:05.000006Z",
}

func (p *prober) walk(t reflect.Type, at value.Path, dated bool) {
	switch {
	case samples[t] != nil:
		p.set(at, dated, samples[t])
	case t.Kind() == reflect.Pointer:
		p.walk(t.Elem(), at, dated)
	case t.Kind() == reflect.Slice:
		p.walk(t.Elem(), at.With(value.Index(0)), dated)
	case t.Kind() == reflect.Map:
		p.walk(t.Elem(), at.With(value.Key("cpu")), dated)
	case t.Kind() == reflect.Bool:
		p.set(at, dated, true)
		p.set(at, dated, false)
	case t.Kind() == reflect.String:
		p.set(at, dated, "a")
	case t.Kind() != reflect.Struct || t.Implements(reflect.TypeFor[json.Marshaler]()):
		p.set(at, dated, int64(1))
	case p.seen[t] || t == reflect.TypeFor[metav1.ObjectMeta]():
		p.set(at, dated, map[string]any{})
	default:
		p.seen[t] = true
		p.members(t, release.Items(t), at, dated)
	}
}

func (p *prober) members(t reflect.Type, items map[string]release.Item, at value.Path, dated bool) {
	for member := range t.Fields() {
		switch name, _, _ := strings.Cut(member.Tag.Get("json"), ","); {
		case member.Type == reflect.TypeFor[metav1.TypeMeta](), len(at) == 0 && name == "status" && p.example.ID().Kind != "Node":
		case name == "":
			p.members(member.Type, items, at, dated)
		default:
			p.walk(member.Type, at.With(value.Key(name)), dated || items[name] != release.Item{})
		}
	}
}

func (p *prober) set(at value.Path, dated bool, leaf any) {
	object, _ := with(kit.Clone(p.example.Object), at, leaf).(map[string]any)
	// A cluster refuses an overhead without a class, in a plugin that these servers do not run.
	if spec, ok := object["spec"].(map[string]any); ok && p.example.ID().Kind == "Pod" && spec["overhead"] != nil {
		spec["runtimeClassName"] = "a"
	}
	probe := kit.Manifest{Place: fmt.Sprintf("%s (%s at %s)", p.example.ID().Kind, value.JSON(leaf), at), Object: object}
	if dated {
		p.dated = append(p.dated, probe)
	} else {
		p.others = append(p.others, probe)
	}
}

// with sets a leaf in a value, and makes the objects and lists that lead to it.
func with(v any, at value.Path, leaf any) any {
	if len(at) == 0 {
		return leaf
	}
	inner, _ := at[0].In(v)
	if at[0].IsIndex {
		items, _ := v.([]any)
		return append([]any{with(inner, at[1:], leaf)}, items[min(1, len(items)):]...)
	}
	members, ok := v.(map[string]any)
	if !ok {
		members = map[string]any{}
	}
	members[at[0].Key] = with(inner, at[1:], leaf)
	return members
}
