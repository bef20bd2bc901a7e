package builtin

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

var secretKind = schema.GroupKind{Kind: "Secret"}

// move is a field that the server has put elsewhere by the time that it validates.
type move struct{ written, reported string }

var moves = map[schema.GroupKind]move{
	secretKind:     {written: "stringData[", reported: "data["},
	{Kind: "Node"}: {written: "spec.taints", reported: "metadata.taints"},
	// This happens where all versions have one schema.
	{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}: {written: "spec.versions[0].schema.", reported: "spec.validation."},
}

func (s strategy) MovedFrom(reported string) (written string, moved bool) {
	m, found := moves[s.id.GroupKind()]
	rest, moved := strings.CutPrefix(reported, m.reported)
	return m.written + rest, found && moved
}

var namespacePaths = map[schema.GroupKind][]string{
	{Kind: "Event"}:                         {"involvedObject", "namespace"},
	{Group: "events.k8s.io", Kind: "Event"}: {"regarding", "namespace"},
	{Group: "authorization.k8s.io", Kind: "LocalSubjectAccessReview"}: {"spec", "resourceAttributes", "namespace"},
}

func (s strategy) RequiredNamespace(object map[string]any) string {
	return value.String(object, namespacePaths[s.id.GroupKind()]...)
}

// advice has, for fields that the server drops in some objects only, what would keep them.
var advice = map[string]string{
	"dataSource":            "it takes only a claim or a snapshot, and any other source belongs in dataSourceRef",
	"sessionAffinityConfig": "it needs the session affinity ClientIP",
	"internalTrafficPolicy": "a Service of the type ExternalName has none",
}

func adviceFor(path value.Path) string { return advice[path[len(path)-1].Key] }

// roundTripPrefix starts the annotations in which a v1 HorizontalPodAutoscaler holds the fields of v2, as JSON that the server writes anew.
const roundTripPrefix = "autoscaling.alpha.kubernetes.io/"

// statusAnnotations are those of them that hold its status, and so are in every dump of one.
var statusAnnotations = []string{roundTripPrefix + "conditions", roundTripPrefix + "current-metrics"}

func (s strategy) FoldWriteOnly(object map[string]any) {
	switch s.id.Kind {
	case secretKind.Kind:
		foldStringData(object)
	case "HorizontalPodAutoscaler":
		dropStatusAnnotations(object)
	}
}

func dropStatusAnnotations(object map[string]any) {
	metadata, _ := object["metadata"].(map[string]any)
	if annotations, ok := metadata["annotations"].(map[string]any); ok {
		metadata, annotations = maps.Clone(metadata), maps.Clone(annotations)
		maps.DeleteFunc(annotations, func(key string, _ any) bool { return slices.Contains(statusAnnotations, key) })
		object["metadata"], metadata["annotations"] = metadata, annotations
	}
}

// foldStringData moves a Secret's stringData into its data. Unlike the server's
// conversion it works on what was written, so that unknown values keep their keys.
func foldStringData(secret map[string]any) {
	plain, given := secret["stringData"]
	if !given {
		return
	}
	delete(secret, "stringData")
	texts, known := plain.(map[string]any)
	if !known || value.IsUnknown(secret["data"]) {
		secret["data"] = value.Unknown{}
		return
	}
	data := map[string]any{}
	if encoded, ok := secret["data"].(map[string]any); ok {
		maps.Copy(data, encoded)
	}
	for key, item := range texts {
		if text, known := item.(string); known {
			item = base64.StdEncoding.EncodeToString([]byte(text))
		}
		data[key] = item
	}
	secret["data"] = data
}
