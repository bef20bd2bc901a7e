package engine_test

import (
	"encoding/base64"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/engine"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/limit"
	"github.com/kindform/terraform-provider-k8s/internal/render"
	"github.com/kindform/terraform-provider-k8s/internal/testkit"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

var kinds = testkit.WithCRD(testkit.WidgetCRD())

func requireFaults(t *testing.T, got fault.List, want ...string) {
	t.Helper()
	matches := len(got.All()) == len(want)
	for i, f := range got.All() {
		matches = matches && strings.HasPrefix(f.String(), want[i])
	}
	if !matches {
		t.Fatalf("got:\n%.3000v\nwant:\n%s", got.Err(), strings.Join(want, "\n"))
	}
}

func TestCases(t *testing.T) {
	for _, c := range testkit.Cases() {
		t.Run(c.Place, func(t *testing.T) {
			before := value.JSON(c.Object)
			outcome := engine.Object(kinds, c.Object)
			requireFaults(t, outcome.Errors, c.Errors...)
			requireFaults(t, outcome.Warnings, c.Warnings...)
			if len(c.Errors) > 0 {
				return
			}
			stored := testkit.Must(render.Stored(outcome.Kind, outcome.Object))
			for key, want := range c.Stored {
				if got := value.JSON(stored[key]); got != value.JSON(want) {
					t.Errorf("%s is stored as %s, want %s", key, got, value.JSON(want))
				}
			}
			if got := value.JSON(testkit.Object(testkit.Must(render.YAML(outcome.Object)))); got != before && !c.ProviderOnly {
				t.Errorf("the YAML holds %s, want %s", got, before)
			}
			if value.JSON(c.Object) != before {
				t.Error("the input was changed")
			}
		})
	}
}

func widget(spec map[string]any) map[string]any {
	spec["size"] = "small"
	return map[string]any{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": map[string]any{"name": "w"}, "spec": spec}
}

func number(text string) *big.Float {
	parsed, _ := value.ParseNumber(text)
	return parsed
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"9007199254740993": "9007199254740993", "-9223372036854775808": "-9223372036854775808", "18446744073709551615": "18446744073709551615",
		"0.1": "0.1", "1e30": "1e+30", "2.0": "2",
		"18446744073709551617": "", "1e999999": "", "1e-999999": "", "Inf": "",
	} {
		outcome := engine.Object(kinds, widget(map[string]any{"ratio": number(text), "values": number(text)}))
		if want == "" {
			requireFaults(t, outcome.Errors, "spec.ratio: is past the limit", "spec.values: is past the limit")
			continue
		}
		requireFaults(t, outcome.Errors)
		if got := value.JSON(outcome.Object["spec"]); got != fmt.Sprintf(`{"ratio":%s,"size":"small","values":%[1]s}`, want) {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestAFractionIsNoIntegerHoweverNear(t *testing.T) {
	for _, text := range []string{"2.00000000000000000001", "9007199254740993.5"} {
		requireFaults(t, engine.Object(kinds, widget(map[string]any{"numCPUs": number(text), "note": number(text), "ratio": number(text)})).Errors,
			"spec.note: must be a string, so quote it", "spec.numCPUs: must be an integer, not a fraction")
	}
	computed := number("2." + strings.Repeat("9", 150))
	if got := value.JSON(engine.Object(kinds, widget(map[string]any{"numCPUs": computed})).Object["spec"]); got != `{"numCPUs":3,"size":"small"}` {
		t.Errorf("a rounding error of Terraform's gives %s", got)
	}
}

func nested(levels int) any {
	var v any = "leaf"
	for range levels {
		v = []any{v}
	}
	return v
}

func TestLimits(t *testing.T) {
	check := func(values any, want ...string) {
		t.Helper()
		requireFaults(t, engine.Object(kinds, widget(map[string]any{"values": values})).Errors, want...)
	}
	check(nested(limit.ObjectDepth - 2))
	check(nested(limit.ObjectDepth-1), "spec.values[0][0][0][0]: is nested deeper than the limit of 100 levels")
	check(strings.Repeat("a", limit.ObjectBytes-200))
	check([]any{"a", strings.Repeat("a", limit.ObjectBytes)}, "spec.values[1]: the object passes the limit of 3 MiB")
	check(strings.Repeat("\x01", limit.MiB), "the object passes the limit of 3 MiB")
}

func TestThousandsOfFaultsAreCounted(t *testing.T) {
	spec, variables := map[string]any{}, []any{}
	for i := range 5000 {
		spec[fmt.Sprint("stray", i)] = true
		variables = append(variables, map[string]any{"name": fmt.Sprint("a=", i)})
	}
	pod := testkit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: i}]}}`)
	pod = testkit.Replace(pod, value.Path{value.Key("spec"), value.Key("containers"), value.Index(0), value.Key("env")}, variables)
	for _, object := range []map[string]any{widget(spec), pod} {
		outcome := engine.Object(kinds, object)
		if all := outcome.Errors.All(); len(all) != limit.ShownFaults+1 || all[limit.ShownFaults].Message != "4950 more are not shown, of 5000 in all" {
			t.Errorf("%s: got %d faults, the last being %q", object["kind"], len(all), all[len(all)-1])
		}
	}
}

func TestCostlyAndBrokenRules(t *testing.T) {
	withRule := func(rule string) engine.Outcome {
		rows := make([]any, 2000)
		for i := range rows {
			rows[i] = []any{int64(i)}
		}
		return engine.Object(testkit.WithCRD(strings.Replace(testkit.WidgetCRD(), "self.size == oldSelf.size", rule, 1)), widget(map[string]any{"matrix": rows}))
	}
	requireFaults(t, withRule("self.matrix.all(a, self.matrix.all(b, self.matrix.all(c, a[0] + b[0] + c[0] >= 0)))").Errors,
		"spec: the CEL rules pass the API server's cost limit")
	requireFaults(t, withRule("self.nothing > 1").Errors, "spec: the CRD in crd.yaml is broken here: rule compile error")
}

func TestKnownValuesAreCheckedBesideUnknownOnes(t *testing.T) {
	hide := func(text string) map[string]any {
		return value.MapObject(testkit.Object(text), func(leaf any) (any, bool) {
			if leaf == "?" {
				return value.Unknown{}, true
			}
			return leaf, true
		})
	}
	requireFaults(t, engine.Object(kinds, hide(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: "?", labels: {a: "?", b: "not valid"}},
		spec: {size: "?", min: 5, max: 4, cuont: "?", ports: [{portName: "?", count: 0}, {portName: "?"}, {count: "?"}], backend: {vaultStore: "?", fileStore: a}}}`)).Errors,
		"spec.cuont: no such field", "spec.ports[0].count: must be at least 1", "spec.ports[2].portName: is required", "metadata.labels.b: a valid label must")
	requireFaults(t, engine.Object(kinds, hide(`{apiVersion: v1, kind: Service, metadata: {name: Web},
		spec: {type: "?", externalTrafficPolicy: Local, ports: [{name: "?", port: 99999, nodePort: 30001}, {name: b, port: "?", protocol: HTTP}]}}`)).Errors,
		"metadata.name: a lowercase", "spec.ports[0].port: must be between 1 and 65535", `spec.ports[1].protocol: must be one of "SCTP"`)
}

