package check

import (
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Key joins the group, kind, namespace and name of an object, less the parts that it lacks.
func (r Result) Key() string {
	parts := []string{r.Kind.Group, r.Kind.Kind, "", r.Name()}
	if r.Kind.Namespaced {
		parts[2] = value.String(r.Object, "metadata", "namespace")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "/")
}

// RefuseRepeats refuses each valid object that has the key of an earlier one. An empty key repeats none.
func RefuseRepeats(results []Result, keyOf func(Result) string) {
	sources := make(map[string]Source, len(results))
	for i := range results {
		result := &results[i]
		if result.Object == nil || !result.Errors.Empty() {
			continue
		}
		key := keyOf(*result)
		if earlier, taken := sources[key]; taken && key != "" {
			result.RefuseAt(nil, "Object given twice", "has the same group, kind, namespace and name as "+earlier.String())
		}
		sources[key] = result.Source
	}
}
