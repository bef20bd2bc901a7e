package server

import (
	"regexp"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// An unknown value may change the verdict on any other field of a built-in kind, and so keeps most
// rules from running. But the usual unknowns, such as an image, a host or a Secret's encrypted data, are
// inert: the server compares them with nothing. An empty string stands in for them, and all rules run.

// inertFields has the names of a field's parent and of the field. * stands for any key.
var inertFields = [][2]string{
	{"containers", "image"}, {"containers", "command"}, {"containers", "args"},
	{"initContainers", "image"}, {"initContainers", "command"}, {"initContainers", "args"},
	{"env", "value"}, {"rules", "host"}, {"tls", "hosts"}, {"tls", "secretName"},
	{"annotations", "*"}, {"data", "*"}, {"stringData", "*"}, {"binaryData", "*"},
}

// comparedAnnotation matches the annotations that stand for a field, or that have to agree with another.
var comparedAnnotation = regexp.MustCompile(`security\.\w+\.kubernetes\.io/|^service\.kubernetes\.io/|^autoscaling\.`)

func isInert(names [2]string, shape *schema.Shape) bool {
	return shape != nil && shape.Type == schema.TypeString && !comparedAnnotation.MatchString(names[1]) &&
		(slices.Contains(inertFields, names) || slices.Contains(inertFields, [2]string{names[0], "*"}))
}

// withStandIns returns the object, or a copy in which the inert unknown values are empty strings.
func (c *Request) withStandIns(object map[string]any) map[string]any {
	if !c.Kind.BuiltIn || !value.HasUnknown(object) {
		return object
	}
	return blankInert(object, c.input, [2]string{}).(map[string]any)
}

func blankInert(v any, shape *schema.Shape, names [2]string) any {
	switch v := v.(type) {
	case map[string]any:
		members := make(map[string]any, len(v))
		for key, member := range v {
			members[key] = blankInert(member, shape.Child(key), [2]string{names[1], key})
		}
		return members
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = blankInert(item, shape.Item(), names)
		}
		return items
	case value.Unknown:
		if isInert(names, shape) {
			return ""
		}
	}
	return v
}
