package server

import (
	"regexp"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// An unknown value may change the verdict on any other field of a built-in kind, and so keeps most
// rules from running. But the usual unknowns, such as a name, an image or a Secret's encrypted data, are
// inert: no other field hangs on them. They get a stand-in, and all rules run.

// inertFields has the names of a field's parent and of the field. * stands for any key.
var inertFields = [][2]string{
	{"containers", "image"}, {"containers", "command"}, {"containers", "args"},
	{"initContainers", "image"}, {"initContainers", "command"}, {"initContainers", "args"},
	{"env", "value"}, {"rules", "host"}, {"tls", "hosts"}, {"tls", "secretName"},
	{"annotations", "*"}, {"data", "*"}, {"stringData", "*"}, {"binaryData", "*"},
	{"spec", "replicas"}, {"spec", "storageClassName"},
	{"requests", "cpu"}, {"requests", "memory"}, {"requests", "storage"}, {"limits", "cpu"}, {"limits", "memory"},
}

// comparedAnnotation matches the annotations that stand for a field, or that have to agree with another.
var comparedAnnotation = regexp.MustCompile(`security\.\w+\.kubernetes\.io/|^service\.kubernetes\.io/|^autoscaling\.`)

// namedByOthers lists the kinds whose other fields have to agree with their name, their namespace or their labels.
var namedByOthers = []string{
	"APIService", "ClusterTrustBundle", "CustomResourceDefinition", "EndpointSlice", "Event", "FlowSchema", "IPAddress", "Job", "LeaseCandidate",
	"LocalSubjectAccessReview", "Namespace", "PriorityClass", "PriorityLevelConfiguration", "StorageVersion",
}

// withStandIns returns the object, or a copy in which the inert unknown values have stand-ins.
func (c *Request) withStandIns(object map[string]any) map[string]any {
	if !c.Kind.BuiltIn || !value.HasUnknown(object) {
		return object
	}
	object = c.input.MapLeaves(object, blankInert).(map[string]any)
	if metadata, known := object["metadata"].(map[string]any); known && !slices.Contains(namedByOthers, c.Kind.Kind) {
		labels, _ := metadata["labels"].(map[string]any)
		nameUnknown(labels, value.Keys(labels)...)
		nameUnknown(metadata, "name", "namespace")
	}
	return object
}

func nameUnknown(object map[string]any, keys ...string) {
	for _, key := range keys {
		if value.IsUnknown(object[key]) {
			object[key] = "x"
		}
	}
}

func isInert(keys []string) bool {
	if len(keys) < 2 {
		return false
	}
	parent, key := keys[len(keys)-2], keys[len(keys)-1]
	return !comparedAnnotation.MatchString(key) && (slices.Contains(inertFields, [2]string{parent, key}) || slices.Contains(inertFields, [2]string{parent, "*"}))
}

func blankInert(leaf any, shape *schema.Shape, keys []string) any {
	switch {
	case !value.IsUnknown(leaf) || shape == nil || !isInert(keys):
		return leaf
	case shape.Type == schema.TypeString:
		return ""
	case shape.Type == schema.TypeQuantity && keys[len(keys)-2] == "requests":
		return "1m" // the least that a claim takes
	case shape.Type == schema.TypeQuantity || shape.Type == schema.TypeInteger:
		return value.Unknown{Refused: true, Written: leaf.(value.Unknown).Written} // left out, with nothing pending
	default:
		return leaf
	}
}
