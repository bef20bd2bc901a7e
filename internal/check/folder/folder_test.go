package folder_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/folder"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func strict() folder.Options {
	return folder.Options{Options: check.Options{Kinds: registry.Compiled(), Strict: true}}
}

// run checks some paths, and returns a line for each error and for each reason to pass over a file.
func run(t *testing.T, o folder.Options, paths ...string) (lines []string) {
	t.Helper()
	files, err := o.Check(paths)
	kit.Check(t, err)
	for file := range files {
		faults := file.Faults
		for _, result := range file.Results {
			faults = append(faults, result.Errors.All()...)
		}
		for _, f := range faults {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s:%d:%d %s %s", file.Name, f.Position.Line, f.Position.Column, f.Summary, f.Path)))
		}
		for _, reason := range file.PassedOver {
			lines = append(lines, file.Name+": "+reason)
		}
	}
	return lines
}

func require(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	kit.WriteFiles(t, ".", files)
}

const (
	badMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  a: 1\n"
	widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nspec:\n  size: large\n"
)

func TestEveryFileIsReadWhateverTheOthersHold(t *testing.T) {
	inFolder(t, map[string]string{
		"a.yaml": badMap + "---\nb: [\n", "b.json": `{"name": "package"}`, "c.yaml": "- just\n- a list\n---\n" + badMap,
		"d.yaml": strings.Replace(badMap, "apiVersion", "apiVerson", 1), "empty.yaml": "# nothing", "notes.txt": "[",
	})
	require(t, run(t, strict(), "."),
		"a.yaml:7:1 File not read", "a.yaml:5:3 Invalid value data.a", "b.json: YAML that is no Kubernetes object",
		"c.yaml:1:1 File not read", "c.yaml:8:3 Invalid value data.a", "d.yaml:1:1 Unknown field apiVerson")
}

var overlay = map[string]string{
	"app/kustomization.yaml": `resources: [../base, gone.yaml, "https://example.com/a.yaml"]
patches:
  - path: patches/replicas.yaml
  - {path: patches/any.yaml, target: {kind: Pod}}
  - {path: patches/json.yaml, target: {kind: Pod}}
  - patch: |
      apiVersion: v1
      kind: Service
      spec: {prots: []}
configMapGenerator: [{name: c, files: [key=config.yaml]}]
namespce: a
`,
	"app/patches/replicas.yaml": "apiVersion: apps/v1\nkind: Deployment\nspec:\n  replicas: two\n  strategy: null\n  template: {spec: {volumes: [{name: a, $patch: delete}, {$patch: replace}]}}\n",
	"app/patches/any.yaml":      "{apiVersion: a/v1, kind: Anything, metadata: {name: any}}",
	"app/patches/json.yaml":     "- {op: remove, path: /spec}\n- {op: add, path: /a}\n- {op: set, path: /a}\n- {op: remove, path: a}\n- {op: add, path: /a, vaule: 1}",
	"app/config.yaml":           "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration}",
	"base/kustomization.yaml":   "{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization, resources: []}",
}

func TestKustomize(t *testing.T) {
	inFolder(t, overlay)
	require(t, run(t, strict(), "."),
		"app/config.yaml: data or settings that a kustomization reads",
		"app/kustomization.yaml:9:14 Unknown field spec.prots",
		"app/kustomization.yaml:11:1 Unknown field namespce", "app/kustomization.yaml:1:22 No such file resources[1]",
		"app/patches/any.yaml: the unknown kind Anything.a",
		"app/patches/json.yaml:2:3 Invalid JSON patch [1].value", "app/patches/json.yaml:3:4 Invalid JSON patch [2].op",
		"app/patches/json.yaml:4:16 Invalid JSON patch [3].path", "app/patches/json.yaml:5:23 Invalid JSON patch [4].vaule",
		"app/patches/replicas.yaml:4:3 Invalid value spec.replicas")
	require(t, run(t, strict(), "app/patches/replicas.yaml"), "app/patches/replicas.yaml:4:3 Invalid value spec.replicas")

	whole := strict()
	whole.WholeOnly = true
	require(t, run(t, whole, "app/patches/replicas.yaml"), "app/patches/replicas.yaml: a patch, which is no whole object")
}

func TestAChartsCRDsCountAndItsOwnFilesDoNot(t *testing.T) {
	inFolder(t, map[string]string{
		"chart/Chart.yaml": "apiVersion: v2", "chart/values.yaml": badMap, "chart/templates/a/b.yaml": "a: {{ .Values.a }}",
		"chart/crds/widget.yaml": kit.WidgetCRD(), "a.yaml": strings.Replace(widget, "large", "huge", 1),
	})
	require(t, run(t, strict(), "."), "a.yaml:5:3 Invalid value spec.size",
		"chart/Chart.yaml: part of a Helm chart", "chart/templates/a/b.yaml: part of a Helm chart", "chart/values.yaml: part of a Helm chart")
}

func TestTheNearestOfDifferentCRDsServes(t *testing.T) {
	inFolder(t, map[string]string{
		"production/system/crd.yaml": strings.Replace(kit.WidgetCRD(), "small, large", "small, medium", 1), "production/w.yaml": widget,
		"staging/system/crd.yaml": kit.WidgetCRD(), "staging/w.yaml": widget,
	})
	require(t, run(t, strict(), "."), "production/w.yaml:5:3 Invalid value spec.size")
}

