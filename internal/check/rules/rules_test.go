package rules_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

type pool struct {
	Spec *poolSpec `json:"spec,omitempty"`
}

type poolSpec struct {
	Size    int               `json:"size"`
	MaxSize *int32            `json:"maxSize,omitempty"`
	Mode    *string           `json:"mode,omitempty"`
	Disk    *struct{}         `json:"disk,omitempty"`
	Memory  *struct{}         `json:"memory,omitempty"`
	Zones   []zone            `json:"zones,omitempty"`
	Labels  map[string]string `json:"labels,omitempty"`
	Extra   typed.Object      `json:"extra,omitempty"`
	Parent  *string           `json:"parent,omitempty"`
}

type zone struct {
	Name   *string  `json:"name,omitempty"`
	Weight *float64 `json:"weight,omitempty"`
}

var index = rules.NewIndex([]*rules.Definition{rules.For(rules.Kind[pool]{
	Group: "example.com", Kind: "Pool", Versions: []string{"v1", "v2"},
	Defaults:     map[string]any{"spec.size": 1, "spec.zones.weight": 0.5},
	Descriptions: map[string]string{"spec.zones.name": "The zone's name."},
	Rules: []rules.Rule[pool]{
		{Check: func(c *rules.Checker, p *pool) {
			spec := p.Spec
			if c.Require(spec.MaxSize) && spec.Size > int(*spec.MaxSize) {
				c.Refuse(&spec.Size, "must be at most %s", spec.MaxSize)
			}
			c.ExactlyOne(spec, spec.Disk, spec.Memory)
			rules.Unique(c, spec.Zones, func(z *zone) *string { return z.Name })
			for z := range rules.Each(spec.Zones) {
				rules.Between(c, z.Weight, 0, 1)
			}
			if spec.Labels["old"] != "" {
				c.Warn(rules.At(&spec.Labels, value.Key("old")), "is ignored")
			}
			if c.Has(&spec.Extra) {
				c.Require(rules.At(&spec.Extra, value.Key("kind")))
			}
		}},
		{InCEL: true, Check: func(c *rules.Checker, p *pool) { c.Among(p.Spec.Mode, "fast", "safe") }},
	},
	SetRules: []rules.SetRule[pool]{{Check: func(c *rules.Checker, p *pool, set *rules.Set) {
		parents, sure := set.Named("example.com", "Pool", *p.Spec.Parent)
		if c.Has(p.Spec.Parent) && len(parents) == 0 && sure {
			c.Refuse(p.Spec.Parent, "names no Pool")
		}
		for _, parent := range parents {
			if size := &parent.(*pool).Spec.Size; *size < p.Spec.Size {
				c.Refuse(size, "must be at least %s of its child", &p.Spec.Size)
			}
		}
	}}},
})})

var poolInfo = kinds.Info{Group: "example.com", Version: "v1", Kind: "Pool", OmitsRules: true}

var poolKind = kinds.FromStruct(poolInfo, reflect.TypeFor[pool]())

func lines(report fault.Report) (all []string) {
	for _, f := range report.Faults() {
		all = append(all, f.String())
	}
	return all
}

func faultsOf(k *kinds.Kind, object map[string]any, printer schema.Printer) []string {
	var report fault.Report
	object = kit.Clone(object)
	index.Default(k, object)
	index.Check(k, object, object, printer, &report)
	return lines(report)
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const (
	valid  = `spec: {size: 2, maxSize: 3, mode: fast, disk: {}, zones: [{name: a}, {name: b, weight: 1}], extra: {kind: X}}`
	faulty = `spec: {size: 4, maxSize: 3, mode: slow, disk: {}, memory: {}, labels: {old: x}, extra: {a: [1]},
  zones: [{name: a}, {name: b, weight: 2}, {name: a}]}`
)

// reads gives the places that each fault of faulty rests on.
var reads = map[string][]string{
	"spec.size: must be at most max_size":                {"spec.size", "spec.maxSize"},
	"spec.memory: must not be set together with disk":    {"spec.disk", "spec.memory"},
	"spec.zones[2].name: must differ from zones[0].name": {"spec.zones[0].name", "spec.zones[2].name"},
	"spec.zones[1].weight: must be from 0 to 1":          {"spec.zones[1].weight"},
	"spec.extra.kind: is required":                       {"spec.extra"},
	`spec.mode: must be "fast" or "safe"`:                {"spec.mode"},
	"spec.labels.old: is ignored":                        {"spec.labels.old"},
}

func TestUnknownValuesHideExactlyTheFaultsThatRestOnThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		for text, remaining := range map[string]map[string][]string{valid: nil, faulty: reads} {
			object := kit.Object(text)
			var hidden []string
			for range random.IntN(4) {
				places := kit.Places(object)
				path := places[random.IntN(len(places))]
				object, hidden = kit.Replace(object, path, value.Unknown{Refused: random.IntN(2) == 0}), append(hidden, path.String())
			}
			var want []string
			for line, places := range remaining {
				if !slices.ContainsFunc(places, func(place string) bool {
					return slices.ContainsFunc(hidden, func(prefix string) bool { return strings.HasPrefix(place, prefix) })
				}) {
					want = append(want, line)
				}
			}
			got := faultsOf(poolKind, object, schema.TerraformNames)
			if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
				t.Fatalf("with %v unknown (-want +got):\n%s", hidden, diff)
			}
		}
	}
}

