package check

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Bundle checks some results, which may have errors, as a complete set. It adds each
// fault to the result that it concerns. A result takes part in one bundle only.
func (o Options) Bundle(results []Result) {
	RefuseRepeats(results, func(r Result) string {
		// Two objects with a name that is generated, or not known yet, may differ.
		namespace, _ := value.Path{value.Key("metadata"), value.Key("namespace")}.In(r.Object)
		if value.String(r.Object, "metadata", "name") == "" || value.IsUnknown(namespace) {
			return ""
		}
		return r.Key()
	})
	objects := make([]*rules.Object, len(results))
	for i, result := range results {
		objects[i] = result.ruled
	}
	whole := !slices.ContainsFunc(results, func(r Result) bool { return r.Object == nil })
	for i, report := range rules.CheckSet(objects, whole) {
		results[i].add(report)
	}
}
