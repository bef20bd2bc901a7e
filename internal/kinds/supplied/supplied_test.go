package supplied_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var widget = kit.WidgetCRD()

// inModule moves to a root module with some files, and returns its own cache folder.
func inModule(t *testing.T, files map[string]string) (cache string) {
	t.Chdir(t.TempDir())
	cache = t.TempDir()
	t.Setenv("XDG_CACHE_HOME", cache)
	t.Setenv("HOME", cache)
	t.Setenv(supplied.Variable, "")
	kit.WriteFiles(t, ".", files)
	return cache
}

// verdict loads the module's CRDs afresh and checks a Widget whose size is wrong.
func verdict() string {
	loaded, err := registry.Load(supplied.Roots())
	if err != nil {
		return err.Error()
	}
	result := (check.Options{Kinds: loaded.Kinds}).Object(kit.Object(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: huge}}`))
	return fmt.Sprint(result.Errors.Err())
}

const loaded = `spec.size: must be one of "small", "large"`

func require(t *testing.T, want string) {
	t.Helper()
	if got := verdict(); !strings.Contains(got, want) {
		t.Errorf("got %.600s\nwant %s", got, want)
	}
}

func TestFormsOfFile(t *testing.T) {
	printed := kit.Object(widget)
	printed["status"] = map[string]any{"storedVersions": []any{"v1"}}
	printed["spec"].(map[string]any)["conversion"] = map[string]any{"strategy": "None"}
	for name, files := range map[string]map[string]string{
		"nested, with CRLF and BOM": {"k8s-schemas/a/b/widget.yml": "\ufeff" + strings.ReplaceAll(widget, "\n", "\r\n")},
		"an install file":           {"k8s-schemas/install.yaml": "apiVersion: v1\nkind: Namespace\nkind: Namespace\n---\n---\n" + widget},
		"kubectl's List, beside the same CRD": {
			"k8s-schemas/all.json":    `{"apiVersion": "v1", "kind": "List", "items": [` + value.JSON(printed) + `]}`,
			"k8s-schemas/widget.yaml": widget,
		},
	} {
		t.Run(name, func(t *testing.T) {
			inModule(t, files)
			require(t, loaded)
		})
	}
}

func TestPathsInTheEnvironment(t *testing.T) {
	inModule(t, map[string]string{"a/widget.crd": widget, "b/README.md": "", "b/notes.txt": "", "b/kustomization.yaml": "resources: []"})
	t.Setenv(supplied.Variable, strings.Join([]string{"a/widget.crd", "", "b"}, string(os.PathListSeparator)))
	require(t, loaded)
	if unused := kit.Must(supplied.Load(supplied.Roots())).Unused; !slices.Equal(unused, []string{"b/notes.txt", "b/kustomization.yaml"}) {
		t.Errorf("the unused files are %v", unused)
	}
	t.Setenv(supplied.Variable, "absent")
	require(t, "stat absent: no such file")
}

func TestBadFilesAreNamed(t *testing.T) {
	edit := func(old, new string) string { return strings.Replace(widget, old, new, 1) }
	const root = "document 1: spec.versions[2].schema.openAPIV3Schema.properties"
	for _, c := range []struct{ text, want string }{
		{widget + "\n  - [", "document 1: line"},
		{"{{- if .Values.crds }}\n" + widget + "{{- end }}", "document 1: did not find expected node content; this looks like a Helm template"},
		{edit("apiextensions.k8s.io/v1", "apiextensions.k8s.io/v1beta1"), "document 1: apiVersion: a v1beta1 CRD is not supported"},
		{edit("kind: CustomResourceDefinition", "kind: CustomResourceDefinitoin"), "document 1: a CRD needs apiVersion"},
		{edit("scope: Namespaced", "scope: Global"), "document 1: spec.scope: Unsupported value"},
		{edit("group: example.com", `group: "{{ .Values.group }}"`), "document 1: spec.group: Invalid value"},
		{strings.Split(widget, "      subresources:")[0], "document 1: spec.versions[2].schema.openAPIV3Schema: Required value"},
		{edit("count: {type: integer}", "count: {type: int}"), root + "[count].type: Unsupported value"},
		{edit("count: {type: integer}", "count: {minimum: 1}"), root + "[count].type: Required value"},
		{edit("count: {type: integer}", "count: {type: string, pattern: '('}"), root + "[count].pattern: Invalid value"},
		{edit("count: {type: integer}", "count: {$ref: other}"), root + "[count].$ref: Forbidden"},
		{edit("count: {type: integer}", "count: {type: integer, minimum: low}"), root + ".count.minimum: must be a number"},
		{edit("count: {type: integer}", "count: {type: number, minimum: 1.0e-999}"), root + ".count.minimum: is past the limit"},
		{edit("count: {type: integer}", "Enabled: {type: integer}"), root + ": two root fields would both be the argument enabled"},
		{edit("small, large", "small, tall"), "document 1: defines Widget.example.com differently from k8s-schemas/a.yaml"},
		{widget + "---\n" + strings.Replace(widget, "kind: Widget,", "kind: WIDGET,", 1), "spec.names.kind: example.com/v1beta1 WIDGET would be the data source k8s_example_com_widget_v1beta1_manifest"},
	} {
		inModule(t, map[string]string{"k8s-schemas/a.yaml": widget, "k8s-schemas/b.yaml": c.text})
		require(t, "k8s-schemas/b.yaml: "+c.want)
	}
}

func TestFaultsOfManyFilesAreCounted(t *testing.T) {
	files := map[string]string{}
	for i := range 70 {
		files[fmt.Sprintf("k8s-schemas/%d.yaml", i)] = "["
	}
	inModule(t, files)
	if lines := strings.Split(verdict(), "\n"); len(lines) != 51 || lines[50] != "20 more are not shown, of 70 in all" {
		t.Errorf("got %d lines, ending in %s", len(lines), lines[len(lines)-1])
	}
}

func TestASuppliedKindReplacesEveryCompiledVersion(t *testing.T) {
	text := strings.NewReplacer("group: example.com", "group: akash.network", "kind: Widget,", "kind: Manifest,").Replace(widget)
	inModule(t, map[string]string{"k8s-schemas/akash.yaml": text})
	known := kit.Must(registry.Load(supplied.Roots())).Kinds
	_, err := known.Find(kit.Manifest{Object: kit.Object("{apiVersion: akash.network/v2beta2, kind: Manifest}")}.ID())
	if err == nil || !strings.Contains(err.Error(), "as k8s-schemas/akash.yaml defines it, is not served in this version") {
		t.Errorf("the compiled version gives %v", err)
	}
	if k := kit.Must(known.Find(kit.Manifest{Object: kit.Object("{apiVersion: akash.network/v1, kind: Manifest}")}.ID())); !k.Sensitive {
		t.Error("the supplied kind has lost its mark as sensitive")
	}
}

func TestChangesAreSeenAtOnce(t *testing.T) {
	const path = "k8s-schemas/widget.yaml"
	inModule(t, map[string]string{path: widget})
	require(t, loaded)

	before := kit.Must(os.Stat(path))
	kit.WriteFiles(t, ".", map[string]string{path: strings.Replace(widget, "small, large", "small, giant", 1)})
	kit.Check(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
	require(t, `"small", "giant"`)

	kit.WriteFiles(t, ".", map[string]string{"k8s-schemas/added.yaml": widget})
	require(t, "differently from k8s-schemas/added.yaml")
	kit.Check(t, os.Remove(path))
	require(t, loaded)
	kit.Check(t, os.Remove("k8s-schemas/added.yaml"))
	require(t, "no such kind")
}

func TestTheCacheNeverChangesAResult(t *testing.T) {
	cache := inModule(t, map[string]string{"k8s-schemas/widget.yaml": widget})
	require(t, loaded)
	var entries []string
	kit.Check(t, filepath.WalkDir(cache, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			entries = append(entries, path)
		}
		return err
	}))
	if len(entries) != 7 {
		t.Fatalf("the cache holds %v, want two files each for an index and two schemas, and the time of its last trim", entries)
	}
	for _, spoil := range []func(string) string{
		func(entry string) string { return entry[:len(entry)/2] },
		func(entry string) string {
			return strings.NewReplacer("large", "wrong", "Widget", "Gadget").Replace(entry)
		},
		func(string) string { return "" },
	} {
		for _, entry := range entries {
			kit.Check(t, os.WriteFile(entry, []byte(spoil(string(kit.Must(os.ReadFile(entry))))), 0o600))
			require(t, loaded)
		}
	}

	kit.Check(t, os.RemoveAll(cache))
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() { require(t, loaded) })
	}
	runs.Wait()

	// A file in the folder's place makes the cache unwritable, for root too.
	kit.Check(t, os.RemoveAll(cache))
	kit.Check(t, os.WriteFile(cache, nil, 0o400))
	require(t, loaded)
}

func TestTargetsAndTheObjectsBesideThem(t *testing.T) {
	const header = "apiVersion: kindform.local/v1\nkind: Target\n"
	cache := inModule(t, map[string]string{
		"k8s-schemas/shop.yaml": "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n---\n{apiVersion: v1, kind: Secret, stringData: {a: hunter2}}",
	})
	if found := kit.Must(supplied.Load(supplied.Roots())); len(found.Objects) != 0 || len(found.Unused) != 1 {
		t.Errorf("without a Target, got %+v", found)
	}

	kit.WriteFiles(t, ".", map[string]string{"k8s-schemas/target.yaml": header + `kubernetesVersion: "1.30"`, "more.yaml": header + "substitutions: yes"})
	t.Setenv(supplied.Variable, "more.yaml")
	want := supplied.Result{
		Target: target.Target{Release: 30, Substitutions: true, Places: map[string]string{
			"kubernetesVersion": "k8s-schemas/target.yaml: document 1", "substitutions": "more.yaml: document 1",
		}},
		HasTarget: true,
		Objects: []supplied.Object{{
			ID: runtimeschema.GroupVersionKind{Version: "v1", Kind: "Namespace"}, Name: "shop", Place: "k8s-schemas/shop.yaml: document 1",
			JSON: []byte(`{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"shop"}}`),
		}},
	}
	for _, run := range []string{"first", "cached"} {
		if diff := cmp.Diff(want, kit.Must(supplied.Load(supplied.Roots()))); diff != "" {
			t.Errorf("%s run: %s", run, diff)
		}
	}
	for _, entry := range kit.Must(filepath.Glob(filepath.Join(cache, "*", "*", "*"))) {
		if content, _ := os.ReadFile(entry); strings.Contains(string(content), "hunter2") {
			t.Errorf("%s holds the Secret", entry)
		}
	}

	for text, want := range map[string]string{
		"kubernetesVersion: 1.30":                  "more.yaml: document 1: kubernetesVersion: must be a string in quotes",
		"kubernetesVersion: '1.31'":                "more.yaml: document 1: kubernetesVersion: has another value in k8s-schemas/target.yaml: document 1",
		"substitutions: true\nsubstitutions: true": `more.yaml: document 1: line 4: substitutions: is given twice`,
	} {
		kit.WriteFiles(t, ".", map[string]string{"more.yaml": header + text})
		require(t, want)
	}
}

// A pipe gives its content only once.
func TestANewFileIsReadOnce(t *testing.T) {
	inModule(t, nil)
	reader, writer, err := os.Pipe()
	kit.Check(t, err)
	defer reader.Close()
	path := fmt.Sprint("/dev/fd/", reader.Fd())
	if _, err := os.Stat(path); err != nil {
		t.Skipf("this system has no path for a pipe: %v", err)
	}
	kit.Must(writer.WriteString(widget))
	kit.Check(t, writer.Close())
	t.Setenv(supplied.Variable, path)
	require(t, loaded)
}

func TestAPulledCRDGivesWayToAnother(t *testing.T) {
	pulled := string(supplied.MarkPulled([]byte(strings.ReplaceAll(widget, "large", "huge"))))
	for name, c := range map[string]struct{ other, pulled, want string }{
		"alone":                     {"", pulled, "<nil>"},
		"beside the cluster's":      {widget, pulled, loaded},
		"with other line ends":      {widget, strings.ReplaceAll(pulled, "\n", "\r\n"), loaded},
		"not once it is edited":     {widget, pulled + "# mine\n", "keep one"},
		"not to another pulled one": {string(supplied.MarkPulled([]byte(widget))), pulled, "keep one"},
	} {
		t.Run(name, func(t *testing.T) {
			inModule(t, map[string]string{"k8s-schemas/cluster.yaml": c.other, "k8s-schemas/widgets.example.com.yaml": c.pulled})
			require(t, c.want)
			require(t, c.want) // from the cache
		})
	}
}
