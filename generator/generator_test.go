package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var widget = kit.WidgetCRD()

// newRoot returns a repository whose catalog pins one upstream file, and the mirror that has it.
func newRoot(t *testing.T) (root string, from mirror) {
	root, from = t.TempDir(), mirror{t.TempDir()}
	kit.WriteFiles(t, from[0], map[string]string{"corpus/widgets/crds/widget.yaml": widget})
	kit.WriteFiles(t, filepath.Join(root, "generator"), map[string]string{
		"catalog.yaml": fmt.Sprintf(`projects: [{name: widgets, title: Widgets, license: MIT, sources: [{repository: example/widgets, commit: abc123, files: {config/widget.yaml: %q}}]}]`,
			upstream.Checksum([]byte(widget))),
		"overlay.yaml":             "{}",
		"examples/kubernetes.yaml": kit.ReadFile("generator", "examples", "kubernetes.yaml"),
	})
	return root, from
}

func snapshot(root string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			files[name] = string(kit.Must(os.ReadFile(filepath.Join(root, name))))
		}
		return nil
	})
	return files
}

const (
	widgetCode = "internal/kinds/catalog/widgets/widget.go"
	widgetPage = "docs/data-sources/example_com_widget_v1_manifest.md"
)

func TestUpstreamCRDsGiveFactsOnly(t *testing.T) {
	root, from := newRoot(t)
	kit.Check(t, run(root, from, nil, false))
	files := snapshot(root)
	for name, text := range files {
		for _, prose := range []string{"How big it is", "A widget for tests", "use v1 of Widget", "self.min", "kept back"} {
			if strings.Contains(text, prose) {
				t.Errorf("%s holds %q", name, prose)
			}
		}
	}
	requireParts(t, files[widgetCode], "`json:\"size\" enum:\"['small','large']\"`")
	requireParts(t, files[catalogFolder+"/catalog.go"], "OmitsRules: true", `Plural: "widgets"`)
	requireParts(t, files[widgetPage], "| `num_cpus` | `numCPUs` | integer |  |", "The CRD has CEL rules", "matches `` ^[a-z`'\"\\|]+$ ``")

	kit.Check(t, run(root, from, nil, true))
	for _, name := range []string{widgetPage, "docs/data-sources/gone.md"} {
		kit.WriteFiles(t, root, map[string]string{name: "edited"})
		requireParts(t, fmt.Sprint(run(root, from, nil, true)), "run make generate", name)
	}
	kit.Check(t, run(root, from, nil, false))
	if !maps.Equal(snapshot(root), files) {
		t.Error("a second run does not restore the first one's output")
	}
}

func TestLocalCRDsKeepTheirRules(t *testing.T) {
	root, from := newRoot(t)
	kit.WriteFiles(t, filepath.Join(root, "generator"), map[string]string{
		"catalog.yaml": `projects: [{name: widgets, title: Widgets, local: [widget.yaml]}]`, "widget.yaml": widget,
	})
	kit.Check(t, run(root, from, nil, false))
	requireParts(t, snapshot(root)[widgetCode], "validations:")
}

func requireParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.3000s", part, text)
		}
	}
}

func TestFailuresLeaveTheOutputWhole(t *testing.T) {
	root, from := newRoot(t)
	kit.Check(t, run(root, from, nil, false))
	before := snapshot(root)
	own := filepath.Join(t.TempDir(), "own.yaml")
	for text, want := range map[string]string{
		strings.Replace(widget, "mode: {type: string,", "mode: {", 1):      "own.yaml: document 1: spec.versions[2].schema.openAPIV3Schema.properties[spec].properties[mode].type: Required value",
		strings.Replace(widget, "self.size == oldSelf.size", "self.no", 1): "own.yaml: document 1: spec.versions[2].schema.openAPIV3Schema.properties[spec].x-kubernetes-validations[1]: compilation failed",
		strings.Replace(widget, "kind: Widget,", "kind: WIDGET,", 1):       "own.yaml: spec.names.kind: example.com/v1 WIDGET would be the data source k8s_example_com_widget_v1_manifest",
	} {
		kit.Check(t, os.WriteFile(own, []byte(text), 0o644))
		requireParts(t, fmt.Sprint(run(root, from, []string{own}, false)), want)
	}
	requireParts(t, fmt.Sprint(run(root, mirror{t.TempDir()}, nil, false)), "corpus/widgets/crds/widget.yaml has not been downloaded; run make corpus")
	kit.WriteFiles(t, from[0], map[string]string{"corpus/widgets/crds/widget.yaml": widget + "# changed"})
	requireParts(t, fmt.Sprint(run(root, from, nil, false)), "widget.yaml: has the SHA-256 checksum")
	if !maps.Equal(snapshot(root), before) {
		t.Error("a failed run changed the output")
	}
}

// The generated code is laid over the real catalog, and the provider rebuilt with it.
func TestOwnCRDsCompileWithTheirProseAndRules(t *testing.T) {
	root, from := newRoot(t)
	own := filepath.Join(kit.Root, "internal", "testing", "kit", "testdata", "widget.yaml")
	kit.Check(t, run(root, from, []string{own}, false))
	files := snapshot(root)
	requireParts(t, files[widgetPage], "<br>How big it is: \\`S\\`, \\*M\\* \\| \\<b\\>L\\</b\\>. Second line. |", "rule `self.size == oldSelf.size`")

	replace := map[string]any{}
	for name := range files {
		if strings.HasPrefix(name, catalogFolder) {
			replace[filepath.Join(kit.Root, name)] = filepath.Join(root, name)
		}
	}
	kit.WriteFiles(t, root, map[string]string{"overlay.json": value.JSON(map[string]any{"Replace": replace})})
	test := exec.Command("go", "test", "-vet=off", "-overlay", filepath.Join(root, "overlay.json"), "-run", "TestStructsHold/own", ".", "-args", "-own", own)
	if output, err := test.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
