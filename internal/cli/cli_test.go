package cli_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/cli"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

type result struct {
	code           int
	stdout, stderr string
}

func run(stdin string, arguments ...string) result {
	var stdout, stderr bytes.Buffer
	code := cli.Run("1.2.3", arguments, strings.NewReader(stdin), &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// inModule moves to a root module that supplies the Widget CRD.
func inModule(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv(supplied.Variable, "")
	kit.WriteFiles(t, ".", map[string]string{"k8s-schemas/widget.yaml": kit.WidgetCRD()})
	kit.WriteFiles(t, ".", files)
}

func TestCommands(t *testing.T) {
	inModule(t, map[string]string{
		"bad/a.yaml": "{apiVersion: v1, kind: Namespace, metadata: {name: fine}}\n---\n{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {prots: []}}",
		"free.yaml":  "{apiVersion: example.com/v1beta1, kind: Widget, metadata: {name: w}, data: {}}",
	})
	for line, want := range map[string]result{
		"":                  {0, "Available Commands:", ""},
		"--version":         {0, "version 1.2.3", ""},
		"convret":           {2, "", "Did you mean this?"},
		"convert":           {2, "", "Run 'terraform-provider-k8s convert --help'"},
		"convert bad":       {1, "", `bad/a.yaml: document 2: spec.prots: no such field; did you mean "ports"?`},
		"convert absent":    {1, "", "absent: no such file"},
		"convert free.yaml": {1, "", "free.yaml: document 1: data: the data source of a free-form kind has no such argument"},

		"kinds vm.proxmoxve": {0, "k8s_vm_proxmoxve_upbound_io_qemu_v1alpha1_manifest  Qemu  vm.proxmoxve.upbound.io/v1alpha1  proxmoxve  dougsong/provider-proxmoxve@", ""},
		"kinds Widget":       {0, "(supplied)  k8s-schemas/widget.yaml", ""},
		"kinds qemmu":        {1, "", `no kind matches "qemmu"; the nearest: vm.proxmoxve.upbound.io/v1alpha1 Qemu`},

		"explain widget.spec":                   {0, "  num_cpus (numCPUs) <integer>\n", ""},
		"explain Widget.spec.size":              {0, "  spec.size <string>\n    required; one of \"small\", \"large\"\n    How big it is", ""},
		"explain Widget.spec.ports[0].portName": {0, "spec.ports.port_name (spec.ports.portName) <string>", ""},
		"explain Widget.spec.prots":             {1, "", `Widget.spec: has no field "prots"; the nearest: ports`},
		"explain Widget.spec.size.x":            {1, "", "Widget.spec.size: has no fields; its type is string"},
		"explain k8s_pod_v1_manifest.spec":      {0, "  containers <list of object>", ""},
		"explain Service":                       {0, "DATA SOURCE:  k8s_service_v1_manifest", "serving.knative.dev/v1"},
		"explain Cluster":                       {1, "", "several groups have this kind"},

		"explain Cluster --api-version anywhere.eks.amazonaws.com": {0, "KIND:         anywhere.eks.amazonaws.com/v1alpha1 Cluster", ""},
	} {
		got := run("", strings.Fields(line)...)
		holds := func(text, part string) bool { return strings.Contains(text, part) && (part != "" || text == "") }
		if got.code != want.code || !holds(got.stdout, want.stdout) || !holds(got.stderr, want.stderr) {
			t.Errorf("%q:\ngot  %d %.1500s %.1500s\nwant %v", line, got.code, got.stdout, got.stderr, want)
		}
	}
}
