package terratest

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// onBoth runs a test in a new root module for each CLI.
func onBoth(t *testing.T, files map[string]string, test func(t *testing.T, w *kit.Workspace)) {
	t.Helper()
	for _, cli := range kit.CLIs {
		t.Run(cli, func(t *testing.T) {
			t.Parallel()
			test(t, kit.QuickWorkspace(t, cli, files))
		})
	}
}

func module(configuration string) map[string]string {
	return map[string]string{"main.tf": configuration, "versions.tf": kit.Requirements}
}

// requireText ignores how the CLI has wrapped its lines.
func requireText(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(output), " "), strings.Join(strings.Fields(part), " ")) {
			t.Errorf("%q is not in:\n%.4000s", part, output)
		}
	}
}

// refusal runs a command that has to fail, and returns what it printed.
func refusal(t *testing.T, w *kit.Workspace, arguments ...string) string {
	t.Helper()
	output, err := w.Try(arguments...)
	if err == nil {
		t.Fatalf("%v succeeded:\n%s", arguments, output)
	}
	return output
}
