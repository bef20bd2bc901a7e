package crossplane

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// RequireParameters refuses a managed resource that lacks a parameter which its
// CRD asks for in CEL. It does nothing where that CEL itself has run. The object
// has the defaults of its schema.
func RequireParameters(k *kinds.Kind, object map[string]any, printer schema.Printer, report *fault.Report) {
	if len(k.RequiredParameters) == 0 || !k.OmitsRules {
		return
	}
	spec, _ := object["spec"].(map[string]any)
	parameters, known := spec["forProvider"].(map[string]any)
	policy, exception := writingPolicy(spec)
	if !known || policy == "" {
		return
	}
	input, _ := k.Input() // the object was decoded by it
	for _, name := range k.RequiredParameters {
		if initial, _ := (value.Path{value.Key("initProvider"), value.Key(name)}).In(spec); initial == nil && parameters[name] == nil {
			report.Refuse(value.Path{value.Key("spec"), value.Key("forProvider"), value.Key(name)}, fault.MissingField,
				"is required, unless "+printer.Name(input.Child("spec"), policy)+" "+exception)
		}
	}
}

// writingPolicy returns the field that is known to let the provider write the
// external resource, and what it would have to say instead.
func writingPolicy(spec map[string]any) (field, exception string) {
	if policy := value.String(spec, "managementPolicy"); policy != "" && policy != "ObserveOnly" {
		return "managementPolicy", "is ObserveOnly"
	}
	actions, _ := spec["managementPolicies"].([]any)
	if slices.ContainsFunc(actions, func(action any) bool { return action == "*" || action == "Create" || action == "Update" }) {
		return "managementPolicies", `has none of "*", "Create" and "Update"`
	}
	return "", ""
}