func TestNoValueIsRepeated(t *testing.T) {
	for _, text := range []string{
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: small, wait: SECRET}}`,
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, finalizers: [SECRET]}, spec: {size: small}}`,
		`{apiVersion: batch/v1, kind: CronJob, metadata: {name: w}, spec: {schedule: "1 2 x-SECRET * *", timeZone: Mars/SECRET}}`,
		`{apiVersion: v1, kind: Pod, metadata: {name: w}, spec: {containers: [{name: c, image: i, volumeMounts: [{name: SECRET, mountPath: /SECRET}, {name: SECRET, mountPath: /SECRET}]}]}}`,
		`{apiVersion: v1, kind: Secret, metadata: {name: w}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "§SECRET"}}`,
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: w}, spec: {validations: [{expression: "SECRET == 'SECRET' +"}, {expression: SECRET}]}}`,
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: w}, webhooks: [{clientConfig: {url: "https://user:SECRET@host:SECRET/%zz"}}]}`,
		`{apiVersion: SECRET/v1, kind: SECRET, metadata: {name: w}}`,
	} {
		outcome := engine.Object(kinds, testkit.Object(text))
		messages := fmt.Sprint(outcome.Errors.All(), outcome.Warnings.All())
		if messages == "[] []" || strings.Contains(messages, "SECRET") || strings.ContainsAny(messages, "§Â") {
			t.Errorf("%s\ngives %s", text, messages)
		}
	}
}

func TestNoFormOfAValueIsRepeated(t *testing.T) {
	secret := func(secretType, data string) string {
		return `{apiVersion: v1, kind: Secret, metadata: {name: s}, type: kubernetes.io/` + secretType + `, data: ` + data + `}`
	}
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	for _, c := range []struct{ text, leak, kept string }{
		{secret("dockerconfigjson", `{.dockerconfigjson: `+encode(`{"auth":4815162342e999}`)+`}`), "4815162342", "cannot unmarshal number (value)"},
		{secret("tls", `{tls.key: YQ==, tls.crt: `+encode("-----BEGIN HUNTER-----\nYQ==\n-----END HUNTER-----\n")+`}`), "HUNTER", "PEM block"},
		{`{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 80}], externalIPs: ["0fdb:0abc::0def"]}}`, "fdb", "canonical format"},
		{`{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {resources: {requests: {memory: 200Mi}}, containers: [
			{name: a, image: i, resources: {requests: {memory: 123Mi}}}, {name: b, image: i, resources: {requests: {memory: 654Mi}}}]}}`, "777", "aggregate container requests"},
		{`{apiVersion: v1, kind: Pod, metadata: {name: p, annotations: {a: must be kept}}, spec: {containers: [
			{name: a, image: i, resources: {requests: {cpu: 8}, limits: {cpu: 7}}}]}}`, "7", "must be less than or equal to cpu limit"},
	} {
		outcome := engine.Object(kinds, testkit.Object(c.text))
		if messages := fmt.Sprint(outcome.Errors.All(), outcome.Warnings.All()); strings.Contains(messages, c.leak) || !strings.Contains(messages, c.kept) {
			t.Errorf("%s\ngives %s", c.text, messages)
		}
	}
}

func TestARuleThatFailsToRunRepeatsNoValue(t *testing.T) {
	for rule, want := range map[string]string{
		"self.headers[self.note.substring(1)].exactMatch == self.note": "spec: a rule could not be evaluated: ",
		"self.min > 1": "spec: a rule could not be evaluated, as it needs min: ",
	} {
		ruled := testkit.WithCRD(strings.Replace(testkit.WidgetCRD(), "self.size == oldSelf.size", rule, 1))
		requireFaults(t, engine.Object(ruled, widget(map[string]any{"note": "Xsecret", "headers": map[string]any{}})).Errors, want)
	}
}
