package upstream

import (
	"fmt"
	"maps"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Version is one version of an upstream CRD.
type Version struct {
	ID runtimeschema.GroupVersionKind
	// Served is what upstream says. [Join] serves every version.
	Served bool
	// Place locates the CRD in its file.
	Place string
	// Warning, if set, replaces upstream's warning that the version is deprecated.
	Warning string

	// entry is an item of the CRD's spec.versions.
	crd, entry map[string]any
}

// Split returns every version of every CRD in a file. Errors begin with name.
func Split(name string, text []byte) ([]Version, error) {
	var versions []Version
	for document, err := range stream.Documents(text, limit.SchemaFileBytes) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		crd := document.Object
		if crd["kind"] != "CustomResourceDefinition" {
			continue
		}
		spec, _ := crd["spec"].(map[string]any)
		entries, _ := spec["versions"].([]any)
		for _, item := range entries {
			entry, _ := item.(map[string]any)
			id := runtimeschema.GroupVersionKind{Group: value.String(spec, "group"), Version: value.String(entry, "name"), Kind: value.String(spec, "names", "kind")}
			versions = append(versions, Version{ID: id, Served: isTrue(entry["served"]), Place: document.Place, crd: crd, entry: entry})
		}
	}
	return versions, nil
}

func isTrue(v any) bool { return value.JSON(v) == "true" }

// Join returns the CRD that serves some versions of one kind, and stores the first.
func Join(versions ...Version) map[string]any {
	entries := make([]any, len(versions))
	for i, v := range versions {
		entry := map[string]any{}
		maps.Copy(entry, v.entry)
		entry["served"], entry["storage"] = true, i == 0
		if v.Warning != "" {
			entry["deprecated"], entry["deprecationWarning"] = true, v.Warning
		}
		entries[i] = entry
	}
	crd := maps.Clone(versions[0].crd)
	spec := maps.Clone(crd["spec"].(map[string]any))
	spec["versions"], crd["spec"] = entries, spec
	delete(crd, "status")
	return crd
}