func TestSOPS(t *testing.T) {
	const sops = "sops: {mac: \"ENC[AES256_GCM,data:YQ==]\", version: 3.9.0}\n"
	inFolder(t, map[string]string{
		"all.yaml":  "apiVersion: \"ENC[a]\"\nkind: \"ENC[b]\"\n" + sops,
		"data.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: Bad}\ntype: kubernetes.io/tls\ndata: {tls.crt: \"ENC[a]\", tls.key: \"ENC[b]\"}\n" + sops,
	})
	require(t, run(t, strict(), "."), "all.yaml: an object whose kind is encrypted or a variable", "data.yaml:3:12 Invalid value metadata.name")
}

func TestUnknownKinds(t *testing.T) {
	inFolder(t, map[string]string{"a.yaml": widget + "---\napiVersion: apps/v1\nkind: Deploymnet\n---\napiVersion: networking.k8s.io/v1beta1\nkind: Ingress\n"})
	o := strict()
	require(t, run(t, o, "."), "a.yaml:2:1 Unknown kind", "a.yaml:8:1 Unknown kind", "a.yaml:10:1 Kind not available")
	o.SkipUnknown = true
	require(t, run(t, o, "."), "a.yaml:8:1 Unknown kind", "a.yaml:10:1 Kind not available", "a.yaml: the unknown kind Widget.example.com")
}

func TestTheSettingsOfProgramsArePassedOver(t *testing.T) {
	inFolder(t, map[string]string{
		"kind.yaml": "{apiVersion: kind.x-k8s.io/v1alpha4, kind: Cluster}", "skaffold.yaml": "{apiVersion: skaffold/v4beta1, kind: Config}",
		"slip.yaml": "{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomisation}",
	})
	const reason = ": the settings of a program, which reach no cluster"
	require(t, run(t, strict(), "."), "kind.yaml"+reason, "skaffold.yaml"+reason, "slip.yaml:1:47 Unknown kind")
}

func TestKustomizeIgnoresTheCaseOfKeys(t *testing.T) {
	inFolder(t, map[string]string{"kustomization.yaml": "nameprefix: a\nname_suffix: b\n"})
	require(t, run(t, strict(), "."), "kustomization.yaml:2:1 Unknown field name_suffix")
}

func TestExclude(t *testing.T) {
	inFolder(t, map[string]string{"r/a.yaml": badMap, "r/old/b.yaml": badMap, "r/new/c.gen.yaml": badMap, "r/schemas/d.yaml": badMap})
	for glob, want := range map[string]string{
		"old": "ac", "old/": "ac", "r/old": "ac", "./r/old/*": "ac", "*.gen.yaml": "ab", "new/*.yaml": "ab", "**/{a,b}.yaml": "c", "r": "", "b": "abc",
	} {
		o, got := strict(), ""
		o.Exclude, o.Schemas = []string{glob}, []string{"r/schemas"}
		lines := strings.Join(run(t, o, "r"), " ")
		for _, name := range []string{"a", "b", "c", "d"} {
			if strings.Contains(lines, "/"+name+".") {
				got += name
			}
		}
		if got != want {
			t.Errorf("%s leaves %q, want %q", glob, got, want)
		}
	}
}

func FuzzFolder(f *testing.F) {
	f.Add(overlay["app/kustomization.yaml"], overlay["app/patches/replicas.yaml"], badMap+"sops: {mac: a}")
	f.Add("patchesStrategicMerge: [patches/replicas.yaml]", kit.WidgetCRD(), widget)
	f.Add("resources: [other.yaml]", `{"kind": "List", "items": [{"a": 1, "a": 2}]}`, "apiVersion: builtin\nkind: A")
	f.Add("{resources: [other.yaml], components: [.], namespace: a, commonLabels: {a: b}, commonAnnotations: {a: b}, images: [{name: a, newTag: b}]}", "",
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}")
	root := f.TempDir()
	f.Fuzz(func(t *testing.T, kustomization, patch, other string) {
		kit.WriteFiles(t, root, map[string]string{"kustomization.yaml": kustomization, "patches/replicas.yaml": patch, "other.yaml": other})
		o := strict()
		o.Bundle = true
		for _, line := range run(t, o, root) {
			if strings.Contains(line, check.PanicSummary) {
				t.Fatal(line)
			}
		}
	})
}

func TestAPathWithAVariableIsNoInlinePatch(t *testing.T) {
	inFolder(t, map[string]string{"kustomization.yaml": `patchesStrategicMerge: ["${ENV}/patch.yaml"]`})
	require(t, run(t, strict(), "."))
}

func TestFilesOfOtherPrograms(t *testing.T) {
	inFolder(t, map[string]string{
		"chart/Chart.yaml": "name: a", "chart/files/a.yaml": "{{ if .Values.a }}", "stack.yaml": "Resources: {Name: !Sub a}",
		"tagged.yaml": strings.Replace(badMap, "a: 1", "a: !Sub a", 1), "talos.yaml": "{apiVersion: v1alpha1, kind: HostnameConfig}",
		"ungrouped.yaml": "{apiVersion: v1alpha1, kind: Application, metadata: {name: a}}",
	})
	require(t, run(t, strict(), "."), "chart/Chart.yaml: part of a Helm chart", "chart/files/a.yaml: part of a Helm chart", "stack.yaml: YAML that is no Kubernetes object",
		"tagged.yaml:5:6 File not read", "talos.yaml: the settings of a program, which reach no cluster", "ungrouped.yaml:1:24 Unknown kind")
}

func TestAMistypedBuiltInKindIsNotSkipped(t *testing.T) {
	inFolder(t, map[string]string{"a.yaml": "{apiVersion: networking.k8s.io/v1, kind: Ingres}", "b.yaml": "{apiVersion: networking.k8s.io/v9alpha1, kind: Future}"})
	o := strict()
	o.SkipUnknown = true
	require(t, run(t, o, "."), "a.yaml:1:36 Unknown kind", "b.yaml: the unknown kind Future.networking.k8s.io")
}
