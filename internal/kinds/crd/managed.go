package crd

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apiserver/pkg/cel"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// parameterTest finds the end of the rule that Crossplane's generators write for a required parameter.
var parameterTest = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\|\| has\(self\.forProvider\.(\w+)\)( \|\| .*initProvider.*)?$`)
})

// requiredParameters returns the fields of spec.forProvider that the CEL rules of
// a Crossplane managed resource ask for unless it is only observed.
func requiredParameters(root *schema.Props) (names []string) {
	spec := root.Properties["spec"]
	for _, rule := range spec.XValidations {
		text := strings.Join(strings.Fields(rule.Rule), " ")
		match := parameterTest().FindStringSubmatchIndex(text)
		if match == nil || !isObserveTest(text[:match[0]]) {
			continue
		}
		name, _ := cel.Unescape(text[match[2]:match[3]])
		if _, declared := spec.Properties["forProvider"].Properties[name]; declared {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// isObserveTest reports whether an expression names the policies under which
// nothing is written, in the older form or the newer one, and no other condition.
func isObserveTest(expression string) bool {
	words := strings.FieldsFunc(expression, func(r rune) bool { return strings.ContainsRune(" ()|'\"", r) })
	slices.Sort(words)
	words = slices.Compact(words)
	return slices.Equal(words, []string{"==", "ObserveOnly", "self.managementPolicy"}) ||
		slices.Equal(words, []string{"!", "*", "Create", "Update", "in", "self.managementPolicies"})
}
