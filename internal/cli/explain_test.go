package cli_test

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const treeCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: trees.forest.example}
spec:
  group: forest.example
  scope: Cluster
  names: {kind: Oak, plural: trees, shortNames: [qrc]}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [season]
            properties:
              season: {type: string, enum: [spring, fall], description: Left out of a tree.}
              branches:
                type: array
                items:
                  type: object
                  properties:
                    acornIDs: {type: array, items: {type: integer}}
              maxAcorns: {type: integer}
`

func TestFindingFields(t *testing.T) {
	inModule(t, map[string]string{"k8s-schemas/oak.yaml": treeCRD})
	for line, want := range map[string]result{
		"explain Oak.spec --recursive": {stdout: `KIND:         forest.example/v1 Oak
DATA SOURCE:  k8s_forest_example_oak_v1_manifest
FROM:         k8s-schemas/oak.yaml

FIELD:
  spec <object>

FIELDS:
  branches <list of object>
    acorn_ids (acornIDs) <list of integer>
  max_acorns (maxAcorns) <integer>
  season <string> required; one of "spring", "fall"
`},
		"explain qrc --search ACORN":                    {stdout: "spec.max_acorns <integer>\nspec.branches.acorn_ids <list of integer>\n"},
		"explain Trees.spec.branches -s acorn":          {stdout: "spec.branches.acorn_ids <list of integer>\n"},
		"explain -s acorn --api-version forest.example": {stdout: "k8s_forest_example_oak_v1_manifest.spec.max_acorns (and 1 more)\n"},
		"explain oak.spec -s pine":                      {code: 1, stderr: "Error: Oak.spec has no field whose name holds \"pine\"\n"},
	} {
		got := run("", strings.Fields(line)...)
		kit.Equal(t, line, []any{want.code, want.stdout, want.stderr}, []any{got.code, got.stdout, got.stderr})
	}
	for _, line := range []string{"explain", "explain oak -s _", "explain oak -r -s acorn"} {
		kit.Equal(t, line, 2, run("", strings.Fields(line)...).code)
	}
}

func TestATypeInsideItselfIsShownOnce(t *testing.T) {
	inModule(t, nil)
	tree := run("", "explain", "CustomResourceDefinition.spec.versions.schema", "-r").stdout
	if !strings.Contains(tree, "    properties <map of object> (recursive)\n") || strings.Count(tree, "max_length") != 1 {
		t.Errorf("got:\n%.3000s", tree)
	}
}

func TestKindsStartsWithProjects(t *testing.T) {
	inModule(t, nil)
	projects, served := map[string]bool{}, kit.Must(registry.Load(nil)).Kinds.Served()
	for _, k := range served {
		if !k.Origin.Collected() {
			projects[k.Origin.Project] = true
		}
	}
	const widgets, otherLines = 2, 5 // the head, the collection, the supplied kinds, a gap and the hint
	overview := run("", "kinds").stdout
	kit.Equal(t, "lines of the overview", len(projects)+otherLines, strings.Count(overview, "\n"))
	kit.Equal(t, "a row", []string{"(supplied)", "2", "example.com"}, strings.Fields(strings.Split(overview, "\n")[2]))
	kit.Equal(t, "lines of the whole list", 1+len(served)+widgets, strings.Count(run("", "kinds", "--all").stdout, "\n"))
	kit.Equal(t, "lines for two words", 2, strings.Count(run("", "kinds", "supplied", "v1beta1").stdout, "\n"))
}

func TestBuiltInKindsShowTheirMarkers(t *testing.T) {
	inModule(t, nil)
	for path, want := range map[string]string{
		"hpa.spec.max_replicas":  "required",
		"po.spec.restart_policy": `one of "Always", "Never", "OnFailure"`,
		"pvc.spec.access_modes":  `each: one of "ReadOnlyMany", "ReadWriteMany"`,
	} {
		if got := run("", "explain", path); !strings.Contains(got.stdout, "\n    "+want) {
			t.Errorf("explain %s lacks %q: %+v", path, want, got)
		}
	}
}

func TestBuiltInKindsGoByKubectlsNames(t *testing.T) {
	inModule(t, nil)
	for line, want := range map[string]string{
		"explain hpa": "KIND:         autoscaling/v2 HorizontalPodAutoscaler", "explain networkpolicies": "networking.k8s.io/v1 NetworkPolicy",
		"kinds pvc": "k8s_persistent_volume_claim_v1_manifest", "explain svc.spec -r": `type <string> one of "ClusterIP"`,
		"explain po -s containerport": "spec.containers.ports.container_port <integer> required",
	} {
		if got := run("", strings.Fields(line)...); !strings.Contains(got.stdout, want) {
			t.Errorf("%s: %q is not in:\n%.1500v", line, want, got)
		}
	}
}

func TestExplainSaysThatAKindIsNotInstalled(t *testing.T) {
	inModule(t, map[string]string{"k8s-schemas/target.yaml": "{apiVersion: kindform.local/v1, kind: Target, onlySuppliedKinds: true}"})
	const notInstalled = "ServiceMonitor.monitoring.coreos.com is not installed in the cluster"
	for line, want := range map[string]string{
		"explain servicemonitor": notInstalled,
		"explain k8s_monitoring_coreos_com_service_monitor_v1_manifest.spec": notInstalled,
		"explain servicemonitor --api-version example.com":                   "no kind matches",
	} {
		if got := run("", strings.Fields(line)...); got.code != 1 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: want %q, got %.1500v", line, want, got)
		}
	}
}
