package check

import (
	"maps"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// dropServerSet leaves out of an object what the server has put there, so that
// the output of kubectl get can be read. It copies what it changes below the root.
func dropServerSet(k *kinds.Kind, input map[string]any, mode decode.Mode) {
	if !slices.ContainsFunc(k.Arguments(), func(a kinds.Argument) bool { return a.Name == "status" }) && (mode != decode.Strict || takesStatus(k)) {
		delete(input, "status")
	}
	dropKeys(input, []string{"metadata"}, func(key string) bool {
		return slices.Contains(schema.ServerSetMetadata, key) || mode != decode.Strict && schema.IsServerSet(key)
	})
	// There kubectl keeps a copy of the whole object, and a plan shows metadata.
	if mode == decode.Text && k.Sensitive {
		dropKeys(input, []string{"metadata", "annotations"}, func(key string) bool { return key == corev1.LastAppliedConfigAnnotation })
	}
	if mode == decode.Text && k.Group == batchv1.GroupName && k.Kind == "Job" {
		dropJobSelector(input)
	}
}

// takesStatus reports whether the server lets a status pass before it drops it.
func takesStatus(k *kinds.Kind) bool {
	root, err := k.Schema()
	return err != nil || root.Open() || root.Struct.Field("status") != nil
}

var (
	jobUIDLabels  = []string{batchv1.ControllerUidLabel, "controller-uid"}
	jobNameLabels = []string{batchv1.JobNameLabel, "job-name"}
)

// dropJobSelector leaves out the selector and the labels that the server makes from a Job's UID and name.
func dropJobSelector(job map[string]any) {
	spec, _ := job["spec"].(map[string]any)
	if spec["manualSelector"] == true || !slices.ContainsFunc(jobUIDLabels, func(key string) bool { return value.String(spec, "selector", "matchLabels", key) != "" }) {
		return
	}
	made := func(key string) bool {
		return slices.Contains(jobUIDLabels, key) || slices.Contains(jobNameLabels, key)
	}
	for _, labels := range [][]string{{"metadata", "labels"}, {"spec", "selector", "matchLabels"}, {"spec", "template", "metadata", "labels"}} {
		dropKeys(job, labels, made)
	}
}

// dropKeys removes keys from the object at a path. An object below the root fields that this empties goes too.
func dropKeys(parent map[string]any, path []string, drops func(key string) bool) {
	var drop func(object map[string]any, depth int)
	drop = func(object map[string]any, depth int) {
		if depth == len(path) {
			maps.DeleteFunc(object, func(key string, _ any) bool { return drops(key) })
		} else if child, _ := object[path[depth]].(map[string]any); len(child) > 0 {
			child = maps.Clone(child)
			object[path[depth]] = child
			if drop(child, depth+1); len(child) == 0 && depth > 0 {
				delete(object, path[depth])
			}
		}
	}
	drop(parent, 0)
}
