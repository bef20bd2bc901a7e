// Package pin reads from a live cluster what a plan needs to know of it, and
// words that as a file for k8s-schemas/. It only reads.
package pin

import (
	"context"
	"fmt"
	"sync"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/pager"

	"github.com/kindform/terraform-provider-k8s/internal/target"
)

const (
	pageSize       = 100
	requestTimeout = 2 * time.Minute
)

// Snapshot is what was read from a cluster.
type Snapshot struct {
	Target target.Target
	// Gaps say what was left out, and what follows from that.
	Gaps []string

	namespaces, crds, policies, bindings, parameters []map[string]any
}

type reader struct {
	Snapshot
	objects   dynamic.Interface
	discovery *discovery.DiscoveryClient

	oldTarget  target.Target
	oldObjects func() map[runtimeschema.GroupVersionKind][]*unstructured.Unstructured
}

// Read takes a snapshot that replaces the text old. What the user may not see is a gap; any other failure is an error.
func Read(ctx context.Context, config *rest.Config, old []byte) (*Snapshot, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.Timeout, config.WarningHandler = -1, requestTimeout, rest.NoWarnings{} // one request runs at a time
	r := reader{oldTarget: previous(old).target(), oldObjects: sync.OnceValue(previous(old).objects)}
	r.Target = target.Target{PodSecurity: r.oldTarget.PodSecurity, Substitutions: r.oldTarget.Substitutions, SkipProjectRules: r.oldTarget.SkipProjectRules}
	var err error
	if r.objects, err = dynamic.NewForConfig(config); err != nil {
		return nil, err
	}
	if r.discovery, err = discovery.NewDiscoveryClientForConfig(config); err != nil {
		return nil, err
	}
	for _, read := range []func(context.Context) error{r.readRelease, r.readNamespaces, r.readCRDs, r.readPolicies} {
		if err := read(ctx); err != nil {
			return nil, err
		}
	}
	return &r.Snapshot, nil
}

func (r *reader) gap(format string, arguments ...any) {
	r.Gaps = append(r.Gaps, fmt.Sprintf(format, arguments...))
}

const keptAsBefore = "the file keeps what it had, which may be out of date"

// orOld takes the objects of a kind from the old file, if it has any and the user may not read them.
func (r *reader) orOld(objects []*unstructured.Unstructured, err error, id runtimeschema.GroupVersionKind, what string) ([]*unstructured.Unstructured, error) {
	if apierrors.IsForbidden(err) && len(r.oldObjects()[id]) > 0 {
		return r.oldObjects()[id], r.excuse(err, what, keptAsBefore)
	}
	return objects, err
}

// excuse turns a refusal to read something into a gap.
func (r *reader) excuse(err error, what, consequence string) error {
	switch {
	case err == nil:
		return nil
	case apierrors.IsForbidden(err):
		r.gap("not allowed to read %s, so %s", what, consequence)
		return nil
	case apierrors.IsNotFound(err):
		r.gap("the cluster does not have %s, so %s", what, consequence)
		return nil
	default:
		return fmt.Errorf("reading %s: %w", what, err)
	}
}

// list returns a whole list or nothing, read page by page.
func list(ctx context.Context, resource dynamic.ResourceInterface, options metav1.ListOptions) (objects []*unstructured.Unstructured, err error) {
	options.Limit = pageSize
	all, _, err := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return resource.List(ctx, options)
	}).List(ctx, options)
	if err != nil {
		return nil, err
	}
	err = meta.EachListItem(all, func(item runtime.Object) error {
		objects = append(objects, item.(*unstructured.Unstructured))
		return nil
	})
	return objects, err
}

// listAll lists a cluster-scoped built-in kind. seen is false if nothing is known of it.
func (r *reader) listAll(ctx context.Context, id runtimeschema.GroupVersionKind, consequence string) (objects []*unstructured.Unstructured, seen bool, err error) {
	resource, _ := meta.UnsafeGuessKindToResource(id)
	what := resource.GroupResource().String()
	objects, err = list(ctx, r.objects.Resource(resource), metav1.ListOptions{})
	objects, err = r.orOld(objects, err, id, what)
	return objects, err == nil, r.excuse(err, what, consequence)
}

// named returns an object with nothing but the type and the name of another.
func named(object *unstructured.Unstructured) *unstructured.Unstructured {
	bare := &unstructured.Unstructured{}
	bare.SetGroupVersionKind(object.GroupVersionKind())
	bare.SetName(object.GetName())
	bare.SetNamespace(object.GetNamespace())
	return bare
}

func (r *reader) readNamespaces(ctx context.Context) error {
	namespaces, _, err := r.listAll(ctx, corev1.SchemeGroupVersion.WithKind("Namespace"), "their Pod Security levels and other labels are not known")
	for _, namespace := range namespaces {
		kept := named(namespace)
		kept.SetLabels(namespace.GetLabels())
		r.namespaces = append(r.namespaces, kept.Object)
	}
	return err
}

func (r *reader) readCRDs(ctx context.Context) error {
	crds, seen, err := r.listAll(ctx, apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"), "the compiled kinds count as installed")
	for _, crd := range crds {
		// A webhook's address is the cluster's own affair, and its CA bundle changes by itself.
		unstructured.RemoveNestedField(crd.Object, "spec", "conversion", "webhook")
		kept := named(crd)
		kept.Object["spec"] = crd.Object["spec"]
		r.crds = append(r.crds, kept.Object)
	}
	r.Target.OnlySuppliedKinds = seen
	return err
}

func (r *reader) readPolicies(ctx context.Context) error {
	const consequence = "no policy is checked"
	policies, seen, err := r.listAll(ctx, admissionv1.SchemeGroupVersion.WithKind("ValidatingAdmissionPolicy"), consequence)
	if !seen {
		return err
	}
	bindings, _, err := r.listAll(ctx, admissionv1.SchemeGroupVersion.WithKind("ValidatingAdmissionPolicyBinding"), consequence)
	if err != nil {
		return err
	}
	parameterKinds := map[string]*admissionv1.ParamKind{}
	for _, policy := range policies {
		_, spec, err := keepSpec[admissionv1.ValidatingAdmissionPolicySpec](policy, &r.policies)
		if err != nil {
			return err
		}
		parameterKinds[policy.GetName()] = spec.ParamKind
	}
	for _, binding := range bindings {
		kept, spec, err := keepSpec[admissionv1.ValidatingAdmissionPolicyBindingSpec](binding, &r.bindings)
		if kind := parameterKinds[spec.PolicyName]; err == nil && kind != nil && spec.ParamRef != nil {
			err = r.readParameters(ctx, kept, spec, kind)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// keepSpec adds an object to a list with the fields that its Go type has, as a plan would refuse those of a later release.
func keepSpec[Spec any](object *unstructured.Unstructured, objects *[]map[string]any) (kept *unstructured.Unstructured, spec Spec, err error) {
	kept = named(object)
	fields, _ := object.Object["spec"].(map[string]any)
	if err = runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &spec); err == nil {
		kept.Object["spec"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&spec)
	}
	if err != nil {
		return nil, spec, fmt.Errorf("reading %s %s: %w", object.GetKind(), object.GetName(), err)
	}
	*objects = append(*objects, kept.Object)
	return kept, spec, nil
}
