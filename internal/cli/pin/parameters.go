package pin

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/check/credential"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// readParameters reads the objects that one binding refers to, and no others of their kind.
// It notes on the binding those that it leaves out, lest a plan take the rest for all.
func (r *reader) readParameters(ctx context.Context, binding *unstructured.Unstructured, spec admissionv1.ValidatingAdmissionPolicyBindingSpec, kind *admissionv1.ParamKind) error {
	id := runtimeschema.FromAPIVersionAndKind(kind.APIVersion, kind.Kind)
	what, consequence := fmt.Sprintf("the %s parameters of the policy %s", id.Kind, spec.PolicyName), "a plan passes over that policy"
	if slices.ContainsFunc(registry.Compiled().Offered(), func(k *kinds.Kind) bool { return k.Sensitive && k.ID().GroupKind() == id.GroupKind() }) {
		r.gap("%s are made to hold credentials and were not read, so %s", what, consequence)
		return nil
	}
	reference, err := admission.NewReference(spec.ParamRef)
	if err != nil {
		return fmt.Errorf("reading %s: %w", what, err)
	}
	var leftOut admission.LeftOut
	objects, err := r.referredTo(ctx, id, reference)
	if apierrors.IsForbidden(err) {
		leftOut = r.leftOutUnread(binding, reference)
	}
	objects, err = r.orOld(objects, err, id, what)
	for _, object := range objects {
		if !reference.Takes(object.GetNamespace(), object.GetName(), object.GetLabels()) { // the old file may have more of the kind
			continue
		}
		kept := withoutServerFields(object)
		if places := credential.Find(kept, schema.Free, id.Group); len(places) > 0 {
			r.gap("the %s %s seems to hold a credential at %s and was left out, so a plan does not check the policy %s with it", id.Kind, object.GetName(), places[0].Path, spec.PolicyName)
			leftOut = append(leftOut, types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()})
		} else {
			r.parameters = append(r.parameters, kept)
		}
	}
	binding.SetAnnotations(leftOut.Annotations())
	return r.excuse(err, what, consequence)
}

// leftOutUnread returns what the file lacks of the parameters that this user may not read. Unless the
// old file had the same binding, a selector would otherwise find just the parameters of other bindings.
func (r *reader) leftOutUnread(binding *unstructured.Unstructured, reference *admission.Reference) admission.LeftOut {
	for _, old := range r.oldObjects()[binding.GroupVersionKind()] {
		if old.GetName() == binding.GetName() && reflect.DeepEqual(old.Object["spec"], binding.Object["spec"]) {
			return admission.LeftOutOf(old.GetAnnotations())
		}
	}
	if reference.Name != "" {
		return nil
	}
	return admission.LeftOut{{Namespace: reference.Namespace, Name: admission.AnyName}}
}

func (r *reader) referredTo(ctx context.Context, id runtimeschema.GroupVersionKind, reference *admission.Reference) ([]*unstructured.Unstructured, error) {
	served, err := r.discovery.ServerResourcesForGroupVersion(id.GroupVersion().String())
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(served.APIResources, func(resource metav1.APIResource) bool {
		return resource.Kind == id.Kind && !strings.Contains(resource.Name, "/")
	})
	if i < 0 {
		return nil, apierrors.NewNotFound(runtimeschema.GroupResource{Group: id.Group}, id.Kind)
	}
	resource := r.objects.Resource(id.GroupVersion().WithResource(served.APIResources[i].Name)).Namespace(reference.Namespace)
	switch {
	case reference.Name == "":
		return list(ctx, resource, metav1.ListOptions{LabelSelector: reference.Selector.String()})
	case reference.Namespace == "" && served.APIResources[i].Namespaced:
		// Each namespace may have its own.
		return list(ctx, resource, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, reference.Name).String()})
	default:
		object, err := resource.Get(ctx, reference.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		return []*unstructured.Unstructured{object}, nil
	}
}

func withoutServerFields(object *unstructured.Unstructured) map[string]any {
	bare := named(object)
	if labels := object.GetLabels(); len(labels) > 0 {
		bare.SetLabels(labels)
	}
	annotations := object.GetAnnotations()
	if delete(annotations, corev1.LastAppliedConfigAnnotation); len(annotations) > 0 {
		bare.SetAnnotations(annotations)
	}
	object.Object["metadata"] = bare.Object["metadata"]
	delete(object.Object, "status")
	return object.Object
}
