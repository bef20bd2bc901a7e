package terratest

import (
	"bufio"
	"os"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestDebugServesBothCLIs(t *testing.T) {
	t.Parallel()
	// The plugin library listens on a Unix socket.
	server := kit.QuickWorkspace(t, kit.CLIs[0], map[string]string{"k8s-schemas/widget.yaml": kit.WidgetCRD()})
	command := server.Program(server.Provider, "-debug")
	lines := bufio.NewScanner(kit.Must(command.StdoutPipe()))
	kit.Check(t, command.Start())
	t.Cleanup(func() {
		kit.Check(t, command.Process.Signal(os.Interrupt))
		kit.Check(t, command.Wait())
	})
	var setting string
	for setting == "" && lines.Scan() {
		_, setting, _ = strings.Cut(lines.Text(), "TF_REATTACH_PROVIDERS=")
	}

	// These modules have neither the CRD nor an installed provider.
	onBoth(t, module(`data "k8s_example_com_widget_v1_manifest" "w" {
  metadata = { name = "w" }
  spec     = { size = "small" }
}
output "yaml" { value = data.k8s_example_com_widget_v1_manifest.w.yaml }`), func(t *testing.T, w *kit.Workspace) {
		w.Env["TF_REATTACH_PROVIDERS"] = strings.Trim(setting, "'")
		requireText(t, w.Run("plan"), "kind: Widget")
	})
}
