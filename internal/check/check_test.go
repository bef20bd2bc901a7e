package check_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var options = check.Options{Kinds: kit.WithCRD(kit.WidgetCRD())}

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
	for _, c := range kit.Cases() {
		t.Run(c.Place, func(t *testing.T) {
			before := value.JSON(c.Object)
			result := options.Object(c.Object)
			requireFaults(t, result.Errors, c.Errors...)
			requireFaults(t, result.Warnings, c.Warnings...)
			if len(c.Errors) > 0 {
				return
			}
			stored := kit.Must(render.Stored(result.Kind, result.Object))
			for key, want := range c.Stored {
				if got := value.JSON(stored[key]); got != value.JSON(want) {
					t.Errorf("%s is stored as %s, want %s", key, got, value.JSON(want))
				}
			}
			if got := value.JSON(kit.Object(kit.Must(render.YAML(result.Object)))); got != before && !c.ProviderOnly {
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
		"18446744073709551617": "", "1e999999": "", "1e-999999": "", "1e-999999999": "", "0e-999999999": "0", "Inf": "",
	} {
		result := options.Object(widget(map[string]any{"ratio": number(text), "values": number(text)}))
		if want == "" {
			requireFaults(t, result.Errors, "spec.ratio: is past the limit", "spec.values: is past the limit")
			continue
		}
		requireFaults(t, result.Errors)
		if got := value.JSON(result.Object["spec"]); got != fmt.Sprintf(`{"ratio":%s,"size":"small","values":%[1]s}`, want) {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestANumberPastTheRangeOfJSONIsRefusedAtItsPath(t *testing.T) {
	text := strings.Replace(value.JSON(widget(map[string]any{"values": 0})), `"values":0`, `"values":[1e999999]`, 1)
	requireFaults(t, kit.Must(options.Texts(check.Text{Content: []byte(text)}))[0].Errors, "spec.values[0]: is past the limit")
}

func TestAFractionIsNoIntegerHoweverNear(t *testing.T) {
	for _, text := range []string{"2.00000000000000000001", "9007199254740993.5"} {
		requireFaults(t, options.Object(widget(map[string]any{"numCPUs": number(text), "note": number(text), "ratio": number(text)})).Errors,
			"spec.note: must be a string, so quote it", "spec.numCPUs: must be an integer, not a fraction")
	}
	computed := number("2." + strings.Repeat("9", 150))
	if got := value.JSON(options.Object(widget(map[string]any{"numCPUs": computed})).Object["spec"]); got != `{"numCPUs":3,"size":"small"}` {
		t.Errorf("a rounding error of Terraform's gives %s", got)
	}
}

func TestKnownValuesAreCheckedBesideUnknownOnes(t *testing.T) {
	hide := func(text string) map[string]any {
		return value.MapObject(kit.Object(text), func(leaf any) (any, bool) {
			if leaf == "?" {
				return value.Unknown{}, true
			}
			return leaf, true
		})
	}
	requireFaults(t, options.Object(hide(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: "?", labels: {a: "?", b: "not valid"}},
		spec: {size: "?", min: 5, max: 4, cuont: "?", ports: [{portName: "?", count: 0}, {portName: "?"}, {count: "?"}], backend: {vaultStore: "?", fileStore: a}}}`)).Errors,
		"spec.cuont: no such field", "spec.ports[0].count: must be at least 1", "spec.ports[2].portName: is required", "metadata.labels.b: a valid label must")
	requireFaults(t, options.Object(hide(`{apiVersion: v1, kind: Service, metadata: {name: Web},
		spec: {type: "?", externalTrafficPolicy: Local, ports: [{name: "?", port: 99999, nodePort: 30001}, {name: b, port: "?", protocol: HTTP}]}}`)).Errors,
		"metadata.name: a lowercase", "spec.ports[0].port: must be between 1 and 65535", `spec.ports[1].protocol: must be one of "SCTP"`)
}
