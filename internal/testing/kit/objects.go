package kit

import (
	"fmt"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Places lists the path of every value in an object, apart from its apiVersion and kind.
func Places(object map[string]any) []value.Path {
	var paths []value.Path
	var walk func(v any, at value.Path)
	walk = func(v any, at value.Path) {
		paths = append(paths, at)
		switch v := v.(type) {
		case map[string]any:
			for _, key := range value.Keys(v) {
				walk(v[key], at.With(value.Key(key)))
			}
		case []any:
			for i, item := range v {
				walk(item, at.With(value.Index(i)))
			}
		}
	}
	for _, key := range value.Keys(object) {
		if key != "apiVersion" && key != "kind" {
			walk(object[key], value.Path{value.Key(key)})
		}
	}
	return paths
}

// Clone copies an object.
func Clone(object map[string]any) map[string]any {
	return value.MapObject(object, func(leaf any) (any, bool) { return leaf, true })
}

// Replace returns a copy of an object with another value at a path.
func Replace(object map[string]any, path value.Path, replacement any) map[string]any {
	copied := Clone(object)
	last := path[len(path)-1]
	switch parent, _ := path[:len(path)-1].In(copied); parent := parent.(type) {
	case map[string]any:
		parent[last.Key] = replacement
	case []any:
		parent[last.Index] = replacement
	}
	return copied
}

// SameObject reports whether rendered holds exactly what was written, apart
// from the design's conversions: nulls left out, and scalars given their field's type.
// converted reports whether there was any.
func SameObject(written, rendered any) (same, converted bool) {
	same = true
	compare := func(a, b any) {
		childSame, childConverted := SameObject(a, b)
		same, converted = same && childSame, converted || childConverted
	}
	switch written := written.(type) {
	case map[string]any:
		members, ok := rendered.(map[string]any)
		matched := 0
		for key, item := range written {
			if other, found := members[key]; found {
				matched++
				compare(item, other)
			} else {
				same, converted = same && item == nil, true
			}
		}
		return same && ok && matched == len(members), converted
	case []any:
		items, ok := rendered.([]any)
		if !ok || len(items) != len(written) {
			return false, false
		}
		for i := range written {
			compare(written[i], items[i])
		}
		return same, converted
	default:
		return fmt.Sprint(written) == fmt.Sprint(rendered) || value.JSON(written) == value.JSON(rendered), value.JSON(written) != value.JSON(rendered)
	}
}
