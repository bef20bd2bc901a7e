package kit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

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

// Build compiles the provider, once, and returns its path. Each package's tests
// have their own copy, as they run side by side.
func Build(t T) string {
	t.Helper()
	path, err := build()
	Check(t, err)
	return path
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(Root, "bin", "test", filepath.Base(os.Args[0]), "terraform-provider-k8s")
	command := exec.Command("go", "build", "-ldflags", "-s -w", "-o", path, ".")
	command.Dir, command.Env = Root, toolEnvironment
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return path, nil
})

// Workspace is a root module with a CLI that finds its providers in a private filesystem mirror.
type Workspace struct {
	t      T
	CLI    string
	Folder string
	// Provider is the binary that serves it.
	Provider string
	// Env is laid over the process's environment, less its TF_ variables.
	Env    map[string]string
	mirror string
}

// NewWorkspace writes a root module that is served by a provider binary.
func NewWorkspace(t T, cli, provider string, files map[string]string) *Workspace {
	t.Helper()
	private := t.TempDir()
	w := &Workspace{t: t, CLI: Tool(t, cli), Folder: t.TempDir(), Provider: provider, mirror: filepath.Join(private, "mirror")}
	w.Env = map[string]string{
		"TF_CLI_CONFIG_FILE": filepath.Join(private, "cli.tfrc"), "XDG_CACHE_HOME": filepath.Join(private, "cache"),
		"CHECKPOINT_DISABLE": "1", "TF_INPUT": "0", "TF_CLI_ARGS": "-no-color",
	}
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
	Check(w.t, os.Symlink(binary, filepath.Join(folder, "terraform-provider-"+filepath.Base(source))))
}

// Write adds files to the root module.
func (w *Workspace) Write(files map[string]string) {
	w.t.Helper()
	WriteFiles(w.t, w.Folder, files)
}

// Command prepares a run of the CLI.
func (w *Workspace) Command(arguments ...string) *exec.Cmd {
	command := exec.Command(w.CLI, arguments...)
	command.Dir = w.Folder
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "TF_") })
	for name, text := range w.Env {
		command.Env = append(command.Env, name+"="+text)
	}
	return command
}

// Try runs the CLI and returns what it printed, with its standard error after any failure.
func (w *Workspace) Try(arguments ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	command := w.Command(arguments...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); err != nil {
		return stdout.String() + stderr.String(), err
	}
	return stdout.String(), nil
}

// Run runs the CLI, which has to succeed.
func (w *Workspace) Run(arguments ...string) string {
	w.t.Helper()
	output, err := w.Try(arguments...)
	if err != nil {
		w.t.Fatalf("%s %s: %v\n%s", filepath.Base(w.CLI), strings.Join(arguments, " "), err, output)
	}
	return output
}

// Apply initialises and applies the module, and returns its outputs.
func (w *Workspace) Apply() map[string]any {
	w.t.Helper()
	w.Run("init")
	w.Run("apply", "-auto-approve")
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
