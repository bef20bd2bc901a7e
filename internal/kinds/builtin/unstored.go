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

func review[T runtime.Object](validate func(context.Context, *runtime.Scheme, T) field.ErrorList) func(context.Context, runtime.Object) field.ErrorList {
	return func(ctx context.Context, object runtime.Object) field.ErrorList {
		return validate(ctx, scheme, object.(T))
	}
}

func checkBinding(_ context.Context, object runtime.Object) field.ErrorList {
	binding := object.(*core.Binding)
	return append(requireText(binding.Name, field.NewPath("metadata", "name")), corevalidation.ValidatePodBinding(binding)...)
}

func checkTokenReview(_ context.Context, object runtime.Object) field.ErrorList {
	return requireText(object.(*authentication.TokenReview).Spec.Token, field.NewPath("spec", "token"))
}

func checkRulesReview(_ context.Context, object runtime.Object) field.ErrorList {
	return requireText(object.(*authorization.SelfSubjectRulesReview).Spec.Namespace, field.NewPath("spec", "namespace"))
}

func requireText(text string, path *field.Path) field.ErrorList {
	if text != "" {
		return nil
	}
	return field.ErrorList{field.Required(path, "")}
}
