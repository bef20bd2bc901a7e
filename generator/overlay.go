package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// overlay holds what this project says about kinds, beyond their CRDs.
type overlay struct {
	// Sensitive lists kinds by API group.
	Sensitive map[string][]string `json:"sensitive"`
	Rules     []overlayRule       `json:"rules"`
}

type overlayRule struct {
	// Kinds are written Kind.group.
	Kinds []string `json:"kinds"`
	// At is the dotted path of the value that gets the rule, with [] for the items of a list.
	At string `json:"at"`
	schema.Rule
}

func (o overlay) sensitiveKinds() []runtimeschema.GroupKind {
	var all []runtimeschema.GroupKind
	for _, group := range slices.Sorted(maps.Keys(o.Sensitive)) {
		for _, name := range o.Sensitive[group] {
			all = append(all, runtimeschema.GroupKind{Group: group, Kind: name})
		}
	}
	return all
}

func (o overlay) addRules(c *candidate) error {
	for i, rule := range o.Rules {
		if id := c.ID().GroupKind(); c.root != nil && !c.Origin.Collected() && !c.Retired && slices.Contains(rule.Kinds, id.String()) {
			steps := strings.FieldsFunc(strings.ReplaceAll(rule.At, "[]", ".[]"), func(r rune) bool { return r == '.' })
			root := withRule(c.root, steps, rule.Rule)
			if root == nil {
				return fmt.Errorf("overlay.yaml: rules[%d]: %s has no field %s", i, id, rule.At)
			}
			c.root = root
		}
	}
	return nil
}

// withRule copies a shape with one more rule at the end of some steps. It returns nil if they lead nowhere.
func withRule(shape *schema.Shape, steps []string, rule schema.Rule) *schema.Shape {
	copied := &schema.Shape{Type: shape.Type, Props: new(*shape.Props), Struct: shape.Struct, Elem: shape.Elem}
	if len(steps) == 0 {
		copied.Props.XValidations = append(slices.Clip(shape.Props.XValidations), rule)
		return copied
	}
	inner := shape.Declared(steps[0])
	if inner != nil {
		inner = withRule(inner, steps[1:], rule)
	}
	switch {
	case inner == nil:
		return nil
	case shape.Elem != nil:
		copied.Elem = inner
	default:
		fields := slices.Clone(shape.Struct.Fields())
		i := slices.Index(fields, shape.Struct.Field(steps[0]))
		fields[i] = new(*fields[i])
		fields[i].Shape = inner
		copied.Struct = schema.NewStruct(func() []*schema.Field { return fields })
	}
	return copied
}

// checkTargets refuses a rule for a kind that is not there, which would silently do nothing.
func (o overlay) checkTargets(all []*kinds.Kind) error {
	for i, rule := range o.Rules {
		for _, name := range rule.Kinds {
			if !slices.ContainsFunc(all, func(k *kinds.Kind) bool { return groupKindOf(k) == name }) {
				return fmt.Errorf("overlay.yaml: rules[%d]: the catalog has no kind %s", i, name)
			}
		}
	}
	return nil
}
