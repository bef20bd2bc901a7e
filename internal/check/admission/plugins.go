package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// extendLists adds to a served built-in object the items that the default admission plugins append before policies see it.
func extendLists(k *kinds.Kind, served map[string]any) {
	protect := func(finalizer string) {
		extend(served["metadata"], "finalizers", finalizer, func(item any) bool { return item == finalizer })
	}
	switch k.Kind {
	case "PersistentVolumeClaim":
		protect("kubernetes.io/pvc-protection")
	case "PersistentVolume":
		protect("kubernetes.io/pv-protection")
	case "VolumeAttributesClass":
		protect("kubernetes.io/vac-protection")
	case "Node":
		taint := map[string]any{"key": corev1.TaintNodeNotReady, "effect": string(corev1.TaintEffectNoSchedule)}
		extend(served["spec"], "taints", taint, func(item any) bool {
			return isOneOf(item, "key", taint["key"]) && isOneOf(item, "effect", taint["effect"])
		})
	case "Pod":
		for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
			const effect = string(corev1.TaintEffectNoExecute)
			toleration := map[string]any{"key": key, "operator": string(corev1.TolerationOpExists), "effect": effect, "tolerationSeconds": setByCluster("a toleration's seconds")}
			extend(served["spec"], "tolerations", toleration, func(item any) bool { return isOneOf(item, "key", key, nil) && isOneOf(item, "effect", effect, nil) })
		}
	}
}

// extend appends an item to an object's list, unless one that it has covers it.
func extend(object any, key string, item any, covers func(item any) bool) {
	members, known := object.(map[string]any)
	items, isList := members[key].([]any)
	surelyCovers := func(item any) bool { return !value.HasUnknown(item) && covers(item) }
	switch {
	case !known || !isList && members[key] != nil || slices.ContainsFunc(items, surelyCovers):
	case value.HasUnknown(items):
		members[key] = pending
	default:
		members[key] = append(items, item)
	}
}

func isOneOf(object any, key string, choices ...any) bool {
	v, _ := value.Key(key).In(object)
	return slices.Contains(choices, v)
}
