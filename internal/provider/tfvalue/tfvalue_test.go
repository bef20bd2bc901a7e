package tfvalue

import (
	"math"
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

func decoded(t *testing.T, v tftypes.Value) any {
	t.Helper()
	result, err := Decode(v)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestValuesComeBack(t *testing.T) {
	want := map[string]any{
		"mixed": []any{"1", int64(math.MinInt64), uint64(math.MaxUint64), 0.1, false, nil, value.Unknown{}},
		"empty": map[string]any{"list": []any{}, "object": map[string]any{}},
	}
	got := value.MapObject(decoded(t, Encode(want, nil)).(map[string]any), func(leaf any) (any, bool) {
		if number, ok := leaf.(*big.Float); ok {
			return value.FromBig(number)
		}
		return leaf, true
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestASetIsAListOnceItIsKnown(t *testing.T) {
	known, later := tftypes.NewValue(tftypes.String, "a"), tftypes.NewValue(tftypes.String, tftypes.UnknownValue)
	set, list := tftypes.Set{ElementType: tftypes.String}, tftypes.List{ElementType: tftypes.String}
	got := []any{
		decoded(t, tftypes.NewValue(set, []tftypes.Value{known})),
		decoded(t, tftypes.NewValue(set, []tftypes.Value{known, later})),
		decoded(t, tftypes.NewValue(list, []tftypes.Value{known, later})),
	}
	if diff := cmp.Diff([]any{[]any{"a"}, value.Unknown{}, []any{"a", value.Unknown{}}}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// kubernetes_manifest cannot plan an unknown value of open type inside a list.
func TestUnknownsGetTheTypeOfTheirField(t *testing.T) {
	item := schema.FromOpenAPI(&schema.Props{Type: "object", Properties: map[string]schema.Props{
		"name": {Type: "string"}, "port": {XIntOrString: true}, "free": {XPreserveUnknownFields: new(true)},
	}})
	ports := &schema.Shape{Type: schema.TypeList, Props: &schema.Props{Type: "array"}, Elem: item}
	listOf := func(field string, t tftypes.Type) tftypes.Type {
		return tftypes.Tuple{ElementTypes: []tftypes.Type{tftypes.Object{AttributeTypes: map[string]tftypes.Type{field: t}}}}
	}
	for field, want := range map[string]tftypes.Type{
		"name": listOf("name", tftypes.String), "free": listOf("free", tftypes.DynamicPseudoType), "port": tftypes.DynamicPseudoType,
	} {
		if got := Encode([]any{map[string]any{field: value.Unknown{}}}, ports); !got.Type().Equal(want) || got.IsFullyKnown() {
			t.Errorf("with %s unknown: got %s, want the type %s", field, got, want)
		}
	}
}
