package check

import "github.com/kindform/terraform-provider-k8s/internal/object/value"

// substitutes reports whether Flux will fill in the variables of an object, which can opt out.
func (o Options) substitutes(input map[string]any) bool {
	const key = "kustomize.toolkit.fluxcd.io/substitute"
	return o.Target.Substitutions &&
		value.String(input, "metadata", "labels", key) != "disabled" && value.String(input, "metadata", "annotations", key) != "disabled"
}

func (r *Result) showVariables() {
	if r.Object != nil {
		r.Object = value.ShowVariables(r.Object)
	}
}
