// Package sample makes up objects from a schema, for examples and property tests.
// It aims at valid ones; the engine has to judge whether it hit.
package sample

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	strictjson "sigs.k8s.io/json"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Sampler makes up values.
type Sampler struct {
	Random *rand.Rand
	// Optional is the chance that an optional field near the root is set. With
	// none, values are also the plainest that fit.
	Optional float64
	// Edges adds what is easily lost: nulls, empty lists and maps, and undeclared keys.
	Edges bool

	depth int
}

// Arguments returns the root fields of an object, with Kubernetes names. It sets spec even where that is optional.
func (s *Sampler) Arguments(k *kinds.Kind) (map[string]any, error) {
	input, err := k.Input()
	if err != nil {
		return nil, err
	}
	arguments := s.object(input, 0)
	if spec := input.Struct.Field("spec"); spec != nil && arguments["spec"] == nil {
		arguments["spec"] = s.value(spec.Shape, 0)
	}
	s.addParameters(k, input, arguments)
	metadata := map[string]any{"name": "example"}
	root, _ := k.Schema() // it fails only where Input does
	if name := root.Child("metadata").Child("name"); name != nil && len(name.Props.Enum) > 0 {
		metadata["name"] = s.value(name, 0)
	}
	if k.Namespaced {
		metadata["namespace"] = "default"
	}
	arguments["metadata"] = metadata
	return arguments, nil
}

// addParameters sets what a Crossplane managed resource needs for a create.
func (s *Sampler) addParameters(k *kinds.Kind, input *schema.Shape, arguments map[string]any) {
	found, _ := value.Path{value.Key("spec"), value.Key("forProvider")}.In(arguments)
	parameters, ok := found.(map[string]any)
	for _, name := range k.RequiredParameters {
		if ok && parameters[name] == nil {
			parameters[name] = s.value(input.Child("spec").Child("forProvider").Child(name), 0)
		}
	}
}

// value makes up the value of a shape. Items of one list differ by their ordinal.
func (s *Sampler) value(shape *schema.Shape, ordinal int) any {
	rules := shape.Props
	if rules.Nullable && s.edge() {
		return nil
	}
	if len(rules.AllOf) > 0 && len(rules.Enum) == 0 && len(rules.AllOf[0].Enum) > 0 {
		rules = &rules.AllOf[0]
	}
	if len(rules.Enum) > 0 {
		return parse(rules.Enum[(ordinal+s.pick(len(rules.Enum)))%len(rules.Enum)].Raw)
	}
	switch shape.Type {
	case schema.TypeObject:
		return s.object(shape, ordinal)
	case schema.TypeList:
		items := make([]any, s.count(rules.MinItems, rules.MaxItems))
		for i := range items {
			items[i] = s.value(shape.Elem, i)
		}
		return items
	case schema.TypeMap:
		entries := map[string]any{}
		for i := range s.count(rules.MinProperties, rules.MaxProperties) {
			entries[fmt.Sprintf("someKey%d", i+1)] = s.value(shape.Elem, 0)
		}
		return entries
	case schema.TypeBoolean:
		return s.pick(2) == 0
	case schema.TypeInteger, schema.TypeNumber:
		return s.number(shape, ordinal)
	case schema.TypeIntOrString, schema.TypeQuantity:
		if s.pick(2) == 0 {
			return s.number(shape, ordinal)
		}
	case schema.TypeAny:
		return []any{map[string]any{"some_Key": "example"}, "example", int64(1), []any{true, nil, 0.5}}[s.pick(4)]
	}
	return s.text(rules, ordinal)
}

// pick returns a number below n, which is 0 for the plainest values.
func (s *Sampler) pick(n int) int {
	if s.Optional == 0 {
		return 0
	}
	return s.Random.IntN(n)
}

func (s *Sampler) edge() bool { return s.Edges && s.Random.IntN(4) == 0 }

