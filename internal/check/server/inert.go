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
	object = blankInert(object, c.input, [2]string{}).(map[string]any)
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

func blankInert(v any, shape *schema.Shape, names [2]string) any {
	switch v := v.(type) {
	case map[string]any:
		members := make(map[string]any, len(v))
		for key, member := range v {
			members[key] = blankInert(member, shape.Child(key), [2]string{names[1], key})
		}
		return members
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = blankInert(item, shape.Item(), names)
		}
		return items
	case value.Unknown:
		if shape == nil || comparedAnnotation.MatchString(names[1]) || !slices.Contains(inertFields, names) && !slices.Contains(inertFields, [2]string{names[0], "*"}) {
			return v
		}
		switch {
		case shape.Type == schema.TypeString:
			return ""
		case shape.Type == schema.TypeQuantity && names[0] == "requests":
			return "1m" // the least that a claim takes
		case shape.Type == schema.TypeQuantity || shape.Type == schema.TypeInteger:
			return value.Unknown{Refused: true} // left out, with nothing pending
		}
	}
	return v
}
