package main

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestTheFloorGivesTheProvidersOutputs(t *testing.T) {
	b := &bench{cli: kit.CLIs[0], bin: t.TempDir(), scratch: t.TempDir()}
	if output, err := exec.Command("go", "build", "-o", filepath.Join(b.bin, "floor"), "./floor").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	manifests := numbered([]kit.Manifest{deployment})
	configuration := b.dataSources(manifests) + b.functionCalls(manifests) + `
output "all" { value = [data.k8s_apps_deployment_v1_manifest.m0.yaml, data.k8s_apps_deployment_v1_manifest.m0.manifest, local.m0] }`
	provider := kit.QuickWorkspace(t, b.cli, map[string]string{"main.tf": kit.Requirements + configuration})
	kit.Equal(t, "the outputs", provider.Apply(), b.floorWorkspace(manifests, configuration).Apply())
}
