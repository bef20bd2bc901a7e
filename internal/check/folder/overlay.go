package folder

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Overlays are not built, but the namespace and the labels that a kustomization sets are honoured:
// Pod Security and policies go by them, and a base may leave them out where they are required.

// overlay is what one or more kustomizations give to their resources. The zero value gives nothing.
type overlay struct {
	namespace string
	// labels are for every object, and selectorLabels also for a workload's selector and template.
	labels, selectorLabels map[string]string
}

var asWritten = []overlay{{}}

// overlayOf leaves out a namespace or a label that is not valid, such as a variable, so that no resource is blamed for it.
func overlayOf(kustomization map[string]any) (o overlay) {
	if namespace := value.String(kustomization, "namespace"); validation.IsDNS1123Label(namespace) == nil {
		o.namespace = namespace
	}
	sets, _ := kustomization["labels"].([]any)
	for _, item := range append(slices.Clip(sets), map[string]any{"pairs": kustomization["commonLabels"], "includeSelectors": true}) {
		set, _ := item.(map[string]any)
		labels, _, _ := unstructured.NestedStringMap(set, "pairs") // the check of the kustomization reports a wrong type
		maps.DeleteFunc(labels, func(key, text string) bool {
			return len(validation.IsQualifiedName(key))+len(validation.IsValidLabelValue(text)) > 0
		})
		if o.labels = merged(o.labels, labels); set["includeSelectors"] == true {
			o.selectorLabels = merged(o.selectorLabels, labels)
		}
	}
	return o
}

func merged(inner, outer map[string]string) map[string]string {
	if len(outer) == 0 {
		return inner
	}
	all := map[string]string{}
	maps.Copy(all, inner)
	maps.Copy(all, outer)
	return all
}

func (o overlay) under(outer overlay) overlay {
	return overlay{cmp.Or(outer.namespace, o.namespace), merged(o.labels, outer.labels), merged(o.selectorLabels, outer.selectorLabels)}
}

// includer is a kustomization that has a file or a folder among its resources.
type includer struct {
	folder string
	overlay
}

// stack returns the different overlays that each included path gets, through all the kustomizations above it.
// It stops at one more than the limit.
func stack(includers map[string][]includer) map[string][]overlay {
	found := map[string][]overlay{}
	var of func(path string) []overlay
	of = func(path string) []overlay {
		if found[path] != nil {
			return found[path]
		}
		found[path] = asWritten // which also ends a cycle
		var all []overlay
		seen := map[string]bool{}
		for _, k := range includers[path] {
			for _, outer := range of(k.folder) {
				stacked := k.under(outer)
				if key := fmt.Sprint(stacked); !seen[key] && len(all) <= limit.Overlays {
					all, seen[key] = append(all, stacked), true
				}
			}
		}
		if all != nil {
			found[path] = all
		}
		return found[path]
	}
	for _, path := range slices.Sorted(maps.Keys(includers)) {
		of(path)
	}
	return found
}

func (s *surveyed) overlaysOf(in input) []overlay {
	if overlays := s.overlays[in.path]; overlays != nil && s.roleOf(in) == manifest {
		return overlays
	}
	return asWritten
}

// apply returns an object as kustomize would give it.
func (o overlay) apply(object map[string]any, known *kinds.Set) map[string]any {
	if _, named := object["metadata"].(map[string]any); !named || o.namespace == "" && o.labels == nil {
		return object
	}
	k := known.Lookup(idOf(object))
	if k == nil || k.ClientSide {
		return object
	}
	object = value.MapObject(object, func(leaf any) (any, bool) { return leaf, true })
	if o.namespace != "" {
		o.relocate(object, k)
	}
	addLabels(object, o.labels, "metadata", "labels")
	if k.Group == appsv1.GroupName && object["spec"] != nil {
		addLabels(object, o.selectorLabels, "spec", "selector", "matchLabels")
		addLabels(object, o.selectorLabels, "spec", "template", "metadata", "labels")
	}
	return object
}

func (o overlay) relocate(object map[string]any, k *kinds.Kind) {
	if metadata := object["metadata"].(map[string]any); admission.IsNamespace(object) {
		metadata["name"] = o.namespace
	} else if k.Namespaced {
		metadata["namespace"] = o.namespace
	}
	if subjects, _ := object["subjects"].([]any); k.Group == rbacv1.GroupName {
		for _, item := range subjects {
			if subject, _ := item.(map[string]any); subject["kind"] == rbacv1.ServiceAccountKind && subject["namespace"] == nil {
				subject["namespace"] = o.namespace
			}
		}
	}
}

func addLabels(object map[string]any, labels map[string]string, path ...string) {
	for key, text := range labels {
		_ = unstructured.SetNestedField(object, text, append(path, key)...) // what is no map on the way is reported as written
	}
}
