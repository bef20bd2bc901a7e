package folder

import (
	"cmp"
	"maps"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Overlays are not built, but the namespace that a kustomization sets is honoured:
// Pod Security and policies go by it, and a base may leave it out where it is required.

// includer is a kustomization that has a file or a folder among its resources.
type includer struct{ folder, namespace string }

func newIncluder(folder string, kustomization map[string]any) includer {
	namespace := value.String(kustomization, "namespace")
	if len(validation.IsDNS1123Label(namespace)) > 0 {
		namespace = ""
	}
	return includer{folder, namespace}
}

// destinations returns the namespaces to which kustomizations send each path that they include. "" leaves objects where they are.
func destinations(includers map[string][]includer) map[string][]string {
	found := map[string][]string{}
	var of func(path string) []string
	of = func(path string) []string {
		if found[path] != nil {
			return found[path]
		}
		found[path] = asWritten // which also ends a cycle
		var all []string
		for _, k := range includers[path] {
			for _, outer := range of(k.folder) {
				all = append(all, cmp.Or(outer, k.namespace))
			}
		}
		if slices.Sort(all); all != nil {
			found[path] = slices.Compact(all)
		}
		return found[path]
	}
	for _, path := range slices.Sorted(maps.Keys(includers)) {
		of(path)
	}
	return found
}

var asWritten = []string{""}

func (s *surveyed) destinationsOf(in input) []string {
	if namespaces := s.destinations[in.path]; namespaces != nil && s.roleOf(in) == manifest {
		return namespaces
	}
	return asWritten
}

// relocated returns an object as kustomize puts it into a namespace.
func relocated(object map[string]any, namespace string, known *kinds.Set) map[string]any {
	k := known.Lookup(idOf(object))
	if _, named := object["metadata"].(map[string]any); namespace == "" || k == nil || !named {
		return object
	}
	object = value.MapObject(object, func(leaf any) (any, bool) { return leaf, true })
	if metadata := object["metadata"].(map[string]any); admission.IsNamespace(object) {
		metadata["name"] = namespace
	} else if k.Namespaced {
		metadata["namespace"] = namespace
	}
	if subjects, _ := object["subjects"].([]any); k.Group == rbacv1.GroupName {
		for _, item := range subjects {
			if subject, _ := item.(map[string]any); subject["kind"] == rbacv1.ServiceAccountKind && subject["namespace"] == nil {
				subject["namespace"] = namespace
			}
		}
	}
	return object
}
