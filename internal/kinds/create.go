package builtin

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"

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
	strategy.PrepareForCreate(ctx, object)
	verdict := Verdict{Errors: rest.ValidateCreate(ctx, object, strategy)}
	if len(verdict.Errors) == 0 {
		verdict.Warnings = strategy.WarningsOnCreate(ctx, object)
	}
	return verdict
}

func stored(prototype runtime.Object, strategy rest.RESTCreateStrategy) resource {
	return resource{prototype: prototype, namespaced: strategy.NamespaceScoped(), strategy: strategy}
}
