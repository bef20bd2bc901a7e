package registry_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const (
	configMap = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"
	widget    = "{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: small}}"
	monitor   = "{apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: a}, spec: {selector: {}, endpoints: []}}"
	accepted  = "<nil>"
)

// requireVerdicts checks objects beside some files, on a first run and on a cached one.
func requireVerdicts(t *testing.T, files, verdicts map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	kit.WriteFiles(t, ".", files)
	for range 2 {
		loaded, err := registry.Load([]string{"."})
		kit.Check(t, err)
		for object, want := range verdicts {
			result := check.Options{Kinds: loaded.Kinds}.Object(kit.Object(object))
			if got := fmt.Sprint(result.Errors.Err()); !strings.Contains(got, want) {
				t.Errorf("%s\ngot  %s\nwant %s", object, got, want)
			}
		}
	}
}

func monitorCRD(rest string) string {
	return `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: servicemonitors.monitoring.coreos.com},
  spec: {group: monitoring.coreos.com, names: {kind: ServiceMonitor, plural: servicemonitors}, scope: Namespaced, ` + rest + "}}\n"
}

func TestAnUnusableCRDFailsOnlyItsKind(t *testing.T) {
	const unusable = "ServiceMonitor.monitoring.coreos.com has a supplied CRD that cannot be used:\nall.yaml: "
	usable := monitorCRD("versions: [{name: v1, served: true, schema: {openAPIV3Schema: {type: object}}}]")
	for text, want := range map[string]string{
		strings.Replace(usable, "type: object", "type: obj", 1):                      "document 1: spec.versions[0].schema.openAPIV3Schema.type",
		monitorCRD("versions: []"):                                                   "document 1: spec.versions: Required",
		strings.Replace(monitorCRD("version: v1"), "k8s.io/v1", "k8s.io/v1beta1", 1): "document 1: apiVersion: a v1beta1 CRD",
		usable + "---\n" + strings.Replace(usable, "Namespaced", "Cluster", 1):       "document 2: defines ServiceMonitor.monitoring.coreos.com differently",
	} {
		requireVerdicts(t, map[string]string{"all.yaml": text + "---\n" + kit.WidgetCRD()},
			map[string]string{configMap: accepted, widget: accepted, monitor: unusable + want})
	}
}

func TestAnUnusableCRDInAStream(t *testing.T) {
	results, err := check.Options{Kinds: registry.Compiled()}.Texts(check.Text{Content: []byte(configMap + "\n---\n" + monitor + "\n---\n" + monitorCRD("versions: []"))})
	kit.Check(t, err)
	for i, want := range []string{accepted, "cannot be used", "spec.versions"} {
		if got := fmt.Sprint(results[i].Errors.Err()); !strings.Contains(got, want) {
			t.Errorf("document %d: got %s, want %s", i+1, got, want)
		}
	}
}

func TestALegacyCRDKeepsUnknownFields(t *testing.T) {
	const spec = "{properties: {spec: {properties: {port: {type: integer}, either: {anyOf: [{type: string}, {type: boolean}]}, list: {type: array}}}}}"
	with := func(field string) string { return strings.Replace(monitor, "selector: {}", field, 1) }
	requireVerdicts(t, map[string]string{"a.yaml": monitorCRD("preserveUnknownFields: true, versions: [{name: v1, served: true, schema: {openAPIV3Schema: " + spec + "}}]")},
		map[string]string{with("other: 1, either: true, list: [{a: b}]"): accepted, with("port: [1]"): "spec.port: must be"})
	requireVerdicts(t, map[string]string{"a.yaml": monitorCRD("preserveUnknownFields: true, versions: [{name: v1, served: true}]")},
		map[string]string{with("port: [1]"): accepted})
}

func TestOnlySuppliedKinds(t *testing.T) {
	files := map[string]string{"widget.yaml": kit.WidgetCRD(), "target.yaml": "apiVersion: kindform.local/v1\nkind: Target\n"}
	requireVerdicts(t, files, map[string]string{monitor: accepted})
	files["target.yaml"] += "onlySuppliedKinds: true"
	requireVerdicts(t, files, map[string]string{
		configMap: accepted, widget: accepted,
		monitor: "ServiceMonitor.monitoring.coreos.com is not installed in the cluster: its CRD is not supplied, and onlySuppliedKinds is set (target.yaml: document 1)",
	})
}

func TestUnusedFilesAreCounted(t *testing.T) {
	var loaded registry.Registry
	for i := range 53 {
		loaded.Unused = append(loaded.Unused, fmt.Sprint(i, ".txt"))
	}
	if got := loaded.Warning(); !strings.HasSuffix(got, "\n49.txt\n3 more are not shown, of 53 in all") {
		t.Errorf("got %s", got)
	}
}
