package folder

import (
	"maps"
	"reflect"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// withNamespaces returns the cluster with the Namespaces among the files.
func (s *surveyed) withNamespaces(o check.Options, inputs []input) *admission.Cluster {
	if o.Cluster == nil {
		return nil
	}
	found, _ := parallel.Map(inputs, func(in input) (namespaces []admission.Namespace, _ error) {
		for document := range s.documentsWith(in, "Namespace") {
			if !admission.IsNamespace(document.Object) {
				continue
			}
			for _, given := range s.overlaysOf(in) {
				namespaces = append(namespaces, o.Namespace(in.name+": "+document.Place, given.apply(document.Object, s.agreed)))
			}
		}
		return namespaces, nil
	})
	byName := map[string]admission.Namespace{}
	for _, namespace := range slices.Concat(found...) {
		name := value.String(namespace.Object, "metadata", "name")
		if earlier, taken := byName[name]; taken {
			namespace.Object, _ = agreed(earlier.Object, namespace.Object).(map[string]any)
		}
		byName[name] = namespace
	}
	return o.Cluster.WithNamespaces(slices.Collect(maps.Values(byName)))
}

// agreed returns what two definitions have in common. The rest is unknown, as it is not known which of them applies.
func agreed(one, other any) any {
	first, isObject := one.(map[string]any)
	second, otherIsObject := other.(map[string]any)
	switch {
	case isObject || otherIsObject:
		common := map[string]any{}
		for _, key := range slices.Concat(value.Keys(first), value.Keys(second)) {
			if common[key] == nil {
				common[key] = agreed(first[key], second[key])
			}
		}
		return common
	case reflect.DeepEqual(one, other):
		return one
	default:
		return value.Unknown{}
	}
}
