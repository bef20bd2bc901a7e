package provider

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// serveInProcess serves a provider until the test ends, and returns the setting of TF_REATTACH_PROVIDERS that leads to it.
func serveInProcess(t *testing.T, provider tfprotov6.ProviderServer) string {
	t.Helper()
	t.Setenv("TF_LOG_SDK", "off")
	started, stopped := make(chan *plugin.ReattachConfig), make(chan error, 1)
	go func() {
		stopped <- tf6server.Serve(Address, func() tfprotov6.ProviderServer { return provider }, tf6server.WithDebug(t.Context(), started, nil))
	}()
	select {
	case err := <-stopped:
		t.Fatalf("the provider did not start: %v", err)
		return ""
	case config := <-started:
		t.Cleanup(func() { kit.Check(t, <-stopped) })
		return string(kit.Must(json.Marshal(map[string]any{Address: map[string]any{
			"Protocol": config.Protocol, "ProtocolVersion": config.ProtocolVersion, "Pid": config.Pid, "Test": config.Test,
			"Addr": map[string]string{"Network": config.Addr.Network(), "String": config.Addr.String()},
		}})))
	}
}

// make race runs this under the race detector, which sees only this process.
func TestParallelUse(t *testing.T) {
	blocks, _ := kit.Blocks(t, kit.WithCRD(kit.WidgetCRD()), append(kit.Examples(), kit.Widgets()...))
	files := map[string]string{"versions.tf": kit.Requirements, "k8s-schemas/widget.yaml": kit.WidgetCRD(), "main.tf": blocks + `
data "k8s_example_com_widget_v1_manifest" "many" {
  count    = 60
  metadata = { name = "w${count.index}" }
  spec     = { size = "small", min = count.index, max = 99, code = provider::k8s::manifest({ apiVersion = "v1", kind = "Namespace", metadata = { name = "ab" } }).metadata.name }
}
output "distinct" { value = tostring(length(distinct(data.k8s_example_com_widget_v1_manifest.many[*].yaml))) }`}
	for _, cli := range kit.CLIs {
		t.Run(cli, func(t *testing.T) {
			w := kit.NewWorkspace(t, cli, os.DevNull, files) // no binary can serve it
			t.Setenv("XDG_CACHE_HOME", t.TempDir())
			w.Env["TF_REATTACH_PROVIDERS"] = serveInProcess(t, newServer("test", []string{filepath.Join(w.Folder, "k8s-schemas")}, flatSchemas))
			w.Env["TF_CLI_ARGS_plan"], w.Env["TF_CLI_ARGS_apply"] = "-parallelism=50", "-parallelism=50"
			kit.Equal(t, "the number of distinct texts", "60", w.Lifecycle()["distinct"])
		})
	}
}
