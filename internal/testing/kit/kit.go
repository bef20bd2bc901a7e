// Package kit holds what the tests and the benchmark share: the corpus,
// the real CLIs and a real API server.
package kit

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/google/go-cmp/cmp"
	terratesting "github.com/gruntwork-io/terratest/modules/testing"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// T is the part of testing.TB that the helpers need.
type T interface {
	terratesting.TestingT
	Helper()
	Skipf(format string, arguments ...any)
	TempDir() string
	Cleanup(func())
}

// Check ends a test on an error.
func Check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Equal ends a test with a diff unless two values are the same.
func Equal[V any](t T, what string, want, got V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%.6000s", what, diff)
	}
}

// Must returns a result, and panics on an error. It is for set-up, not for what a test asserts.
func Must[V any](result V, err error) V {
	if err != nil {
		panic(err)
	}
	return result
}

// Root is the folder of the repository, found before any test changes directory.
var Root = func() string {
	for folder := Must(os.Getwd()); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	panic("kit: not run inside the repository")
}()

// toolEnvironment is the one that the process started with, before tests moved HOME or the cache.
var toolEnvironment = os.Environ()

var toolPaths parallel.Memo[string, string]

// Tool returns the path of a program, installing a pinned one if PATH has none.
func Tool(t T, name string) string {
	t.Helper()
	path := toolPaths.Get(name, func() string {
		command := exec.Command(filepath.Join(Root, "scripts", "tool"), name)
		command.Env, command.Stderr = toolEnvironment, os.Stderr
		output, _ := command.Output() // it prints nothing but its error when it fails
		return strings.TrimSpace(string(output))
	})
	if path == "" {
		t.Fatalf("scripts/tool could not provide %s", name)
	}
	return path
}

// WriteFiles writes files under a folder, by their relative paths.
func WriteFiles(t T, folder string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(folder, name)
		Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Check(t, os.WriteFile(path, []byte(content), 0o644))
	}
}

// ReadFile returns a file of the repository.
func ReadFile(path ...string) string {
	return string(Must(os.ReadFile(filepath.Join(Root, filepath.Join(path...)))))
}

// WidgetCRD returns the project's own CRD, which has every feature that a schema can have.
func WidgetCRD() string { return ReadFile("internal", "testing", "kit", "testdata", "widget.yaml") }
