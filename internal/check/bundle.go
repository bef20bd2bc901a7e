package check

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

// Bundle checks some results, which may have errors, as a complete set. It adds each
// fault to the result that it concerns. A result takes part in one bundle only.
func (o Options) Bundle(results []Result) {
	objects := make([]*rules.Object, len(results))
	for i, result := range results {
		objects[i] = result.ruled
	}
	whole := !slices.ContainsFunc(results, func(r Result) bool { return r.Object == nil })
	for i, report := range rules.CheckSet(objects, whole) {
		results[i].add(report)
	}
}
