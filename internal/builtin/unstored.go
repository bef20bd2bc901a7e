package builtin

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/kubernetes/pkg/apis/authentication"
	"k8s.io/kubernetes/pkg/apis/authorization"
	"k8s.io/kubernetes/pkg/apis/core"
	corevalidation "k8s.io/kubernetes/pkg/apis/core/validation"
)

// Reviews and bindings are not stored, so they have handlers and no strategies.

func review[T runtime.Object](validate func(context.Context, *runtime.Scheme, T) field.ErrorList) func(context.Context, runtime.Object) Verdict {
	return func(ctx context.Context, object runtime.Object) Verdict {
		return Verdict{Errors: validate(ctx, scheme, object.(T))}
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
