package render

import (
	"errors"
	"maps"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// errUnserialisable hides the library's error, which may hold a value. A checked object does not cause one.
var errUnserialisable = errors.New("the object passed its checks, yet Kubernetes cannot serialise it")

// Stored returns a checked object in the form that the API server stores,
// without defaults. Unknown values stay where they are.
func Stored(k *kinds.Kind, object map[string]any) (map[string]any, error) {
	stored, err := storedForm(k, object)
	if errors.Is(err, errUnserialisable) {
		// With substitutions, a variable may stand for a number, a quantity or base64.
		if stored, err = storedForm(k, value.HideVariables(object)); err == nil {
			stored = value.ShowVariables(stored)
		}
	}
	return stored, err
}

func storedForm(k *kinds.Kind, object map[string]any) (map[string]any, error) {
	root, err := k.Schema()
	if err != nil {
		return nil, err
	}
	object = maps.Clone(object)
	if metadata, ok := object["metadata"].(map[string]any); ok && !k.Namespaced {
		metadata = maps.Clone(metadata)
		delete(metadata, "namespace")
		object["metadata"] = metadata
	}
	if k.BuiltIn {
		k.Strategy.FoldWriteOnly(object)
	}

	served := value.Known(object)
	if k.BuiltIn {
		if served, err = k.Strategy.Serialise(k.Server(), served); err != nil {
			return nil, errUnserialisable
		}
	} else {
		structural := root.StructuralFor(served)
		defaulting.PruneNonNullableNullsWithoutDefaults(served, structural)
		if objectmeta.Coerce(nil, served, structural, true, false) != nil {
			return nil, errUnserialisable
		}
	}
	return matcher{builtIn: k.BuiltIn}.object(root, object, served), nil
}

// matcher keeps of a written value what the server's version of it confirms.
type matcher struct{ builtIn bool }

func (m matcher) object(shape *schema.Shape, written, served map[string]any) map[string]any {
	stored := make(map[string]any, len(written))
	for key, item := range written {
		counterpart, found := served[key]
		if kept, keep := m.value(shape.Child(key), item, counterpart, found); keep {
			stored[key] = kept
		}
	}
	// A pod's serviceAccount is an older name of serviceAccountName, and takes its value.
	if m.builtIn && shape != nil && shape.Type == schema.TypeObject && stored["serviceAccount"] != nil && value.IsUnknown(written["serviceAccountName"]) {
		stored["serviceAccount"] = written["serviceAccountName"]
	}
	return stored
}

func (m matcher) value(shape *schema.Shape, written, served any, found bool) (stored any, keep bool) {
	typed := m.builtIn && shape != nil && shape.Type != schema.TypeAny
	if !found || served == nil && typed {
		return written, !value.IsZero(written) && value.HasLeaf(written)
	}
	switch written := written.(type) {
	case map[string]any:
		members, _ := served.(map[string]any)
		return m.object(shape, written, members), true
	case []any:
		items, _ := served.([]any)
		if len(items) != len(written) {
			return written, len(written) > 0
		}
		list := make([]any, len(written))
		for i, item := range written {
			list[i], _ = m.value(shape.Item(), item, items[i], true)
		}
		// Protocol buffers, in which built-in kinds are stored, have no empty list.
		return list, len(list) > 0 || !typed
	}
	if !typed || value.IsUnknown(written) {
		return written, true
	}
	// A zero value that came back as something else has been replaced by a default.
	return served, !value.IsZero(written) || value.IsZero(served) || shape.Type == schema.TypeQuantity
}
