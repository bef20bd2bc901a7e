package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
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
	kind.Rule
}

func (o overlay) sensitiveKinds() []schema.GroupKind {
	var kinds []schema.GroupKind
	for _, group := range slices.Sorted(maps.Keys(o.Sensitive)) {
		for _, name := range o.Sensitive[group] {
			kinds = append(kinds, schema.GroupKind{Group: group, Kind: name})
		}
	}
	return kinds
}

func (o overlay) addRules(id schema.GroupKind, root *kind.Shape) error {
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
		target.Rules.XValidations = append(target.Rules.XValidations, rule.Rule)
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
