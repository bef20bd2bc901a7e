package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/sumdb/dirhash"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// addCollection pins a collection in the catalog of a root.
func addCollection(t *testing.T, root string, files map[string]string) {
	digest := kit.Must(dirhash.Hash1(slices.Collect(maps.Keys(files)), func(name string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(files[name])), nil
	}))
	catalog := string(kit.Must(os.ReadFile(filepath.Join(root, "generator", "catalog.yaml"))))
	kit.WriteFiles(t, root, map[string]string{"generator/catalog.yaml": catalog + fmt.Sprintf(
		"\ncollection: {repository: example/gathered, commit: abc123, folder: crds, digest: %q, license: MIT, otherLicenses: {EPL-2.0: [acme/old]}}", digest)})
}

func TestCollection(t *testing.T) {
	widgetAs := func(version string) string {
		return strings.Replace(crdWith("Widget", "collected: {type: string}"), "name: v1,", "name: "+version+",", 1)
	}
	files := map[string]string{
		"crds/acme/old/example.com/v1/widgets.yaml":       widgetAs("v1"),
		"crds/acme/old/example.com/v1alpha2/widgets.yaml": widgetAs("v1alpha2"),
		"crds/acme/old/example.com/v2/widgets.yaml":       widgetAs("v2"),
		"crds/acme/old/example.com/v1/boats.yaml":         crdWith("Boat", ""),
		"crds/acme/new/example.com/v1/boats.yaml":         crdWith("Boat", "sails: {type: integer}"),
		"crds/acme/new/example.com/v1/rafts.yaml":         strings.Replace(crdWith("Raft", ""), "served: true", "served: false", 1),
		"crds/acme/new/example.com/v1/wrecks.yaml":        crdWith("Wreck", "hull: {}"),
		"crds/acme/new/example.com/v1/capitals.yaml":      crdWith("WIDGET", ""),
	}
	root, from := newRoot(t)
	addCollection(t, root, files)
	kit.WriteFiles(t, from[0], map[string]string{"collection/gathered.tar.gz": tarball(files)})
	all := kit.Must(load(kit.Must(readSettings(root)), from, nil))
	got := map[string]string{}
	for _, k := range all.kinds {
		got[k.Version+" "+k.Kind] = k.Origin.Project
		if k.Retired && strings.Contains(k.Deprecated, "is not served by recent releases") {
			got[k.Version+" "+k.Kind] += ", retired"
		}
	}
	kit.Equal(t, "kinds", map[string]string{
		"v1 Widget": "widgets", "v1beta1 Widget": "widgets", "v1alpha1 Widget": "widgets, retired",
		"v1alpha2 Widget": "acme/old, retired", "v2 Widget": "acme/old", "v1 Boat": "acme/new", "v1 Raft": "acme/new, retired",
	}, got)

	kit.Check(t, run(root, from, nil, false))
	written := snapshot(root)
	requireParts(t, written["NOTICE"], "Widgets (MIT)\n  https://github.com/example/widgets\n", "acme/new (MIT)\nacme/old (EPL-2.0)\n")
	requireParts(t, written["docs/guides/kinds.md"],
		"## acme/new\n", "| Widget | example.com | [v2](../data-sources/example_com_widget_v2_manifest.md), [v1alpha2](",
		`| example.com/v1 Wreck | acme/new | no API server accepts its CRD, which has a fault at openAPIV3Schema.properties\[spec\].properties\[hull\].type |`,
		"| example.com/v1 WIDGET | acme/new | its data source would have the name of that of example.com/v1 Widget |")
	requireParts(t, written[catalogFolder+"/collection/acme_new/boat.go"], "Sails *int")

	files["crds/acme/old/example.com/v1/boats.yaml"] += "\n"
	kit.WriteFiles(t, from[0], map[string]string{"collection/gathered.tar.gz": tarball(files)})
	requireParts(t, fmt.Sprint(run(root, from, nil, false)), "gathered.tar.gz: its CRDs have the digest")
}
