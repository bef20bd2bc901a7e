package builtin

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	clientcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	apiservice "k8s.io/kubernetes/pkg/api/service"
	"k8s.io/kubernetes/pkg/apis/authentication"
	"k8s.io/kubernetes/pkg/apis/authorization"
	"k8s.io/kubernetes/pkg/apis/core"
	corevalidation "k8s.io/kubernetes/pkg/apis/core/validation"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/resolver"

	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// Request returns the context of a request that creates an object.
func Request(id schema.GroupVersionKind, object map[string]any) context.Context {
	ctx := request.WithNamespace(context.Background(), value.String(object, "metadata", "namespace"))
	return request.WithRequestInfo(ctx, &request.RequestInfo{
		IsResourceRequest: true, Verb: "create", APIGroup: id.Group, APIVersion: id.Version,
	})
}

// Run does to an object what the server's store does before it writes one.
func Run(ctx context.Context, strategy rest.RESTCreateStrategy, object runtime.Object) Verdict {
	// A Job's selector is made from its UID.
	if meta, ok := object.(metav1.Object); ok {
		meta.SetUID("00000000-0000-0000-0000-000000000000")
	}
	var verdict Verdict
	if service, ok := object.(*core.Service); ok {
		verdict.Errors = allocate(service)
	}
	strategy.PrepareForCreate(ctx, object)
	verdict.Errors = append(verdict.Errors, rest.ValidateCreate(ctx, object, strategy)...)
	if len(verdict.Errors) == 0 {
		verdict.Warnings = strategy.WarningsOnCreate(ctx, object)
	}
	return verdict
}

func stored(prototype runtime.Object, strategy rest.RESTCreateStrategy) resource {
	return resource{
		prototype:  prototype,
		namespaced: strategy.NamespaceScoped(),
		create:     func(ctx context.Context, object runtime.Object) Verdict { return Run(ctx, strategy, object) },
	}
}

// allocate stands in for the Service allocators, which cannot run without etcd.
// It fills in what validation expects of them, and refuses what they refuse in
// every cluster.
func allocate(service *core.Service) field.ErrorList {
	spec := &service.Spec
	if spec.ClusterIP != "" && len(spec.ClusterIPs) == 0 {
		spec.ClusterIPs = []string{spec.ClusterIP}
	}
	if apiservice.NeedsHealthCheck(service) && spec.HealthCheckNodePort == 0 {
		spec.HealthCheckNodePort = 30000
	}
	singleStack := spec.IPFamilyPolicy != nil && *spec.IPFamilyPolicy == core.IPFamilyPolicySingleStack ||
		spec.IPFamilyPolicy == nil && (spec.ClusterIP != core.ClusterIPNone || len(spec.Selector) > 0)
	if singleStack && spec.Type != core.ServiceTypeExternalName && max(len(spec.ClusterIPs), len(spec.IPFamilies)) == 2 {
		return field.ErrorList{field.Invalid(field.NewPath("spec", "ipFamilyPolicy"), nil,
			"two IP families need PreferDualStack or RequireDualStack")}
	}
	return nil
}

// adminNamespaces answers that any namespace allows admin access to devices,
// since only the cluster knows better.
type adminNamespaces struct {
	clientcorev1.NamespaceInterface
}

func (adminNamespaces) Get(context.Context, string, metav1.GetOptions) (*corev1.Namespace, error) {
	labels := map[string]string{resourcev1.DRAAdminNamespaceLabelKey: "true"}
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Labels: labels}}, nil
}

// noResolver is never asked, but a policy binding's strategy insists on having one.
type noResolver struct{ resolver.ResourceResolver }

// The kinds below are not stored, so they have handlers and no strategies.

func review[T runtime.Object](validate func(context.Context, *runtime.Scheme, T) field.ErrorList) func(context.Context, runtime.Object) Verdict {
	return func(ctx context.Context, object runtime.Object) Verdict {
		return Verdict{Errors: validate(ctx, scheme(), object.(T))}
	}
}

func createBinding(_ context.Context, object runtime.Object) Verdict {
	binding := object.(*core.Binding)
	verdict := requireText(binding.Name, field.NewPath("metadata", "name"))
	verdict.Errors = append(verdict.Errors, corevalidation.ValidatePodBinding(binding)...)
	return verdict
}

func createSelfSubjectReview(context.Context, runtime.Object) Verdict { return Verdict{} }

func createTokenReview(_ context.Context, object runtime.Object) Verdict {
	return requireText(object.(*authentication.TokenReview).Spec.Token, field.NewPath("spec", "token"))
}

func createRulesReview(_ context.Context, object runtime.Object) Verdict {
	return requireText(object.(*authorization.SelfSubjectRulesReview).Spec.Namespace, field.NewPath("spec", "namespace"))
}

func requireText(text string, path *field.Path) Verdict {
	if text != "" {
		return Verdict{}
	}
	return Verdict{Errors: field.ErrorList{field.Required(path, "")}}
}
