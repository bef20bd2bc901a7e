package terratest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func examplesMatching(pattern string) []string {
	return kit.Must(filepath.Glob(filepath.Join(kit.Root, "examples", pattern)))
}

func TestExamples(t *testing.T) {
	for _, path := range examplesMatching("*/main.tf") {
		name := filepath.Base(filepath.Dir(path))
		t.Run(name, func(t *testing.T) {
			onBoth(t, nil, func(t *testing.T, w *kit.Workspace) {
				for _, file := range append(examplesMatching(name+"/*.tf"), examplesMatching(name+"/k8s-schemas/*")...) {
					w.Write(map[string]string{kit.Must(filepath.Rel(filepath.Dir(path), file)): string(kit.Must(os.ReadFile(file)))})
				}
				w.ApplyAndSettle()
				kit.Equal[any](t, "output.yaml", kit.ReadFile("examples", name, "output.yaml"), w.Outputs()["yaml"])
			})
		})
	}
}

func TestDemo(t *testing.T) {
	demo := exec.Command(filepath.Join(kit.Root, "scripts", "demo"), kit.Build(t))
	demo.Env = append(os.Environ(), "TF_CLI_ARGS=-spoilt", "TF_CLI_CONFIG_FILE=/absent")
	output, err := demo.CombinedOutput()
	kit.Check(t, err)
	for _, name := range []string{"eks-anywhere", "akash", "qemu-fleet"} {
		requireText(t, string(output), kit.ReadFile("examples", name, "output.yaml"))
	}
}

// The generator has checked every example with the engine, so of the collection a sample will do.
func TestTheExamplesOfDataSourcesPlan(t *testing.T) {
	var configuration strings.Builder
	known := kit.SampleKinds(registry.Compiled(), "examples", 150)
	for _, k := range known {
		configuration.WriteString(kit.ExampleOf(k))
	}
	onBoth(t, module(configuration.String()), func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		if reads := strings.Count(w.Run("plan"), "Read complete"); reads != len(known) || reads < 560 {
			t.Errorf("%d of %d data sources were read", reads, len(known))
		}
	})
}
