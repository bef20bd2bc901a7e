package check

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// substitutes reports whether Flux will fill in the variables of an object, which can opt out.
func (o Options) substitutes(input map[string]any) bool {
	const key = "kustomize.toolkit.fluxcd.io/substitute"
	return o.Target.Substitutions &&
		value.String(input, "metadata", "labels", key) != "disabled" && value.String(input, "metadata", "annotations", key) != "disabled"
}

// Namespace returns a Namespace among some texts as admission takes it.
func (o Options) Namespace(place string, object map[string]any) admission.Namespace {
	if o.substitutes(object) {
		object = value.HideVariables(object)
	}
	return admission.Namespace{Place: place, Object: object}
}

func (r *Result) showVariables() {
	if r.Object != nil {
		r.Object = value.ShowVariables(r.Object)
	}
}

// offerSubstitutions names the Target's key in each error about a string of the input that holds a variable.
func (r *Result) offerSubstitutions(input map[string]any) {
	var errs fault.List
	errs.Merge(r.Errors, func(f fault.Fault) fault.Fault {
		if v, _ := f.Path.In(input); value.HasVariable(v) && f.Summary != fault.UnknownField {
			f.Message += "; if Flux will fill in the variable here, set substitutions: true in a Target"
		}
		return f
	})
	r.Errors = errs
}