func (s *Sampler) count(least, most *int64) int {
	count := int64(1 + s.pick(4)/3)
	if s.edge() {
		count = 0
	}
	if least != nil {
		count = max(count, min(*least, 1000))
	}
	if most != nil {
		count = max(0, min(count, *most))
	}
	return int(count)
}

func (s *Sampler) number(shape *schema.Shape, ordinal int) any {
	rules := shape.Props
	number := float64(1 + ordinal + s.pick(100))
	if shape.Type == schema.TypeNumber && s.pick(2) == 1 {
		number += 0.25
	}
	if rules.Maximum != nil && number >= *rules.Maximum {
		if number = *rules.Maximum; rules.ExclusiveMaximum {
			number--
		}
	}
	if rules.Minimum != nil && number <= *rules.Minimum {
		if number = *rules.Minimum; rules.ExclusiveMinimum {
			number++
		}
	}
	if rules.MultipleOf != nil && *rules.MultipleOf > 0 {
		number = math.Ceil(number / *rules.MultipleOf) * *rules.MultipleOf
	}
	if number == math.Trunc(number) {
		return int64(number)
	}
	return number
}

func (s *Sampler) object(shape *schema.Shape, ordinal int) map[string]any {
	s.depth++
	defer func() { s.depth-- }()
	chosen, excluded := s.choose(shape.Props)
	fields := shape.Writable().Fields()
	object := map[string]any{}
	for _, field := range fields {
		wanted := field.Needed() || slices.Contains(chosen, field.Name)
		optional := field.Name != "metadata" && !slices.Contains(excluded, field.Name) && satisfiable(field.Shape)
		if wanted || optional && s.Optional > 0 && s.Random.Float64() < s.Optional/math.Sqrt(float64(s.depth)) {
			object[field.Name] = s.value(field.Shape, ordinal)
		}
	}
	if shape.Open() {
		for _, undeclared := range shape.Props.Required {
			object[undeclared] = s.value(schema.Free, 0)
		}
	}
	if least := shape.Props.MinProperties; least != nil {
		for _, i := range s.Random.Perm(len(fields)) {
			if int64(len(object)) < *least {
				object[fields[i].Name] = s.value(fields[i].Shape, 0)
			}
		}
	}
	if most := shape.Props.MaxProperties; most != nil {
		for _, field := range fields {
			if int64(len(object)) > *most && !field.Required {
				delete(object, field.Name)
			}
		}
	}
	if shape.Open() && s.edge() {
		object["some_Key"] = s.value(schema.Free, 0)
	}
	if shape.Props.XEmbeddedResource {
		object["apiVersion"], object["kind"] = "v1", "ConfigMap"
	}
	return object
}

// satisfiable is false for the slip of an enum of strings on a list or a number.
func satisfiable(shape *schema.Shape) bool {
	if len(shape.Props.Enum) == 0 || shape.Untyped() || shape.Props.XIntOrString {
		return true
	}
	_, isText := parse(shape.Props.Enum[0].Raw).(string)
	return !isText || shape.Type == schema.TypeString
}

// choose settles the alternatives of an object: the fields to set, and those to leave out.
func (s *Sampler) choose(rules *schema.Props) (chosen, excluded []string) {
	for _, alternatives := range [][]schema.Props{rules.OneOf, rules.AnyOf} {
		for _, alternative := range alternatives {
			excluded = append(excluded, alternative.Required...)
		}
		if len(alternatives) > 0 {
			chosen = append(chosen, alternatives[s.pick(len(alternatives))].Required...)
		}
	}
	if rules.Not != nil {
		excluded = append(excluded, rules.Not.Required...)
	}
	for i := range rules.AllOf {
		more, fewer := s.choose(&rules.AllOf[i])
		chosen, excluded = slices.Concat(chosen, more, rules.AllOf[i].Required), append(excluded, fewer...)
	}
	return chosen, excluded
}

func parse(raw json.RawMessage) any {
	var parsed any
	_ = strictjson.UnmarshalCaseSensitivePreserveInts(raw, &parsed) // an empty one is null
	return parsed
}
