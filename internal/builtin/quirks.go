package builtin

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// move is a field that the server has put elsewhere by the time that it validates.
type move struct{ written, reported string }

var moves = map[schema.GroupKind]move{
	{Kind: "Secret"}: {written: "stringData[", reported: "data["},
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
