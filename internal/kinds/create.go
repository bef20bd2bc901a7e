package kinds

import (
	"context"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Verdict is the API server's answer to a create. Its texts may hold values.
type Verdict struct {
	Errors   field.ErrorList
	Warnings []string
	// Excused has those of the errors that only later releases raise, with the first that does.
	Excused map[*field.Error]target.Release
	// Losses has the written fields that would not be stored as they are.
	Losses []Loss
}

// Loss is a field that the server does not store as it was written.
type Loss struct {
	Path  value.Path
	Cause Cause
	// Advice may say what to write instead.
	Advice string
}

// Cause says why a field is lost.
type Cause int

// The causes.
const (
	// NoSuchField and NoSuchValue are for what the release lacks.
	NoSuchField Cause = iota
	NoSuchValue
	// Dropped, Shortened and Replaced are for what the server does without a word.
	Dropped
	Shortened
	Replaced
)

// Strategy is what the API server's own code does with the objects of a built-in kind.
type Strategy interface {
	// Served returns the first and the last release that serve the kind in this version.
	Served() (first, last target.Release)
	// Create returns the verdict on a known object that has its name and namespace.
	Create(server *release.Server, object map[string]any) Verdict
	// MovedFrom returns the other name under which a field of a verdict may have been written.
	MovedFrom(reported string) (written string, moved bool)
	// RequiredNamespace returns the namespace that an object names and has to live in, or "".
	RequiredNamespace(object map[string]any) string
	// FoldWriteOnly moves what the server never sends back to where it stores it, if anywhere.
	FoldWriteOnly(object map[string]any)
	// Serialise returns a known object as the server would send it back, with its
	// defaults and what a create adds and drops. It converts one of another version.
	Serialise(server *release.Server, object map[string]any) (map[string]any, error)
}

// CreateRequest returns the context of a request that creates an object.
func CreateRequest(id runtimeschema.GroupVersionKind, object map[string]any) context.Context {
	ctx := request.WithNamespace(context.Background(), value.String(object, "metadata", "namespace"))
	return request.WithRequestInfo(ctx, &request.RequestInfo{
		IsResourceRequest: true, Verb: "create", APIGroup: id.Group, APIVersion: id.Version,
	})
}

// UID stands for the one that the server gives a new object. It is random, so that no input can hold it.
var UID = sync.OnceValue(uuid.NewUUID)

// Prepare fills in and drops what the server's store does before it validates an object.
func Prepare(ctx context.Context, strategy rest.RESTCreateStrategy, object runtime.Object) {
	// A Job's selector is made from its UID.
	if meta, ok := object.(metav1.Object); ok {
		meta.SetUID(UID())
	}
	strategy.PrepareForCreate(ctx, object)
}

// RunCreate does to an object what the server's store does before it writes one.
func RunCreate(ctx context.Context, strategy rest.RESTCreateStrategy, object runtime.Object) Verdict {
	Prepare(ctx, strategy, object)
	verdict := Verdict{Errors: rest.ValidateCreate(ctx, object, strategy)}
	if len(verdict.Errors) == 0 {
		verdict.Warnings = strategy.WarningsOnCreate(ctx, object)
	}
	return verdict
}
