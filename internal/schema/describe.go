package kind

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/suggest"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// Words phrases the facts of a schema for messages, docs and explain.
type Words struct {
	// Code sets off a name, a pattern or a value.
	Code func(string) string
	// Object names an object that has fields.
	Object func(*Struct) string
	// KubernetesNames makes fields go by those, not by their Terraform names.
	KubernetesNames bool
}

// Plain is the wording of plain text.
var Plain = Words{
	Code:   func(text string) string { return text },
	Object: func(*Struct) string { return string(TypeObject) },
}

// PlainKubernetes is [Plain] with fields going by their Kubernetes names.
var PlainKubernetes = Words{Code: Plain.Code, Object: Plain.Object, KubernetesNames: true}

// Type names the type of a shape: list of string.
func (w Words) Type(s *Shape) string {
	switch {
	case s.Elem != nil:
		return string(s.Type) + " of " + w.Type(s.Elem)
	case s.Rules.Pattern == QuantityPattern:
		return string(TypeQuantity)
	case s.HasFields():
		return w.Object(s.Writable())
	case s.Type == TypeObject && s.Open():
		return "free-form object"
	default:
		return string(s.Type)
	}
}

// Name returns the name by which a field goes in the object of a shape.
func (w Words) Name(s *Shape, name string) string {
	if s != nil && s.Type == TypeObject && !w.KubernetesNames {
		if field := s.Writable().Field(name); field != nil {
			return s.Writable().TerraformName(field)
		}
	}
	return name
}

// Nearest returns the fields of an object that a mistyped key is nearest to,
// and whether they are near enough to be what was meant.
func (w Words) Nearest(s *Shape, key string) (nearest []string, likely bool) {
	const shown = 3
	var names []string
	for _, field := range s.Writable().Fields() {
		names = append(names, w.Name(s, field.Name))
	}
	return suggest.Nearest(key, names, shown)
}

// Constraints lists all that a field demands beyond its type.
func (w Words) Constraints(field *Field) []string {
	var facts []string
	if field.Needed() {
		facts = append(facts, "required")
	}
	for s, prefix := field.Shape, ""; s != nil; s, prefix = s.Elem, prefix+"each: " {
		own := w.facts(s, s.Rules)
		if s.Rules.Default != nil {
			own = append(own, "default "+w.json(s.Rules.Default.Raw))
		}
		if s.Rules.XListType != nil && *s.Rules.XListType != "atomic" {
			own = append(own, w.Uniqueness(s))
		}
		if s.HasFields() && s.Open() {
			own = append(own, "takes other keys too")
		}
		for _, rule := range s.Rules.XValidations {
			own = append(own, "rule "+w.Code(strings.Join(strings.Fields(rule.Rule), " ")))
		}
		for _, fact := range own {
			facts = append(facts, prefix+fact)
		}
	}
	return facts
}

// Uniqueness says what has to differ between the items of a list.
func (w Words) Uniqueness(list *Shape) string {
	if len(list.Rules.XListMapKeys) == 0 {
		return "unique items"
	}
	return "unique by " + suggest.Join(w.names(list.Elem, list.Rules.XListMapKeys), "and")
}

// Enum lists the allowed values.
func (w Words) Enum(rules *Rules) string {
	values := make([]string, len(rules.Enum))
	for i, allowed := range rules.Enum {
		values[i] = w.json(allowed.Raw)
	}
	return "one of " + strings.Join(values, ", ")
}

// facts phrases the keywords of rules, which are those of s or of one of its alternatives.
func (w Words) facts(s *Shape, rules *Rules) []string {
	b := BoundsOf(rules)
	facts := []string{b.Minimum, b.Maximum, b.MultipleOf, b.MinLength, b.MaxLength, b.MinItems, b.MaxItems, b.MinProperties, b.MaxProperties}
	if len(rules.Enum) > 0 {
		facts = append(facts, w.Enum(rules))
	}
	if rules.Format != "" {
		facts = append(facts, "format "+w.Code(rules.Format))
	}
	if rules.Pattern != "" && rules.Pattern != QuantityPattern {
		facts = append(facts, "matches "+w.Code(rules.Pattern))
	}
	if len(rules.Required) > 0 {
		facts = append(facts, suggest.Join(w.names(s, rules.Required), "and")+" set")
	}
	for _, name := range slices.Sorted(maps.Keys(rules.Properties)) {
		property := rules.Properties[name]
		if inner := w.facts(s.Child(name), &property); len(inner) > 0 {
			facts = append(facts, w.Code(w.Name(s, name))+" "+strings.Join(inner, ", "))
		}
	}
	if rules.Items != nil && rules.Items.Schema != nil {
		facts = append(facts, "each item "+w.alternative(s.Item(), rules.Items.Schema))
	}
	facts = append(facts, w.Combinations(s, rules)...)
	return slices.Compact(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }))
}

// Combinations phrases allOf, oneOf, anyOf and not.
func (w Words) Combinations(s *Shape, rules *Rules) []string {
	var facts []string
	for i := range rules.AllOf {
		facts = append(facts, w.facts(s, &rules.AllOf[i])...)
	}
	if choices := rules.OneOf; len(choices) > 1 && choices[0].Not != nil && value.JSON(choices[0].Not.AnyOf) == value.JSON(choices[1:]) {
		// This is how a protobuf oneof is written: none of them, or exactly one.
		facts = append(facts, w.choice("at most one of", s, choices[1:]))
	} else if len(choices) > 0 {
		facts = append(facts, w.choice("exactly one of", s, choices))
	}
	if len(rules.AnyOf) > 0 && rules.AnyOf[0].Type == "" {
		facts = append(facts, w.choice("at least one of", s, rules.AnyOf))
	}
	if rules.Not != nil {
		facts = append(facts, "not "+w.alternative(s, rules.Not))
	}
	return facts
}

func (w Words) choice(words string, s *Shape, choices []Rules) string {
	phrases := make([]string, len(choices))
	for i := range choices {
		phrases[i] = w.alternative(s, &choices[i])
	}
	return words + " " + strings.Join(phrases, ", ")
}

func (w Words) alternative(s *Shape, rules *Rules) string {
	facts := w.facts(s, rules)
	switch {
	case len(facts) == 0:
		return "(anything)"
	case len(facts) == 1 && len(rules.Required) == 1:
		return w.names(s, rules.Required)[0]
	default:
		return "(" + strings.Join(facts, ", ") + ")"
	}
}

func (w Words) names(s *Shape, fields []string) []string {
	names := make([]string, len(fields))
	for i, name := range fields {
		names[i] = w.Code(w.Name(s, name))
	}
	return names
}

func (w Words) json(raw json.RawMessage) string { return w.Code(value.JSON(value.FromJSON(raw))) }
