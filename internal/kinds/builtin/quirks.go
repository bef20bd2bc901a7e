package builtin

import (
	"encoding/base64"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/value"
)

var secretKind = schema.GroupKind{Kind: "Secret"}

// move is a field that the server has put elsewhere by the time that it validates.
type move struct{ written, reported string }

var moves = map[schema.GroupKind]move{
	secretKind: {written: "stringData[", reported: "data["},
	// This happens where all versions have one schema.
	{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}: {written: "spec.versions[0].schema.", reported: "spec.validation."},
}

// MovedFrom returns the other name under which a field of the server's verdict may have been written.
func MovedFrom(id schema.GroupKind, reported string) (written string, moved bool) {
	m, found := moves[id]
	rest, moved := strings.CutPrefix(reported, m.reported)
	return m.written + rest, found && moved
}

var namespacePaths = map[schema.GroupKind][]string{
	{Kind: "Event"}:                         {"involvedObject", "namespace"},
	{Group: "events.k8s.io", Kind: "Event"}: {"regarding", "namespace"},
	{Group: "authorization.k8s.io", Kind: "LocalSubjectAccessReview"}: {"spec", "resourceAttributes", "namespace"},
}

// RequiredNamespace returns the namespace that an object names and has to live in, or "".
func RequiredNamespace(id schema.GroupKind, object map[string]any) string {
	return value.String(object, namespacePaths[id]...)
}

// FoldWriteOnly moves a Secret's stringData into its data. Unlike the server's
// conversion it works on what was written, so that unknown values keep their keys.
func FoldWriteOnly(id schema.GroupKind, secret map[string]any) {
	plain, given := secret["stringData"]
	if id != secretKind || !given {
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
