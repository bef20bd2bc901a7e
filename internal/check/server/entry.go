package server

import (
	"reflect"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// entryFinder finds the entry of a map that an error is about. For labels and
// their like the server names only the map and the bad text, which is not shown.
type entryFinder struct {
	object map[string]any
	// keys lists, for each map seen, the keys of the entries that hold a text as their key or value.
	keys map[string]map[string][]string
	// seen holds the errors so far, as the server may repeat one for each entry with its text.
	seen map[entryError]bool
}

type entryError struct{ place, text, detail string }

func newEntryFinder(object map[string]any) entryFinder {
	return entryFinder{object, map[string]map[string][]string{}, map[entryError]bool{}}
}

// narrow returns the paths of the entries that an error about a map means, or else that of the map.
func (f entryFinder) narrow(path value.Path, err *field.Error) []value.Path {
	bad := reflect.ValueOf(err.BadValue)
	if err.Type != field.ErrorTypeInvalid || bad.Kind() != reflect.String {
		return []value.Path{path}
	}
	e := entryError{path.String(), bad.String(), err.Detail}
	if f.seen[e] {
		return nil
	}
	f.seen[e] = true
	if f.keys[e.place] == nil {
		entries, _ := path.In(f.object)
		f.keys[e.place] = keysByText(entries)
	}
	// Only labels are sure to have one rule for all their values.
	keys := f.keys[e.place][e.text]
	if len(keys) == 0 || len(keys) > 1 && err.Origin != "format=k8s-label-value" {
		return []value.Path{path}
	}
	paths := make([]value.Path, len(keys))
	for i, key := range keys {
		paths[i] = path.With(value.Key(key))
	}
	return paths
}

// keysByText has no keys for a text that is the key of one entry and the value of another.
func keysByText(v any) map[string][]string {
	entries, _ := v.(map[string]any)
	keys := map[string][]string{}
	for _, key := range value.Keys(entries) {
		if text, ok := entries[key].(string); ok && text != key {
			keys[text] = append(keys[text], key)
		}
	}
	for key := range entries {
		if keys[key] == nil {
			keys[key] = []string{key}
		} else {
			keys[key] = nil
		}
	}
	return keys
}
