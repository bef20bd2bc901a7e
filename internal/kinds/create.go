package kinds

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Verdict is the API server's answer to a create. Its texts may hold values.
type Verdict struct {
	Errors   field.ErrorList
	Warnings []string
}

// Strategy is what the API server's own code does with the objects of a built-in kind.
type Strategy interface {
	// Create returns the verdict on a known object that has its name and namespace.
	Create(object map[string]any) Verdict
	// MovedFrom returns the other name under which a field of a verdict may have been written.
	MovedFrom(reported string) (written string, moved bool)
	// RequiredNamespace returns the namespace that an object names and has to live in, or "".
	RequiredNamespace(object map[string]any) string
	// FoldWriteOnly moves what the server never sends back to where it stores it.
	FoldWriteOnly(object map[string]any)
	// Serialise returns a known object as the server would send it back, with its
	// defaults but before a create drops fields that are behind a feature gate.
	Serialise(object map[string]any) (map[string]any, error)
}

// CreateRequest returns the context of a request that creates an object.
func CreateRequest(id runtimeschema.GroupVersionKind, object map[string]any) context.Context {
	ctx := request.WithNamespace(context.Background(), value.String(object, "metadata", "namespace"))
	return request.WithRequestInfo(ctx, &request.RequestInfo{
		IsResourceRequest: true, Verb: "create", APIGroup: id.Group, APIVersion: id.Version,
	})
}

// RunCreate does to an object what the server's store does before it writes one.
func RunCreate(ctx context.Context, strategy rest.RESTCreateStrategy, object runtime.Object) Verdict {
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