func TestMissingFieldsAreNamedInTheUsersSpelling(t *testing.T) {
	expect(t, faultsOf(poolKind, kit.Object(`{}`), schema.KubernetesNames), "spec.maxSize: is required", "spec: must have disk or memory")
	expect(t, faultsOf(poolKind, kit.Object(`spec: {maxSize: 0, disk: {}}`), schema.KubernetesNames), "spec.size: must be at most maxSize")
}

func TestAValueThatTheServerRefusedDrawsNoSecondError(t *testing.T) {
	var report fault.Report
	spec := value.Path{value.Key("spec")}
	report.Refuse(spec.With(value.Key("maxSize")), fault.InvalidValue, "is too small")
	report.Refuse(spec, fault.InvalidValue, "is odd")
	object := kit.Object(`spec: {size: 2, maxSize: -1, mode: slow, disk: {}}`)
	before := value.JSON(object)
	index.Check(poolKind, object, object, schema.KubernetesNames, &report)
	expect(t, lines(report), "spec.maxSize: is too small", "spec: is odd", `spec.mode: must be "fast" or "safe"`)
	expect(t, []string{value.JSON(object)}, before)
}

func TestASuppliedSchemaMayDifferFromTheStruct(t *testing.T) {
	type other struct {
		Spec struct {
			Size  *string   `json:"size,omitempty"`
			Mode  *string   `json:"mode,omitempty"`
			Disk  *struct{} `json:"disk,omitempty"`
			Tape  *struct{} `json:"tape,omitempty"`
			Zones []zone    `json:"zones,omitempty"`
		} `json:"spec"`
	}
	supplied := func(version string) *kinds.Kind {
		return kinds.FromStruct(kinds.Info{Group: "example.com", Version: version, Kind: "Pool"}, reflect.TypeFor[other]())
	}
	object := kit.Object(`spec: {size: large, mode: slow, tape: {}, zones: [{weight: 3}]}`)
	expect(t, faultsOf(supplied("v2"), object, schema.KubernetesNames), "spec.zones[0].weight: must be from 0 to 1")
	expect(t, faultsOf(supplied("v3"), object, schema.KubernetesNames))

	empty := kit.Object(`spec: {zones: [{}]}`)
	index.Default(supplied("v2"), empty)
	expect(t, []string{value.JSON(empty)}, `{"spec":{"zones":[{"weight":0.5}]}}`)
}

func TestAnObjectWithTooManyPlacesIsRefused(t *testing.T) {
	object := map[string]any{"spec": map[string]any{"zones": slices.Repeat([]any{map[string]any{}}, limit.RulePlaces/3+1)}}
	var report fault.Report
	index.Check(poolKind, object, object, schema.KubernetesNames, &report)
	expect(t, lines(report), "the object passes the limit of 500000 fields and items, set or not, that project rules read")
}

func TestSetFaultsLandOnTheObjectThatTheyConcern(t *testing.T) {
	checkSet := func(whole bool, objects ...map[string]any) (all []string) {
		ruled := []*rules.Object{nil}
		for _, object := range objects {
			ruled = append(ruled, index.Check(poolKind, object, object, schema.KubernetesNames, &fault.Report{}))
		}
		for _, report := range rules.CheckSet(ruled, whole)[1:] {
			all = append(all, strings.Join(lines(report), "\n"))
		}
		return all
	}
	parent := kit.Object(`{metadata: {name: a}, spec: {size: 1}}`)
	child := kit.Object(`{metadata: {name: b}, spec: {size: 2, parent: a}}`)
	expect(t, checkSet(true, parent, child), "spec.size: must be at least spec.size of its child", "")
	expect(t, checkSet(true, child), "spec.parent: names no Pool")
	expect(t, checkSet(false, child), "")
	expect(t, checkSet(true, kit.Replace(parent, value.Path{value.Key("metadata")}, value.Unknown{}), child), "", "")
}

func TestDocumentedLeavesTheKindsOwnShapes(t *testing.T) {
	facts := func(k *kinds.Kind) []string {
		spec := kit.Must(k.Input()).Child("spec")
		return append(schema.TerraformNames.Constraints(spec.Struct.Field("size")), spec.Child("zones").Elem.Struct.Field("name").Description)
	}
	expect(t, facts(index.Documented(poolKind)), "default 1", "The zone's name.")
	expect(t, facts(poolKind), "required", "")
}
