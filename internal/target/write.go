package target

// Object returns the Target as a document, without the keys that have their default.
func (t Target) Object() map[string]any {
	object := map[string]any{"apiVersion": APIVersion, "kind": Kind}
	put := func(key string, set bool, v any) {
		if set {
			object[key] = v
		}
	}
	gates := make(map[string]any, len(t.FeatureGates))
	for name, enabled := range t.FeatureGates {
		gates[name] = enabled
	}
	put("kubernetesVersion", t.Release != 0, t.Release.String())
	put("featureGates", len(gates) > 0, gates)
	put("podSecurity", t.PodSecurity != "", string(t.PodSecurity))
	put("onlySuppliedKinds", t.OnlySuppliedKinds, true)
	put("substitutions", t.Substitutions, true)
	put("projectRules", t.SkipProjectRules, false)
	return object
}
