package builtin

import (
	"context"
	"slices"
	"strings"

	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/kubernetes/pkg/apis/core"
	"k8s.io/kubernetes/pkg/apis/scheduling"
	systemclasses "k8s.io/kubernetes/pkg/apis/scheduling/v1"
)

// admitPod stands in for the admission plugins that every cluster runs on a Pod.
func admitPod(_ context.Context, object runtime.Object) field.ErrorList {
	spec, path := &object.(*core.Pod).Spec, field.NewPath("spec")
	giveServiceAccount(spec)
	return append(checkPriority(spec, path), checkOverhead(spec, path)...)
}

// checkPriority refuses what the Priority plugin refuses whichever classes a cluster has. Only the system's own are known.
func checkPriority(spec *core.PodSpec, path *field.Path) (refused field.ErrorList) {
	const leaveOut = "leave it out, as the server takes it from the priority class"
	system := systemclasses.SystemPriorityClasses()
	i := slices.IndexFunc(system, func(class *schedulingv1.PriorityClass) bool { return class.Name == spec.PriorityClassName })
	switch {
	case i >= 0:
		if spec.Priority != nil && *spec.Priority != system[i].Value {
			refused = append(refused, field.Invalid(path.Child("priority"), nil, "is not that of its class; "+leaveOut))
		}
		if spec.PreemptionPolicy != nil && *spec.PreemptionPolicy == core.PreemptNever {
			refused = append(refused, field.Invalid(path.Child("preemptionPolicy"), nil, "is not that of its class; "+leaveOut))
		}
	case strings.HasPrefix(spec.PriorityClassName, scheduling.SystemPriorityClassPrefix):
		refused = append(refused, field.Invalid(path.Child("priorityClassName"), nil, "has the prefix that is reserved for Kubernetes' own classes, but is none of them"))
	case spec.Priority != nil && *spec.Priority > scheduling.HighestUserDefinablePriority:
		refused = append(refused, field.Invalid(path.Child("priority"), nil, "is higher than any class but Kubernetes' own can be; "+leaveOut))
	}
	return refused
}

// checkOverhead refuses what the RuntimeClass plugin refuses whichever classes a cluster has.
func checkOverhead(spec *core.PodSpec, path *field.Path) field.ErrorList {
	if spec.Overhead == nil || spec.RuntimeClassName != nil {
		return nil
	}
	return field.ErrorList{field.Forbidden(path.Child("overhead"), "the server takes it from the runtime class, and this object names none")}
}
