package pin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

const header = `# Written by "terraform-provider-k8s pin". Pinning again replaces all of it,
# except the Target's podSecurity, substitutions and projectRules.
`

// YAML returns the same text for the same cluster.
func (s *Snapshot) YAML() (string, error) {
	// A parameter may be a Namespace, say. It is written once, as the parameter, which has more of it.
	parameters := distinct(s.parameters)
	others := func(group []map[string]any) []map[string]any {
		return slices.DeleteFunc(distinct(group), func(object map[string]any) bool {
			_, isParameter := slices.BinarySearchFunc(parameters, object, compare)
			return isParameter
		})
	}
	objects := slices.Concat([]map[string]any{s.Target.Object()}, others(s.namespaces), others(s.policies), others(s.bindings), parameters, others(s.crds))
	documents, err := parallel.Map(objects, render.YAML)
	if err != nil {
		return "", err
	}
	text := header + strings.Join(documents, "---\n")
	if len(text) > limit.SchemaFileBytes {
		return "", fmt.Errorf("the cluster's CRDs and policies pass the limit of %d MiB for one file", limit.SchemaFileBytes/limit.MiB)
	}
	return text, nil
}

// Summary counts what the snapshot holds.
func (s *Snapshot) Summary() string {
	return fmt.Sprintf("Kubernetes %s; changed gates: %d, namespaces: %d, CRDs: %d, policies: %d, bindings: %d, parameters: %d",
		s.Target.Release, len(s.Target.FeatureGates), len(s.namespaces), len(s.crds), len(s.policies), len(s.bindings), len(distinct(s.parameters)))
}

// distinct sorts objects, and drops repeats: several bindings may refer to one parameter.
func distinct(objects []map[string]any) []map[string]any {
	return slices.CompactFunc(slices.SortedStableFunc(slices.Values(objects), compare), func(a, b map[string]any) bool { return compare(a, b) == 0 })
}

func compare(a, b map[string]any) int {
	by := func(keys ...string) int { return strings.Compare(value.String(a, keys...), value.String(b, keys...)) }
	return cmp.Or(by("apiVersion"), by("kind"), by("metadata", "namespace"), by("metadata", "name"))
}
