package crd_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var xrds = kit.ReadFile("internal", "kinds", "crd", "testdata", "xrds.yaml")

// requireFaults compares a part of each fault of an object of example.com/v1.
func requireFaults(t *testing.T, schemas, object string, want ...string) {
	t.Helper()
	layered := kit.Must(crd.Layer(registry.Compiled(), kit.Must(crd.Parse("crd.yaml", []byte(schemas)))))
	result := check.Options{Kinds: layered}.Object(kit.Object("{apiVersion: example.com/v1, " + object + "}"))
	var got []string
	for i, f := range result.Faults() {
		if got = append(got, f.String()); i < len(want) && strings.Contains(got[i], want[i]) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", object, diff)
	}
}

func TestXRDGivesKinds(t *testing.T) {
	for object, want := range map[string][]string{
		"kind: XQueue, metadata: {name: a}, spec: {maxDepth: 1, compositionRef: {name: b}, writeConnectionSecretToRef: {name: c, namespace: d}}":        nil,
		"kind: Queue, metadata: {name: a, namespace: b}, spec: {maxDepth: 1, compositeDeletePolicy: Foreground, writeConnectionSecretToRef: {name: c}}": nil,
		"kind: Site, metadata: {name: a, namespace: b}, spec: {crossplane: {compositionSelector: {matchLabels: {c: d}}}}":                               nil,

		"kind: XQueue, metadata: {name: a}":                                                             {"spec: is required"},
		"kind: XQueue, metadata: {name: a, namespace: b}, spec: {maxDepth: 1}":                          {"metadata.namespace: XQueue is cluster-scoped"},
		"kind: XQueue, metadata: {name: a}, spec: {maxDepth: 1, writeConnectionSecretToRef: {name: c}}": {"spec.writeConnectionSecretToRef.namespace: is required"},
		"kind: XQueue, metadata: {name: a}, spec: {maxDepth: 1, crossplane: {}}":                        {"spec.crossplane: no such field"},
		"kind: Queue, metadata: {name: a}, spec: {maxDepth: 13}":                                        {"spec: is unlucky"},
		"kind: Queue, metadata: {name: a}, spec: {maxDepth: 1, compositionUpdatePolicy: Never}":         {"spec.compositionUpdatePolicy: "},
		"kind: Queue, metadata: {name: " + strings.Repeat("a", 64) + "}, spec: {maxDepth: 1}":           {"metadata.name: "},
		"kind: Site, metadata: {name: ninechars}, spec: {}":                                             {"metadata.name: "},
		"kind: Site, metadata: {name: a}, spec: {replicas: -1}":                                         {"spec.replicas: "},
		"kind: Site, metadata: {name: a}, spec: {compositionRef: {name: b}}":                            {"spec.compositionRef: no such field"},
		"kind: Site, metadata: {name: a}, spec: {}, ignored: b":                                         {"ignored: no such field"},
	} {
		requireFaults(t, xrds, object, want...)
	}
}

func TestFaultyXRDSpoilsOnlyItsKinds(t *testing.T) {
	const queue, site = "kind: Queue, metadata: {name: a}, spec: {maxDepth: 1}", "kind: Site, metadata: {name: a}, spec: {}"
	const depth = "crd.yaml: document 1: spec.versions[0].schema.openAPIV3Schema.properties"
	for _, c := range []struct{ from, to, want string }{
		{"type: integer, minimum", "type: int, minimum", depth + "[spec].properties[maxDepth].type"},
		{"minimum: 1", "minimum: one", depth + ".spec.properties.maxDepth.minimum"},
		{"  claimNames", "  scope: Cluster\n  claimNames", "crd.yaml: document 1: spec.claimNames"},
		{"  claimNames", "  scope: World\n  claimNames", "crd.yaml: document 1: spec.scope"},
		{"kind: XQueue", "kind: Queue", "crd.yaml: document 1: spec.claimNames.kind"},
		{"group: example.com", "group: nodot", "no such kind"},
	} {
		faulty := strings.Replace(xrds, c.from, c.to, 1)
		requireFaults(t, faulty, queue, c.want)
		requireFaults(t, faulty, site)
	}
	requireFaults(t, xrds+"---\n"+xrds, queue)
	differing := xrds + "---\n" + strings.Replace(xrds, "minimum: 1", "minimum: 0", 1)
	requireFaults(t, differing, queue, "crd.yaml: document 3: defines Queue.example.com differently from crd.yaml (document 1)")
	requireFaults(t, differing, site)
}

func TestCRDWinsOverXRD(t *testing.T) {
	const made = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Site}, scope: Cluster,
  versions: [{name: v1, served: true, schema: {openAPIV3Schema: {type: object, properties: {newer: {type: string}}}}}]}}
`
	for _, schemas := range []string{xrds + "---\n" + made, made + "---\n" + xrds} {
		requireFaults(t, schemas, "kind: Site, metadata: {name: a}, newer: b")
	}
}

func TestXRDInAFolder(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	folder := t.TempDir()
	kit.WriteFiles(t, folder, map[string]string{"xrds.yaml": strings.Replace(xrds, "type: integer, minimum", "type: int, minimum", 1)})
	for _, run := range []string{"parsed", "cached"} {
		loaded, err := registry.Load([]string{folder})
		kit.Check(t, err)
		got := map[string]bool{}
		for _, k := range loaded.Kinds.Offered() {
			if k.Group == "example.com" && k.Version == "v1" {
				_, err := loaded.Kinds.Find(k.ID())
				got[k.Kind] = err == nil
			}
		}
		if diff := cmp.Diff(map[string]bool{"Queue": false, "XQueue": false, "Site": true}, got); diff != "" {
			t.Errorf("usable kinds when %s (-want +got):\n%s", run, diff)
		}
	}
}

func TestCorpusXRDs(t *testing.T) {
	read := 0
	for _, path := range kit.CorpusPaths(t, "crossplane/manifests/*") {
		definitions, err := crd.Read(path, kit.Must(os.ReadFile(path)))
		kit.Check(t, err)
		read += len(definitions)
	}
	if read == 0 {
		t.Error("the corpus gave no kind")
	}
}
