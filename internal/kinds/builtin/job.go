package builtin

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/kubernetes/pkg/apis/batch"
)

func checkJob(_ context.Context, object runtime.Object) field.ErrorList {
	return requireCompletions(&object.(*batch.Job).Spec, field.NewPath("spec"))
}

func checkCronJob(_ context.Context, object runtime.Object) field.ErrorList {
	return requireCompletions(&object.(*batch.CronJob).Spec.JobTemplate.Spec, field.NewPath("spec", "jobTemplate", "spec"))
}

// requireCompletions comes before the validation of a success policy, which panics
// without completions, as when they are not known yet. It leaves a stand-in that any index fits.
func requireCompletions(spec *batch.JobSpec, path *field.Path) field.ErrorList {
	if spec.SuccessPolicy == nil || spec.Completions != nil || spec.CompletionMode == nil || *spec.CompletionMode != batch.IndexedCompletion {
		return nil
	}
	spec.Completions = new(int32(100_000))
	return field.ErrorList{field.Required(path.Child("completions"), "an indexed Job needs it")}
}
