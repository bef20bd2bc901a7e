package folder_test

import "testing"

func TestWhatKustomizeCannotBuild(t *testing.T) {
	inFolder(t, map[string]string{
		"top/kustomization.yaml": `resources: [../part, job.yaml, values.yaml, ./job.yaml]
components: [../base]
patches:
- path: nameless.yaml
- patch: "[{op: remove, path: /spec}]"
configMapGenerator: [{name: App_Config, literals: [A, B=]}, {name: "${APP}"}]`,
		"top/job.yaml":    "{apiVersion: v1, kind: ConfigMap, metadata: {generateName: a}}",
		"top/values.yaml": "replicas: 2", "top/nameless.yaml": "{apiVersion: v1, kind: ConfigMap}",
		"part/kustomization.yaml": "kind: Component", "base/kustomization.yaml": "resources: []",
	})
	require(t, run(t, strict(), "."),
		"top/job.yaml:1:35 Missing required field metadata.name",
		"top/kustomization.yaml:5:3 Invalid JSON patch", "top/kustomization.yaml:2:14 Invalid value components[0]",
		"top/kustomization.yaml:1:13 Invalid value resources[0]", "top/kustomization.yaml:1:45 Invalid value resources[3]",
		"top/kustomization.yaml:6:23 Invalid value configMapGenerator[0].name", "top/kustomization.yaml:6:52 Invalid value configMapGenerator[0].literals[0]",
		"top/nameless.yaml:1:1 Missing required field metadata.name", "top/values.yaml:1:1 File not read")
}

func TestAListedFileIsReadAsKustomizeReadsIt(t *testing.T) {
	const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\n  annotations: {wave: 1}\ndata: {on: off}\nimmutable: yes\n"
	inFolder(t, map[string]string{"kustomization.yaml": "resources: [listed.yaml]", "listed.yaml": configMap, "plain.yaml": configMap})
	require(t, run(t, strict(), "."), "listed.yaml:7:1 Invalid value immutable",
		"plain.yaml:6:8 Invalid value data.on", "plain.yaml:5:17 Invalid value metadata.annotations.wave", "plain.yaml:6:8 Ambiguous key data.on")
}

func TestWhatKustomizeLetsPass(t *testing.T) {
	inFolder(t, map[string]string{
		"kustomization.yaml": `{resources: [empty.yaml, list.yaml], patches: [{path: none.yaml}],
 configMapGenerator: [{name: build_vars, options: {annotations: {config.kubernetes.io/local-config: "true"}}}]}`,
		"empty.yaml": "{}\n---\n[]", "none.yaml": "[]",
		"list.yaml": "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {wave: 1}}}]}",
	})
	require(t, run(t, strict(), "."))
}
