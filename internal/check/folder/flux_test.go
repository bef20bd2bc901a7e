package folder_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestFluxGivesItsNamespaceAndLabelsToAFolder(t *testing.T) {
	const configMap = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"
	var flux strings.Builder
	for path, source := range map[string]string{"./built": "flux-system", "plain/": "flux-system", "other": "another", "absent": "flux-system"} {
		fmt.Fprintf(&flux, `---
{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a}, spec: {interval: 1h, prune: true,
 path: %s, sourceRef: {kind: GitRepository, name: %s}, targetNamespace: shop, commonMetadata: {labels: {team: blue}}}}
`, path, source)
	}
	inFolder(t, map[string]string{
		"r/.git/HEAD": "", "r/clusters/flux.yaml": flux.String(), "r/other/a.yaml": configMap, "r/plain/deep/a.yaml": configMap,
		"r/built/kustomization.yaml": "{namespace: own, resources: [a.yaml]}", "r/built/a.yaml": configMap, "r/built/unlisted.yaml": configMap,
	})
	got := map[string]string{}
	for file := range kit.Must(strict().Check([]string{"r"})) {
		if object := file.Results[0].Object; object["kind"] == "ConfigMap" {
			got[filepath.ToSlash(file.Name)] = value.String(object, "metadata", "namespace") + value.String(object, "metadata", "labels", "team")
		}
	}
	kit.Equal(t, "the namespaces and teams", map[string]string{
		"r/built/a.yaml": "shopblue", "r/plain/deep/a.yaml": "shopblue", "r/built/unlisted.yaml": "", "r/other/a.yaml": "",
	}, got)
}
