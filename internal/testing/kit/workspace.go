package kit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/gruntwork-io/terratest/modules/terraform"
	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// CLIs names the two programs that every end-to-end test runs on.
var CLIs = []string{"terraform", "tofu"}

// Requirements is the block that makes a configuration use the provider.
const Requirements = `terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}
`

// Build compiles the provider and returns its path. All packages' tests share
// it: they take turns, and go build links nothing when the file is up to date.
func Build(t T) string {
	t.Helper()
	path, err := build()
	Check(t, err)
	return path
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(Root, "bin", "test", "terraform-provider-k8s")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	unlock, err := lockedfile.MutexAt(path + ".lock").Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	command := exec.Command("go", "build", "-ldflags", "-s -w", "-o", path, ".")
	command.Dir, command.Env = Root, toolEnvironment
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return path, nil
})

// Workspace is a root module with a CLI that finds its providers in a private
// filesystem mirror. Terratest runs the CLI.
type Workspace struct {
	t      T
	CLI    string
	Folder string
	// Provider is the binary that serves it.
	Provider string
	// Env is laid over the process's environment. It starts with the user's own TF_ and KUBE variables emptied.
	Env    map[string]string
	mirror string
	quick  bool
}

// NewWorkspace writes a root module that is served by a provider binary, installed and run as users have it.
func NewWorkspace(t T, cli, provider string, files map[string]string) *Workspace {
	t.Helper()
	return newWorkspace(t, cli, provider, files, false)
}

// QuickWorkspace writes a root module that is served by [Build]. Its CLI spends no
// time on a checksum of each provider or on keys for TLS, and less on collecting
// garbage. These are more than half of the work in a small plan.
func QuickWorkspace(t T, cli string, files map[string]string) *Workspace {
	t.Helper()
	w := newWorkspace(t, cli, Build(t), files, true)
	w.Env["TF_DISABLE_PLUGIN_TLS"], w.Env["GOGC"], w.Env["GOMEMLIMIT"] = "1", "400", "1GiB"
	return w
}

func newWorkspace(t T, cli, provider string, files map[string]string, quick bool) *Workspace {
	t.Helper()
	private := t.TempDir()
	w := &Workspace{t: t, CLI: Tool(t, cli), Folder: t.TempDir(), Provider: provider, mirror: filepath.Join(private, "mirror"), quick: quick}
	w.Env = map[string]string{}
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TF_") || strings.HasPrefix(name, "KUBE") {
			w.Env[name] = ""
		}
	}
	maps.Copy(w.Env, map[string]string{
		"TF_CLI_CONFIG_FILE": filepath.Join(private, "cli.tfrc"), "XDG_CACHE_HOME": filepath.Join(private, "cache"),
		"CHECKPOINT_DISABLE": "1", "TF_INPUT": "0", "TF_CLI_ARGS": "-no-color",
	})
	WriteFiles(t, private, map[string]string{"cli.tfrc": fmt.Sprintf("provider_installation {\n  filesystem_mirror { path = %q }\n}\n", w.mirror)})
	w.Install("terraform.local/kindform/k8s", "0.1.0", provider)
	w.Write(files)
	return w
}

// Install adds a provider to the mirror.
func (w *Workspace) Install(source, version, binary string) {
	w.t.Helper()
	folder := filepath.Join(w.mirror, source, version, runtime.GOOS+"_"+runtime.GOARCH)
	Check(w.t, os.MkdirAll(folder, 0o755))
	installed := filepath.Join(folder, "terraform-provider-"+filepath.Base(source))
	if !w.quick {
		Check(w.t, os.Symlink(binary, installed))
		return
	}
	// The CLI checksums this script in place of the binary.
	script := fmt.Sprintf("#!/bin/sh\nexec '%s'\n", strings.ReplaceAll(binary, "'", `'\''`))
	Check(w.t, os.WriteFile(installed, []byte(script), 0o755))
}

