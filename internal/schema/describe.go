package schema

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// Printer phrases the facts of a schema for messages, docs and explain.
type Printer struct {
	// Code sets off a name, a pattern or a value.
	Code func(string) string
	// Object names an object that has fields.
	Object func(*Struct) string
	// ByKubernetesName makes fields go by those, not by their Terraform names.
	ByKubernetesName bool
}

// TerraformNames is the wording of plain text.
var TerraformNames = Printer{
	Code:   func(text string) string { return text },
	Object: func(*Struct) string { return string(TypeObject) },
}

// KubernetesNames is [TerraformNames] with fields going by their Kubernetes names.
var KubernetesNames = Printer{Code: TerraformNames.Code, Object: TerraformNames.Object, ByKubernetesName: true}

// Type names the type of a shape: list of string.
func (p Printer) Type(s *Shape) string {
	switch {
	case s.Elem != nil:
		return string(s.Type) + " of " + p.Type(s.Elem)
	case s.Props.Pattern == QuantityPattern:
		return string(TypeQuantity)
	case s.HasFields():
		return p.Object(s.Writable())
	case s.Type == TypeObject && s.Open():
		return "free-form object"
	default:
		return string(s.Type)
	}
}

// Name returns the name by which a field goes in the object of a shape.
func (p Printer) Name(s *Shape, name string) string {
	if s != nil && s.Type == TypeObject && !p.ByKubernetesName {
		if field := s.Writable().Field(name); field != nil {
			return s.Writable().TerraformName(field)
		}
	}
	return name
}

// Nearest returns the fields of an object that a mistyped key is nearest to,
// and whether they are near enough to be what was meant.
func (p Printer) Nearest(s *Shape, key string) (nearest []string, likely bool) {
	const shown = 3
	var names []string
	for _, field := range s.Writable().Fields() {
		names = append(names, p.Name(s, field.Name))
	}
	return suggest.Nearest(key, names, shown)
}

// Constraints lists all that a field demands beyond its type.
func (p Printer) Constraints(field *Field) []string {
	var facts []string
	if field.ShownAsRequired() {
		facts = append(facts, "required")
	}
	if len(field.Marked.Values) > 0 && field.Shape.Elem != nil {
		facts = append(facts, "each: "+p.Allowed(field))
	} else if len(field.Marked.Values) > 0 {
		facts = append(facts, p.Allowed(field))
	}
	for s, prefix := field.Shape, ""; s != nil; s, prefix = s.Elem, prefix+"each: " {
		own := p.facts(s, s.Props)
		if s.Props.Default != nil {
			own = append(own, "default "+p.json(s.Props.Default.Raw))
		}
		if s.Props.XListType != nil && *s.Props.XListType != "atomic" {
			own = append(own, p.Uniqueness(s))
		}
		if s.HasFields() && s.Open() {
			own = append(own, "takes other keys too")
		}
		for _, rule := range s.Props.XValidations {
			own = append(own, "rule "+p.Code(strings.Join(strings.Fields(rule.Rule), " ")))
		}
		for _, fact := range own {
			facts = append(facts, prefix+fact)
		}
	}
	return facts
}

// Uniqueness says what has to differ between the items of a list.
func (p Printer) Uniqueness(list *Shape) string {
	if len(list.Props.XListMapKeys) == 0 {
		return "unique items"
	}
	return "unique by " + suggest.Join(p.names(list.Elem, list.Props.XListMapKeys), "and")
}

// Enum lists the allowed values.
func (p Printer) Enum(props *Props) string {
	values := make([]string, len(props.Enum))
	for i, allowed := range props.Enum {
		values[i] = p.json(allowed.Raw)
	}
	return "one of " + strings.Join(values, ", ")
}

// Allowed lists the values that a field or its items may have, or is "" if they are not fixed.
func (p Printer) Allowed(field *Field) string {
	props := Props{Enum: field.Shape.Inner().Props.Enum}
	for _, text := range field.Marked.Values {
		props.Enum = append(props.Enum, apiextensionsv1.JSON{Raw: []byte(value.JSON(text))})
	}
	if len(props.Enum) == 0 {
		return ""
	}
	return p.Enum(&props)
}

// facts phrases the keywords of props, which are those of s or of one of its alternatives.
func (p Printer) facts(s *Shape, props *Props) []string {
	b := BoundsOf(props)
	facts := []string{b.Minimum, b.Maximum, b.MultipleOf, b.MinLength, b.MaxLength, b.MinItems, b.MaxItems, b.MinProperties, b.MaxProperties}
	if len(props.Enum) > 0 {
		facts = append(facts, p.Enum(props))
	}
	if props.Format != "" {
		facts = append(facts, "format "+p.Code(props.Format))
	}
	if props.Pattern != "" && props.Pattern != QuantityPattern {
		facts = append(facts, "matches "+p.Code(props.Pattern))
	}
	if len(props.Required) > 0 {
		facts = append(facts, suggest.Join(p.names(s, props.Required), "and")+" set")
	}
	for _, name := range slices.Sorted(maps.Keys(props.Properties)) {
		property := props.Properties[name]
		if inner := p.facts(s.Child(name), &property); len(inner) > 0 {
			facts = append(facts, p.Code(p.Name(s, name))+" "+strings.Join(inner, ", "))
		}
	}
	if props.Items != nil && props.Items.Schema != nil {
		facts = append(facts, "each item "+p.alternative(s.Item(), props.Items.Schema))
	}
	facts = append(facts, p.Combinations(s, props)...)
	return slices.Compact(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }))
}

// Combinations phrases allOf, oneOf, anyOf and not.
func (p Printer) Combinations(s *Shape, props *Props) []string {
	var facts []string
	for i := range props.AllOf {
		facts = append(facts, p.facts(s, &props.AllOf[i])...)
	}
	if choices := props.OneOf; len(choices) > 1 && choices[0].Not != nil && value.JSON(choices[0].Not.AnyOf) == value.JSON(choices[1:]) {
		// This is how a protobuf oneof is written: none of them, or exactly one.
		facts = append(facts, p.choice("at most one of", s, choices[1:]))
	} else if len(choices) > 0 {
		facts = append(facts, p.choice("exactly one of", s, choices))
	}
	if len(props.AnyOf) > 0 && props.AnyOf[0].Type == "" {
		facts = append(facts, p.choice("at least one of", s, props.AnyOf))
	}
	if props.Not != nil {
		facts = append(facts, "not "+p.alternative(s, props.Not))
	}
	return facts
}

func (p Printer) choice(words string, s *Shape, choices []Props) string {
	phrases := make([]string, len(choices))
	for i := range choices {
		phrases[i] = p.alternative(s, &choices[i])
	}
	return words + " " + strings.Join(phrases, ", ")
}

func (p Printer) alternative(s *Shape, props *Props) string {
	facts := p.facts(s, props)
	switch {
	case len(facts) == 0:
		return "(anything)"
	case len(facts) == 1 && len(props.Required) == 1:
		return p.names(s, props.Required)[0]
	default:
		return "(" + strings.Join(facts, ", ") + ")"
	}
}

func (p Printer) names(s *Shape, fields []string) []string {
	names := make([]string, len(fields))
	for i, name := range fields {
		names[i] = p.Code(p.Name(s, name))
	}
	return names
}

func (p Printer) json(raw json.RawMessage) string { return p.Code(value.JSON(value.FromJSON(raw))) }
