package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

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
		requireFaults(t, options.Object(widget(map[string]any{"values": values})).Errors, want...)
	}
	check(nested(limit.ObjectDepth - 2))
	check(nested(limit.ObjectDepth-1), "spec.values[0][0][0][0]: is nested deeper than the limit of 100 levels")
	check(strings.Repeat("a", limit.ObjectBytes-200))
	check([]any{"a", strings.Repeat("a", limit.ObjectBytes)}, "spec.values[1]: the object passes the limit of 3 MiB")
	check(map[string]any{strings.Repeat("_", limit.ObjectBytes): true}, "the object passes the limit of 3 MiB")
	check(strings.Repeat("\x01", limit.MiB), "the object passes the limit of 3 MiB")
}

func TestThousandsOfFaultsAreCounted(t *testing.T) {
	spec, variables := map[string]any{}, []any{}
	for i := range 5000 {
		spec[fmt.Sprint("stray", i)] = true
		variables = append(variables, map[string]any{"name": fmt.Sprint("a=", i)})
	}
	pod := kit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: i}]}}`)
	pod = kit.Replace(pod, value.Path{value.Key("spec"), value.Key("containers"), value.Index(0), value.Key("env")}, variables)
	for _, object := range []map[string]any{widget(spec), pod} {
		result := options.Object(object)
		if all := result.Errors.All(); len(all) != limit.ShownFaults+1 || all[limit.ShownFaults].Message != "4950 more are not shown, of 5000 in all" {
			t.Errorf("%s: got %d faults, the last being %q", object["kind"], len(all), all[len(all)-1])
		}
	}
}

func TestCostlyAndBrokenRules(t *testing.T) {
	withRule := func(rule string) check.Result {
		rows := make([]any, 2000)
		for i := range rows {
			rows[i] = []any{int64(i)}
		}
		return (check.Options{Kinds: kit.WithCRD(strings.Replace(kit.WidgetCRD(), "self.size == oldSelf.size", rule, 1))}).Object(widget(map[string]any{"matrix": rows}))
	}
	requireFaults(t, withRule("self.matrix.all(a, self.matrix.all(b, self.matrix.all(c, a[0] + b[0] + c[0] >= 0)))").Errors,
		"spec: the CEL rules pass the API server's cost limit")
	requireFaults(t, withRule("self.nothing > 1").Errors, "spec: the CRD in crd.yaml is broken here: rule compile error")
}

// withCount checks a Widget whose root field count has another schema.
func withCount(schema string, count any) check.Result {
	object := widget(map[string]any{})
	object["count"] = count
	return (check.Options{Kinds: kit.WithCRD(strings.Replace(kit.WidgetCRD(), "count: {type: integer}", "count: "+schema, 1))}).Object(object)
}

func TestDefaultsCountTowardsTheSize(t *testing.T) {
	doubling := func(levels int) string {
		return strings.Repeat("{type: object, properties: {a: {type: array, default: [{}, {}], items: ", levels) + "{type: object}" + strings.Repeat("}}}", levels)
	}
	requireFaults(t, withCount(doubling(10), map[string]any{}).Errors)
	requireFaults(t, withCount(doubling(40), map[string]any{}).Errors, "with the defaults of its schema, the object passes the limit of 3 MiB")
	requireFaults(t, withCount(doubling(40), map[string]any{"a": []any{}}).Errors)
}

func TestRulesReadNoCostlyQuantity(t *testing.T) {
	const schema = `{type: object, properties: {memory: {type: string}, commit: {type: string}}, x-kubernetes-validations: [{rule: isQuantity(self.memory)}]}`
	requireFaults(t, withCount(schema, map[string]any{"memory": "1Gi", "commit": "1e99999999"}).Errors)
	requireFaults(t, withCount(schema, map[string]any{"memory": "1e-99999999"}).Errors, "count: holds a quantity past the limit")
}

func TestWarningsAreSkippedForACrowdedPod(t *testing.T) {
	ports := slices.Repeat([]any{map[string]any{"containerPort": int64(80)}}, limit.PodPortsAndPaths+1)
	tried := 0
	for _, m := range kit.Examples() {
		for _, path := range kit.Places(m.Object) {
			if strings.HasSuffix(path.String(), "containers[0]") {
				tried++
				result := options.Object(kit.Replace(m.Object, path.With(value.Key("ports")), ports))
				if result.Kind.BuiltIn {
					requireFaults(t, result.Warnings, "Kubernetes' warnings are skipped past the limit of 300")
				}
			}
		}
	}
	if tried < 9 {
		t.Errorf("only %d examples have a pod", tried)
	}
}

func TestALongKeyIsCutShortInAFault(t *testing.T) {
	result := options.Object(widget(map[string]any{strings.Repeat("é", 50_000) + "z": true}))
	if text := result.Errors.Err().Error(); len(text) > 2*limit.ShownPathBytes || !strings.Contains(text, `é…é`) || !strings.Contains(text, `z"]: no such field`) {
		t.Errorf("got %d bytes: %.100s", len(text), text)
	}
}