// Connect leads a workspace to a server through some providers, such as
// hashicorp/kubernetes, which it requires in versions.tf.
func (w *Workspace) Connect(server *APIServer, providers ...string) {
	w.t.Helper()
	required := ""
	for _, name := range providers {
		source := "registry.terraform.io/" + name
		w.Install(source, "1.0.0", Tool(w.t, "terraform-provider-"+path.Base(name)))
		required += fmt.Sprintf("%s = { source = %q }\n", path.Base(name), source)
	}
	// alekc/kubectl keeps a cache in the home folder.
	w.Env["KUBE_CONFIG_PATH"], w.Env["HOME"] = server.Kubeconfig, w.t.TempDir()
	w.Write(map[string]string{"versions.tf": strings.Replace(Requirements, "k8s =", required+"k8s =", 1)})
}

// Write adds files to the root module.
func (w *Workspace) Write(files map[string]string) {
	w.t.Helper()
	WriteFiles(w.t, w.Folder, files)
}

// Options returns the workspace in the form that Terratest's functions take.
func (w *Workspace) Options() *terraform.Options {
	return &terraform.Options{TerraformBinary: w.CLI, TerraformDir: w.Folder, EnvVars: w.Env, NoColor: true, Logger: logger.Discard}
}

func init() { logger.Default = logger.Discard } // Terratest's retry loop logs to it, whatever the options say

// Command prepares a run of the CLI, for a caller that times or watches the process.
func (w *Workspace) Command(arguments ...string) *exec.Cmd { return w.Program(w.CLI, arguments...) }

// Program prepares a run of any program in the module's folder and environment, such as w.Provider.
func (w *Workspace) Program(path string, arguments ...string) *exec.Cmd {
	command := exec.Command(path, arguments...)
	command.Dir, command.Env = w.Folder, os.Environ()
	for name, text := range w.Env {
		command.Env = append(command.Env, name+"="+text)
	}
	return command
}

// Try runs the CLI and returns what it printed, with its standard error after
// any failure. The last newline is lost, so read outputs with [Workspace.Outputs].
func (w *Workspace) Try(arguments ...string) (string, error) {
	stdout, stderr, _, err := terraform.RunTerraformCommandAndGetStdOutErrCodeContextE(w.t, context.Background(), w.Options(), arguments...)
	if err != nil {
		return stdout + "\n" + stderr, err
	}
	return stdout, nil
}

// Run runs the CLI, which has to succeed.
func (w *Workspace) Run(arguments ...string) string {
	w.t.Helper()
	output, err := w.Try(arguments...)
	if err != nil {
		w.t.Fatalf("%s %s failed:\n%s", filepath.Base(w.CLI), strings.Join(arguments, " "), cmp.Or(strings.TrimSpace(output), err.Error()))
	}
	return output
}

// Apply initialises and applies the module, and returns its outputs.
func (w *Workspace) Apply() map[string]any {
	w.t.Helper()
	w.Run("init")
	w.Run("apply", "-auto-approve")
	return w.Outputs()
}

// ApplyAndSettle initialises and applies the module, and requires that the next plan is empty.
func (w *Workspace) ApplyAndSettle() {
	w.t.Helper()
	w.Run("init")
	w.Run("apply", "-auto-approve")
	w.Run("plan", "-detailed-exitcode")
}

// Lifecycle is [Workspace.ApplyAndSettle], followed by a destroy. It returns the outputs of the apply.
func (w *Workspace) Lifecycle() map[string]any {
	w.t.Helper()
	w.ApplyAndSettle()
	outputs := w.Outputs()
	w.Run("destroy", "-auto-approve")
	return outputs
}

// Outputs returns the outputs in the state, sensitive ones too.
func (w *Workspace) Outputs() map[string]any {
	w.t.Helper()
	outputs := Object(w.Run("output", "-json"))
	for name, output := range outputs {
		outputs[name], _ = value.Key("value").In(output)
	}
	return outputs
}

// Diagnostic is one that validate reports.
type Diagnostic struct {
	Severity, Summary, Detail, Address string
}

// Validate initialises the module and returns its diagnostics.
func (w *Workspace) Validate() []Diagnostic {
	w.t.Helper()
	w.Run("init")
	output, _ := w.Try("validate", "-json") // it fails when there are errors to return
	var result struct{ Diagnostics []Diagnostic }
	if err := json.NewDecoder(strings.NewReader(output)).Decode(&result); err != nil {
		w.t.Fatalf("validate -json: %v\n%s", err, output)
	}
	return result.Diagnostics
}
