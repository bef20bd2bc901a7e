package folder

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Overlays are not built, but the namespace, labels, annotations and images that a kustomization sets are honoured:
// Pod Security and policies go by them, and a base may leave them out where they are required.

// overlay is what one or more kustomizations give to their resources. The zero value gives nothing.
type overlay struct {
	namespace string
	// labels are for every object, templateLabels also for a workload's template, and selectorLabels for its selector too.
	labels, templateLabels, selectorLabels map[string]string
	annotations                            map[string]string
	images                                 []image
}

var asWritten = []overlay{{}}

// overlayOf leaves out a namespace or a label that is not valid, such as a variable, so that no resource is blamed for it. It returns their paths.
func overlayOf(kustomization map[string]any) (o overlay, invalid []value.Path) {
	if namespace := value.String(kustomization, "namespace"); validation.IsDNS1123Label(namespace) == nil {
		o.namespace = namespace
	} else if namespace != "" {
		invalid = append(invalid, value.Path{value.Key("namespace")})
	}
	for _, at := range append(matching(kustomization, []string{"labels", "*", "pairs"}, nil), value.Path{value.Key("commonLabels")}) {
		found, _ := at.In(kustomization)
		pairs, _ := found.(map[string]any)
		valid := labels.Set{}
		for _, key := range value.Keys(pairs) {
			if text := value.String(pairs, key); len(validation.IsQualifiedName(key))+len(validation.IsValidLabelValue(text)) == 0 {
				valid[key] = text
			} else {
				invalid = append(invalid, at.With(value.Key(key)))
			}
		}
		o.labels = labels.Merge(o.labels, valid)
		entry, _ := at[:len(at)-1].In(kustomization)
		includes, _ := entry.(map[string]any)
		selects := len(at) == 1 || includes["includeSelectors"] == true
		if selects {
			o.selectorLabels = labels.Merge(o.selectorLabels, valid)
		}
		if selects || includes["includeTemplates"] == true {
			o.templateLabels = labels.Merge(o.templateLabels, valid)
		}
	}
	o.annotations, _, _ = unstructured.NestedStringMap(kustomization, "commonAnnotations") // the check of the kustomization reports a wrong type
	o.images = imagesOf(kustomization)
	return o, invalid
}

// checkOverlay refuses what a kustomization would give to its resources, and the API server would refuse of each.
func (c *fileChecker) checkOverlay(kustomization map[string]any, result *check.Result) {
	_, invalid := overlayOf(kustomization)
	for _, at := range invalid {
		switch text, _ := at.In(kustomization); {
		case strings.Contains(fmt.Sprint(text), "$"): // a variable
		case len(at) > 1:
			result.RefuseAt(at, fault.InvalidValue, "is not a valid label, so the API server would refuse every object that gets it")
		case c.overlay.namespace == "":
			result.RefuseAt(at, fault.InvalidValue, "must be at most 63 lower-case letters, digits and hyphens, and neither begin nor end with a hyphen")
		}
	}
}

func (o overlay) isEmpty() bool {
	return o.namespace == "" && len(o.labels)+len(o.annotations)+len(o.images) == 0
}

func (o overlay) under(outer overlay) overlay {
	images := slices.DeleteFunc(slices.Clone(o.images), func(i image) bool { return slices.Contains(outer.images, i) })
	return overlay{
		namespace: cmp.Or(outer.namespace, o.namespace), labels: labels.Merge(o.labels, outer.labels),
		templateLabels: labels.Merge(o.templateLabels, outer.templateLabels), selectorLabels: labels.Merge(o.selectorLabels, outer.selectorLabels),
		annotations: labels.Merge(o.annotations, outer.annotations), images: slices.Concat(images, outer.images),
	}
}

// apply returns an object as kustomize would give it.
func (o overlay) apply(object map[string]any, known *kinds.Set) map[string]any {
	if _, named := object["metadata"].(map[string]any); !named || o.isEmpty() {
		return object
	}
	k := known.Lookup(value.IDOf(object))
	if k == nil || k.ClientSide {
		return object
	}
	object = value.MapObject(object, func(leaf any) (any, bool) { return leaf, true })
	if o.namespace != "" {
		o.relocate(object, k)
	}
	addEntries(object, o.labels, "metadata", "labels")
	addEntries(object, o.annotations, "metadata", "annotations")
	replaceImages(object, o.images)
	if k.Group == appsv1.GroupName && object["spec"] != nil {
		addEntries(object, o.selectorLabels, "spec", "selector", "matchLabels")
		addEntries(object, o.templateLabels, "spec", "template", "metadata", "labels")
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

func addEntries(object map[string]any, entries map[string]string, path ...string) {
	for key, text := range entries {
		_ = unstructured.SetNestedField(object, text, append(path, key)...) // what is no map on the way is reported as written
	}
}
