package rules

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

const (
	labelSyntax      = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"
	mustBeLabelKey   = "must be a label key: " + labelSyntax + ", after an optional domain and '/'"
	mustBeLabelValue = "must be a label value: " + labelSyntax
)

// LabelKey refuses a string that is set and is no label key, even an empty one.
func (c *Checker) LabelKey(text *string) {
	if c.Has(text) && len(content.IsLabelKey(*text)) > 0 {
		c.Refuse(text, mustBeLabelKey)
	}
}

// LabelValue refuses a string that is no label value.
func (c *Checker) LabelValue(text *string) {
	c.Must(text, Passes(content.IsLabelValue), mustBeLabelValue)
}

// Labels refuses each entry of a map that is no label.
func (c *Checker) Labels(labels *map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(*labels)) {
		if at := At(labels, value.Key(key)); len(content.IsLabelKey(key)) > 0 {
			c.Refuse(at, "the key "+mustBeLabelKey)
		} else if len(content.IsLabelValue((*labels)[key])) > 0 {
			c.Refuse(at, mustBeLabelValue)
		}
	}
}

// Expression checks that a match expression has the values that its operator needs.
// The operator is one of a label selector, or one of some others that take exactly one value.
func (c *Checker) Expression(operator *string, values *[]string, others ...string) {
	c.Among(operator, append([]string{"In", "NotIn", "Exists", "DoesNotExist"}, others...)...)
	switch {
	case *operator == "In" || *operator == "NotIn":
		c.Require(values)
	case *operator == "Exists" || *operator == "DoesNotExist":
		if len(*values) > 0 {
			c.Refuse(values, "must be left out where %s is Exists or DoesNotExist", operator)
		}
	case slices.Contains(others, *operator):
		RequireOne(c, values)
	}
}
