package folder_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/folder"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestNamespacesServeTheOtherFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	namespace := func(name, level string) string {
		return "---\n{apiVersion: v1, kind: Namespace, metadata: {name: " + name + ", labels: {pod-security.kubernetes.io/enforce: " + level + "}}}\n"
	}
	pod := func(namespace string) string {
		return "{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: " + namespace + "}, spec: {hostPID: true, containers: [{name: a, image: a}]}}"
	}
	kit.WriteFiles(t, ".", map[string]string{
		"target.yaml":          "{apiVersion: kindform.local/v1, kind: Target, substitutions: true}",
		"apps/production.yaml": namespace("agreed", "baseline") + namespace("contested", "baseline"),
		"apps/staging.yaml":    namespace("agreed", "baseline") + namespace("contested", "restricted") + namespace("variable", `"${LEVEL}"`),
		"apps/test.yaml":       namespace("agreed", "baseline, team: a"),
		"apps/variable.yaml":   pod("variable"),
		"apps/agreed.yaml":     pod("agreed"),
		"apps/contested.yaml":  pod("contested"),
	})
	options, _, err := check.Load([]string{"target.yaml"})
	kit.Check(t, err)
	var refused []string
	for file := range kit.Must(folder.Options{Options: options}.Check([]string{"apps"})) {
		if !file.Results[0].Errors.Empty() {
			refused = append(refused, file.Name)
		}
	}
	kit.Equal(t, "the refused files", []string{"apps/agreed.yaml"}, refused)
}
