package sample

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

const constrained = `
type: object
properties:
  spec:
    type: object
    required: [size, code, port, tags]
    oneOf: [{required: [left]}, {required: [right]}]
    properties:
      size: {type: string, enum: [small, large]}
      code: {type: string, pattern: '^(AB|CD)-[0-9]{3}x?$'}
      port: {type: integer, minimum: 1000, maximum: 1100, multipleOf: 8}
      tags: {type: array, minItems: 2, items: {type: string, minLength: 12}}
      left: {type: string, format: date-time}
      right: {type: object, maxProperties: 1, additionalProperties: {type: number, maximum: 0, exclusiveMaximum: true}}
      note: {type: string, nullable: true}
`

func parsed[Schema any](t *testing.T) *Schema {
	t.Helper()
	var root Schema
	text, err := yaml.YAMLToJSON([]byte(constrained))
	if err == nil {
		err = json.Unmarshal(text, &root)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &root
}

func sampled(t *testing.T, s Sampler, seed uint64) map[string]any {
	t.Helper()
	s.Random = rand.New(rand.NewPCG(seed, 0))
	object, err := s.Arguments(kinds.FromShape(kinds.Info{Namespaced: true}, schema.FromOpenAPI(parsed[schema.Props](t))))
	if err != nil {
		t.Fatal(err)
	}
	return object
}

func TestThePlainestSampleHasOnlyWhatIsNeeded(t *testing.T) {
	object := sampled(t, Sampler{}, 1)
	got := []any{object["metadata"], value.Keys(object["spec"].(map[string]any))}
	want := []any{map[string]any{"name": "example", "namespace": "default"}, []string{"code", "left", "port", "size", "tags"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSamplesAreValidVariedAndSeeded(t *testing.T) {
	const count = 200
	sampler, distinct, nulls := Sampler{Optional: 0.8, Edges: true}, map[string]bool{}, 0
	for seed := range uint64(count) {
		object := sampled(t, sampler, seed)
		if err := validate.AgainstSchema(parsed[spec.Schema](t), object, strfmt.Default); err != nil {
			t.Fatalf("%s: %v", value.JSON(object), err)
		}
		if diff := cmp.Diff(object, sampled(t, sampler, seed)); diff != "" {
			t.Fatalf("one seed gave two objects:\n%s", diff)
		}
		distinct[value.JSON(object)] = true
		if value.Contains(object, func(leaf any) bool { return leaf == nil }) {
			nulls++
		}
	}
	if len(distinct) < count/2 || nulls == 0 {
		t.Errorf("%d samples differ, and %d hold a null", len(distinct), nulls)
	}
}
