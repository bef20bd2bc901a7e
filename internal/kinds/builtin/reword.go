package builtin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Some of the server's errors and warnings would mislead as they are.

// hideUID rewords the errors that tell a Job to use its UID, which nobody can know before the create.
func hideUID(errs field.ErrorList) {
	for _, err := range errs {
		if strings.Contains(err.Detail, string(kinds.UID())) {
			err.Detail = "is set by the server from the UID of the new Job; leave it out, or set manualSelector"
		}
	}
}

// derivedFrom has, for each kind, the fields that the server fills in from another.
var derivedFrom = map[string]map[string]string{
	"Namespace":                {"metadata.labels": "metadata.name"},
	"CustomResourceDefinition": {"spec.names.singular": "spec.names.kind", "spec.names.listKind": "spec.names.kind", "status.storedVersions": "spec.versions"},
}

// withoutDerived drops the errors that a field has only from the one that it is filled in from.
func withoutDerived(kind string, errs field.ErrorList) field.ErrorList {
	textOf := func(err *field.Error) string {
		text, _ := err.BadValue.(string)
		return strings.ToLower(text)
	}
	return slices.DeleteFunc(slices.Clone(errs), func(err *field.Error) bool {
		source, derived := derivedFrom[kind][err.Field]
		return derived && slices.ContainsFunc(errs, func(other *field.Error) bool {
			return other.Field == source && strings.HasPrefix(textOf(err), textOf(other))
		})
	})
}

// placeFormats moves the warning about a CRD's unknown format, which names only the format, to its first use.
func placeFormats(warnings []string, object map[string]any) {
	var first map[string]value.Path
	for i, warning := range warnings {
		quoted, found := strings.CutPrefix(warning, "unrecognized format ")
		if !found {
			continue
		}
		if first == nil {
			first = map[string]value.Path{}
			noteFormats(object, nil, first)
		}
		format, _ := strconv.Unquote(quoted) // one that does not parse has no place
		warnings[i] = fmt.Sprintf("%s: the API server does not know this format, and will not check it", first[format])
	}
}

func noteFormats(v any, path value.Path, first map[string]value.Path) {
	switch v := v.(type) {
	case map[string]any:
		if format := value.String(v, "format"); format != "" && v["type"] != nil && first[format] == nil {
			first[format] = path.With(value.Key("format"))
		}
		for _, key := range value.Keys(v) {
			noteFormats(v[key], append(path, value.Key(key)), first)
		}
	case []any:
		for i, item := range v {
			noteFormats(item, append(path, value.Index(i)), first)
		}
	}
}
