// Package testkit holds what the tests and the benchmark share: the corpus,
// the real CLIs and a real API server.
package kit

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// T is the part of testing.TB that the helpers need.
type T interface {
	Helper()
	Fatalf(format string, arguments ...any)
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
	panic("testkit: not run inside the repository")
}()

// toolEnvironment is the one that the process started with, before tests moved HOME or the cache.
var toolEnvironment = os.Environ()

var toolMutex sync.Mutex

// Tool returns the path of a program, installing a pinned one if PATH has none.
func Tool(t T, name string) string {
	t.Helper()
	toolMutex.Lock()
	defer toolMutex.Unlock()
	command := exec.Command(filepath.Join(Root, "scripts", "tool"), name)
	command.Env, command.Stderr = toolEnvironment, os.Stderr
	path, err := command.Output()
	if err != nil {
		t.Fatalf("scripts/tool %s: %v", name, err)
	}
	return strings.TrimSpace(string(path))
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

// Objects reads a YAML stream with kubectl's libraries, not the product's.
// Documents that are no Kubernetes object are left out.
func Objects(text string) []map[string]any {
	var objects []map[string]any
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for document, err := reader.Read(); err == nil; document, err = reader.Read() {
		if object, _ := Parse(string(document)); object["apiVersion"] != nil && object["kind"] != nil {
			objects = append(objects, object)
		}
	}
	return objects
}

// Parse reads one object of YAML or JSON as kubectl does.
func Parse(text string) (object map[string]any, err error) {
	encoded := []byte(text)
	if !json.Valid(encoded) {
		if encoded, err = yaml.YAMLToJSON(encoded); err != nil {
			return nil, err
		}
	}
	err = utiljson.Unmarshal(encoded, &object)
	return object, err
}

// Object is [Parse] for a text that is known to be well-formed.
func Object(text string) map[string]any { return Must(Parse(text)) }
