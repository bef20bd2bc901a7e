package folder_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestAKustomizationsNamespaceCompletesItsResources(t *testing.T) {
	const base = `{apiVersion: v1, kind: Namespace, metadata: {name: _}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: a},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: a}, subjects: [{kind: ServiceAccount, name: a}]}`
	inFolder(t, map[string]string{
		"base/kustomization.yaml": "resources: [a.yaml]", "base/a.yaml": base, "base/unlisted.yaml": base,
		"cycle/kustomization.yaml": "resources: [../cycle]", "top/kustomization.yaml": "{namespace: shop, resources: [../base]}",
	})
	require(t, run(t, strict(), "."), "base/unlisted.yaml:1:46 Invalid value metadata.name", "base/unlisted.yaml:4:89 Missing required field subjects[0].namespace")
}

func TestPodSecurityGoesByEachOverlaysNamespace(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	inFolder(t, map[string]string{
		"target.yaml":                     "{apiVersion: kindform.local/v1, kind: Target}",
		"r/base/kustomization.yaml":       "{namespace: inner, resources: [pod.yaml]}",
		"r/base/pod.yaml":                 "{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: own}, spec: {hostPID: true, containers: [{name: a, image: a}]}}",
		"r/dev/kustomization.yaml":        "{namespace: dev, resources: [../base]}",
		"r/production/kustomization.yaml": "{namespace: production, resources: [../base, namespace.yaml]}",
		"r/production/namespace.yaml":     "{apiVersion: v1, kind: Namespace, metadata: {name: any, labels: {pod-security.kubernetes.io/enforce: baseline}}}",
	})
	o := strict()
	var err error
	o.Options, _, err = check.Load([]string{"target.yaml"})
	kit.Check(t, err)
	require(t, run(t, o, "r/base", "r/dev"))
	require(t, run(t, o, "r"), "r/base/pod.yaml:1:66 Refused by Pod Security spec")

	for i := range limit.Overlays {
		kit.WriteFiles(t, "r", map[string]string{fmt.Sprint(i, "/kustomization.yaml"): fmt.Sprintf("{namespace: n%d, resources: [../base]}", i)})
	}
	require(t, run(t, o, "r"), "r/base/kustomization.yaml:1:1 File not read", "r/base/pod.yaml:1:1 File not read")
}

func TestAKustomizationsLabelsCompleteASelector(t *testing.T) {
	const deployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}"
	files := map[string]string{}
	for name, labels := range map[string]string{
		"common": "commonLabels: {a: b}", "selecting": "labels: [{pairs: {a: b}, includeSelectors: true}]", "plain": "labels: [{pairs: {a: b}}]",
	} {
		files[name+"/kustomization.yaml"], files[name+"/a.yaml"] = "resources: [a.yaml]\n"+labels, deployment
	}
	inFolder(t, files)
	require(t, run(t, strict(), "."), "plain/a.yaml:1:62 Missing required field spec.selector", "plain/a.yaml:1:69 Invalid value spec.template.metadata.labels")
}

func TestAKustomizationsLabelsCanReachOnlyATemplate(t *testing.T) {
	const deployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {selector: {matchLabels: {a: b}}, template: {spec: {containers: [{name: a, image: a}]}}}}"
	files := map[string]string{}
	for _, label := range []string{"b", "other"} {
		files[label+"/kustomization.yaml"], files[label+"/a.yaml"] = "{resources: [a.yaml], labels: [{pairs: {a: "+label+"}, includeTemplates: true}]}", deployment
	}
	inFolder(t, files)
	require(t, run(t, strict(), "."), "other/a.yaml:1:102 Invalid value spec.template.metadata.labels")
}

func TestAKustomizationIsBlamedForItsNamespaceAndLabels(t *testing.T) {
	inFolder(t, map[string]string{
		"bad/kustomization.yaml":      "namespace: Shop\ncommonLabels: {a: b c}\nlabels: [{pairs: {a b: c}}]",
		"variable/kustomization.yaml": "namespace: ${NS}\ncommonLabels: {a: $(A)}",
		"base/kustomization.yaml":     "namespace: _",
		"top/kustomization.yaml":      "{namespace: shop, resources: [../base]}",
	})
	require(t, run(t, strict(), "."), "bad/kustomization.yaml:1:1 Invalid value namespace",
		`bad/kustomization.yaml:3:19 Invalid value labels[0].pairs["a b"]`, "bad/kustomization.yaml:2:16 Invalid value commonLabels.a")
}

func TestAnOverlayLeadsToItsFiles(t *testing.T) {
	inFolder(t, map[string]string{
		"top/Kustomization": "resources: [../base, ../empty, ../old/a.yaml]\npatches: [{path: p.patch}, {path: any.yaml, target: {kind: Pod}}]\n" +
			"patchesStrategicMerge:\n- |\n  {apiVersion: v1, kind: Pod, spce: {}}\n",
		"top/p.patch": badMap, "top/any.yaml": "{kind: Pod, metadata: {name: a}}", "empty/a.txt": "", "old/a.yaml": badMap,
		"base/kustomization.yaml": "resources: [.hidden.yaml]", "base/.hidden.yaml": badMap, "base/unlisted.yaml": badMap,
	})
	o := strict()
	o.Exclude = []string{"old"}
	require(t, run(t, o, "top"), "top/any.yaml: a patch that does not name its kind",
		"top/Kustomization:5:33 Unknown field spce", "top/Kustomization:1:22 No such file resources[1]",
		"top/p.patch:5:3 Invalid value data.a", "base/.hidden.yaml:5:3 Invalid value data.a")
}

func TestWhatOverlaysAndComponentsGiveToAResource(t *testing.T) {
	inFolder(t, map[string]string{
		"top/kustomization.yaml":  "{resources: [../base], components: [../part], commonAnnotations: {note: top}, images: [{name: mirror/a, newTag: '2'}, {name: 'host:5000/b', digest: 'sha256:1'}]}",
		"part/kustomization.yaml": "{kind: Component, components: [.], namespace: part, labels: [{pairs: {team: part}}]}",
		"base/kustomization.yaml": "{resources: [pod.yaml], namespace: base, images: [{name: a, newName: mirror/a}]}",
		"base/pod.yaml":           "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: 'a:1'}, {name: b, image: 'host:5000/b:1'}, {name: c, image: ab}]}}",
	})
	var got map[string]any
	for file := range kit.Must(strict().Check([]string{"top"})) {
		if file.Name == filepath.Join("base", "pod.yaml") {
			got = file.Results[0].Object
		}
	}
	kit.Equal(t, "the pod", kit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: part, labels: {team: part}, annotations: {note: top}},
		spec: {containers: [{name: a, image: 'mirror/a:2'}, {name: b, image: 'host:5000/b@sha256:1'}, {name: c, image: ab}]}}`), got)
}

func TestAWebOfLinksIsFollowedOnce(t *testing.T) {
	inFolder(t, map[string]string{"top/kustomization.yaml": "{kind: Component, resources: [map.yaml], components: [a, b], images: [{name: a}]}", "top/map.yaml": badMap})
	kit.Check(t, os.Symlink(".", "top/a"))
	kit.Check(t, os.Symlink(".", "top/b"))
	t.Chdir(kit.Must(filepath.EvalSymlinks(kit.Must(os.Getwd()))))
	require(t, run(t, strict(), "top"), "top/map.yaml:5:3 Invalid value data.a")
}
