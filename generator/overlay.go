package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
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

func (o overlay) addRules(id runtimeschema.GroupKind, root *schema.Shape) error {
	for i, rule := range o.Rules {
		if !slices.Contains(rule.Kinds, id.String()) {
			continue
		}
		target := root
		for key := range strings.FieldsFuncSeq(rule.At, func(r rune) bool { return r == '.' }) {
			name, items := strings.CutSuffix(key, "[]")
			if target = target.Child(name); items {
				target = target.Item()
			}
		}
		if target == nil {
			return fmt.Errorf("overlay.yaml: rules[%d]: %s has no field %s", i, id, rule.At)
		}
		target.Props.XValidations = append(target.Props.XValidations, rule.Rule)
	}
	return nil
}

// checkTargets refuses a rule for a kind that is not there, which would silently do nothing.
func (o overlay) checkTargets(definitions []crd.Definition) error {
	for i, rule := range o.Rules {
		for _, name := range rule.Kinds {
			if !slices.ContainsFunc(definitions, func(d crd.Definition) bool { return d.ID.String() == name }) {
				return fmt.Errorf("overlay.yaml: rules[%d]: the catalog has no kind %s", i, name)
			}
		}
	}
	return nil
}
