package kit

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// RequireCorpus names the environment variable that turns a skip for want of the corpus into a failure.
const RequireCorpus = "TF_K8S_REQUIRE_CORPUS"

// Shared returns a path among the upstream files: in ../shared, or else in
// .corpus, where make corpus puts them. It skips the test where that is absent.
func Shared(t T, path ...string) string {
	t.Helper()
	name := filepath.Join(path...)
	for _, folder := range []string{"../shared", ".corpus"} {
		if _, err := os.Stat(filepath.Join(Root, folder, name)); err == nil {
			return filepath.Join(Root, folder, name)
		}
	}
	// make corpus gives the folders corpus and collection, and none of the tables of facts beside and in them.
	downloadable := slices.Contains([]string{"corpus", "collection"}, path[0]) && filepath.Ext(name) != ".tsv"
	switch {
	case !downloadable:
		t.Skipf("needs ../shared/%s, which this repository does not hold", name)
	case os.Getenv(RequireCorpus) != "":
		t.Fatalf("needs the upstream files in %s, and %s is set; run make corpus", name, RequireCorpus)
	default:
		t.Skipf("needs the upstream files in %s, which this repository does not hold; run make corpus", name)
	}
	return ""
}

// CorpusPaths lists the paths in the corpus that match a pattern, such as */crds.
func CorpusPaths(t T, pattern string) []string {
	t.Helper()
	return Must(filepath.Glob(filepath.Join(Shared(t, "corpus"), pattern)))
}

// Manifest is an object and where it is from.
type Manifest struct {
	Place  string
	Object map[string]any
}

// ID returns the group, version and kind of the object.
func (m Manifest) ID() runtimeschema.GroupVersionKind {
	return value.IDOf(m.Object)
}

// Corpus returns the objects of the corpus files that match a pattern, such as
// */manifests/*, without the status and the metadata that a server sets.
func Corpus(t T, pattern string) []Manifest {
	t.Helper()
	root := Shared(t, "corpus")
	manifests := slices.Concat(Must(parallel.Map(CorpusPaths(t, pattern), func(path string) ([]Manifest, error) {
		return corpusFiles.Get(path, func() []Manifest {
			return manifestsOf(Must(filepath.Rel(root, path)), Objects(string(Must(os.ReadFile(path)))))
		}), nil
	}))...)
	for i, m := range manifests {
		manifests[i].Object = Clone(m.Object)
	}
	return manifests
}

// corpusFiles saves parsing a file for each test. All CRDs take seconds.
var corpusFiles parallel.Memo[string, []Manifest]

// Examples returns the project's own manifests: one of each built-in kind, and a few others.
func Examples() []Manifest {
	var manifests []Manifest
	for _, name := range exampleFiles() {
		manifests = append(manifests, fixtures(name)...)
	}
	return manifests
}

// exampleFiles lists the generator's examples, which are in one file for each project.
func exampleFiles() []string {
	return Must(fs.Glob(os.DirFS(Root), "generator/examples/*.yaml"))
}

// fixtures reads a file of the project.
func fixtures(path ...string) []Manifest {
	return manifestsOf(path[len(path)-1], Objects(ReadFile(path...)))
}

func manifestsOf(name string, objects []map[string]any) []Manifest {
	var manifests []Manifest
	for i, object := range objects {
		delete(object, "status")
		delete(object, "_err") // Istio's note of why an example is invalid
		if metadata, ok := object["metadata"].(map[string]any); ok {
			maps.DeleteFunc(metadata, func(key string, _ any) bool { return schema.IsServerSet(key) })
		}
		manifests = append(manifests, Manifest{Place: fmt.Sprintf("%s#%d", name, i+1), Object: object})
	}
	return manifests
}

// invalid is testdata/invalid.yaml.
var invalid = sync.OnceValue(func() (lists struct{ WithoutCRD, RefusedByServer, RefusedByProject []string }) {
	if err := yaml.UnmarshalStrict([]byte(ReadFile("internal", "testing", "kit", "testdata", "invalid.yaml")), &lists); err != nil {
		panic(err)
	}
	return lists
})

// ListedAsRefused reports whether testdata/invalid.yaml says that the API server refuses a manifest of the corpus.
func ListedAsRefused(m Manifest) bool { return slices.Contains(invalid().RefusedByServer, m.Place) }

// Valid drops the manifests of the corpus that testdata/invalid.yaml lists. It
// does not ask the product, so a test fails if the product refuses any of the rest.
func Valid(manifests []Manifest) []Manifest {
	return slices.DeleteFunc(slices.Clone(manifests), func(m Manifest) bool {
		return ListedAsRefused(m) || slices.Contains(invalid().RefusedByProject, m.Place) ||
			slices.Contains(invalid().WithoutCRD, m.ID().GroupVersion().String()+" "+m.ID().Kind)
	})
}

// Widgets returns valid objects of [WidgetCRD].
func Widgets() []Manifest {
	return fixtures("internal", "testing", "kit", "testdata", "widgets.yaml")
}

// WithCRD returns the compiled kinds, and those of a CRD text above them.
func WithCRD(text string) *kinds.Set {
	return Must(crd.Layer(registry.Compiled(), Must(crd.Read("crd.yaml", []byte(text)))))
}
