package decode_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var known = kit.WithCRD(strings.Replace(kit.WidgetCRD(), "replicas: {type: integer}\n                min:", `replicas: {type: integer}
                ranks: {type: object, additionalProperties: {type: integer, default: 1}}
                auth: {type: object, items: {type: string}, properties: {user: {type: string}}}
                label: {type: string, properties: {a: {type: string}}}
                min:`, 1))

// decoded returns the root fields as JSON, or else the errors.
func decoded(mode decode.Mode, kind, fields string) string {
	k := kit.Must(known.Find(kit.Manifest{Object: kit.Object(kind)}.ID()))
	result := decode.Options{Mode: mode, BuiltIn: k.BuiltIn, Printer: schema.KubernetesNames}.Object(kit.Must(k.Input()), kit.Object(fields))
	if !result.Errors.Empty() {
		return result.Errors.Err().Error()
	}
	return value.JSON(result.Object)
}

const (
	widget = `{apiVersion: example.com/v1, kind: Widget}`
	pod    = `{apiVersion: v1, kind: Pod}`
)

func TestModes(t *testing.T) {
	const same = "as the mode before"
	for _, c := range []struct{ kind, fields, hcl, text, strict string }{
		{widget, `spec: {note: null, mode: null}`, `{"spec":{}}`, `{"spec":{"note":null}}`, same},
		{widget, `{metadata: {labels: {a: null}}, spec: {headers: {a: null}, ranks: {a: null}}}`,
			`{"metadata":{"labels":{}},"spec":{"headers":{},"ranks":{}}}`, `{"metadata":{"labels":{"a":""}},"spec":{"headers":{},"ranks":{"a":null}}}`, same},
		{pod, `spec: {nodeSelector: {a: null}, overhead: {cpu: null}}`, `{"spec":{"nodeSelector":{},"overhead":{}}}`, `{"spec":{"nodeSelector":{"a":""},"overhead":{"cpu":"0"}}}`, same},
		{pod, `spec: {dnsConfig: {searches: [null]}}`, "spec.dnsConfig.searches[0]: must be a string, not null; a list keeps its nulls, so filter them out", `{"spec":{"dnsConfig":{"searches":[""]}}}`, same},
		{widget, `spec: {options: {log_level: 1}}`, `{"spec":{"options":{"logLevel":1}}}`, `{"spec":{"options":{"log_level":1}}}`, same},
		{widget, `spec: {num_cpus: 1}`, `{"spec":{"numCPUs":1}}`, same, `spec.num_cpus: no such field; the API server takes only the spelling "numCPUs"`},
		{widget, `spec: {replicas: "3"}`, `{"spec":{"replicas":3}}`, same, "spec.replicas: must be an integer, not a string; drop the quotes"},
		{widget, `spec: {mode: 3}`, `{"spec":{"mode":"3"}}`, same, "spec.mode: must be a string, not a number; quote it"},
		{widget, `spec: {replicas: "07"}`, `{"spec":{"replicas":7}}`, same, "spec.replicas: must be an integer, not a string; drop the quotes"},
		{widget, `spec: {replicas: "1p3"}`, "spec.replicas: must be an integer, not a string", same, same},
		{widget, `spec: {replicas: "0400"}`, "spec.replicas: has a leading zero, so it may be meant as octal; write the number in decimal, which in HCL is parseint(text, 8) for an octal text",
			same, "spec.replicas: must be an integer, not a string; drop the quotes"},
		{widget, `spec: {auth: {user: a}, label: a}`, `{"spec":{"auth":{"user":"a"},"label":"a"}}`, same, same},
		{widget, `spec: {auth: [a], label: {a: b}}`, "spec.auth: must be an object, not a list\nspec.label: must be a string, not an object", same, same},
	} {
		want := c.hcl
		for mode, expected := range []string{decode.HCL: c.hcl, decode.Text: c.text, decode.Strict: c.strict} {
			if expected != same {
				want = expected
			}
			if diff := cmp.Diff(want, decoded(decode.Mode(mode), c.kind, c.fields)); diff != "" {
				t.Errorf("%s, in mode %d:\n%s", c.fields, mode, diff)
			}
		}
	}
}

func TestAFieldInTheWrongPlaceIsToldWhereItBelongs(t *testing.T) {
	for fields, want := range map[string]string{
		`spec: {containers: [{securityContext: {fs_group: 1}}]}`: "one level up, in spec.securityContext",
		`spec: {containers: [{fs_group: 1}]}`:                    "one level up, in spec.securityContext",
		`spec: {containers: [{service_account_name: a}]}`:        "one level up, in spec",
		`spec: {containers: [{limits: {}}]}`:                     "in spec.containers[0].resources",
		`labels: {}`:                                             "in metadata",
	} {
		if got := decoded(decode.HCL, pod, fields); !strings.HasSuffix(got, ": no such field here; it belongs "+want) {
			t.Errorf("%s: got %s", fields, got)
		}
	}
	if got := decoded(decode.HCL, pod, `spec: {volumes: [{storageos: {pool: a}}]}`); !strings.Contains(got, "no such field; the nearest") {
		t.Errorf("a field of another type of volume: got %s", got)
	}
}

func TestSizesNearTheLimits(t *testing.T) {
	k := kit.Must(known.Find(kit.Widgets()[0].ID()))
	for size, want := range map[int]string{1_500_000: "[]", 1_700_000: "[the object passes 1.5 MiB as JSON, and etcd stores no more than that by default]"} {
		result := decode.Options{}.Object(kit.Must(k.Input()), map[string]any{"yaml": strings.Repeat("a", size)})
		if got := fmt.Sprint(result.Faults()); got != want {
			t.Errorf("%d bytes: got %s", size, got)
		}
	}
}
