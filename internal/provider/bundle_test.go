package provider

import (
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestBundle(t *testing.T) {
	const unknown = "(unknown)"
	stream := kit.ReadFile("examples", "eks-anywhere", "output.yaml")
	var config []any
	for _, object := range kit.Objects(stream) {
		config = append(config, object)
	}
	cluster, rest := config[0].(map[string]any), config[2:]
	account := func(metadata map[string]any) any {
		return map[string]any{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}
	}
	named, unnamed := account(map[string]any{"name": "a"}), account(map[string]any{"name": value.Unknown{}})
	generated := account(map[string]any{"generateName": "a-"})
	const generatedText = "apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  generateName: a-\n"
	const noDatacenter = "objects[0] (Cluster): spec.datacenterRef.name: names no VSphereDatacenterConfig of this bundle"
	pending := kit.Replace(cluster, value.Path{value.Key("spec"), value.Key("kubernetesVersion")}, value.Unknown{})

	for name, c := range map[string]struct {
		argument  any
		skipRules bool
		want      string
	}{
		"a complete config":             {argument: config, want: stream},
		"no objects":                    {argument: []any{}, want: ""},
		"a missing object":              {argument: append([]any{cluster}, rest...), want: noDatacenter},
		"a missing object, partly read": {argument: append([]any{pending}, rest...), want: noDatacenter},
		"an unknown object may be it":   {argument: append([]any{cluster, value.Unknown{}}, rest...), want: unknown},
		"without project rules":         {argument: []any{cluster}, skipRules: true, want: strings.Split(stream, "---\n")[0]},
		"an unknown list":               {argument: value.Unknown{}, want: unknown},
		"unknown names":                 {argument: []any{unnamed, unnamed}, want: unknown},
		"generated names":               {argument: []any{generated, generated}, want: generatedText + "---\n" + generatedText},
		"a map":                         {argument: cluster, want: "must be a list of objects; values() makes one of a map"},
		"all faults in one run": {argument: []any{named, nil, named, []any{}}, want: "objects[1]: is null; a data source with sensitive = true has its object in sensitive_manifest" +
			"\nobjects[2] (ServiceAccount): has the same group, kind, namespace and name as objects[0] (ServiceAccount)" +
			"\nobjects[3]: is a list; join lists with concat or flatten"},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := bundle(check.Options{Kinds: registry.Compiled(), Target: target.Target{SkipProjectRules: c.skipRules}}, c.argument)
			var got string
			switch {
			case err != nil:
				got = err.Error()
			case result.Equal(tftypes.NewValue(tftypes.String, tftypes.UnknownValue)):
				got = unknown
			default:
				kit.Check(t, result.As(&got))
			}
			kit.Equal(t, "the result", c.want, got)
		})
	}
}
