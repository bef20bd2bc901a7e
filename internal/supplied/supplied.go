// Package supplied finds the CRDs that a user supplies at run time.
//
// Parsing them all at each start would be slow, so an index of their kinds is
// cached, and so is each schema once it has been used. Every start still reads
// and hashes every file, and entries are keyed by content, so the cache cannot
// be stale.
package supplied

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kindform/terraform-provider-k8s/internal/crd"
	"github.com/kindform/terraform-provider-k8s/internal/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/stream"
)

const (
	// Folder is where a root module keeps its CRDs.
	Folder = "k8s-schemas"
	// Variable lists further paths, separated as in PATH.
	Variable = "TF_K8S_SCHEMAS"
)

// Roots returns the paths that the working directory and the environment supply.
func Roots() []string {
	roots := slices.DeleteFunc(filepath.SplitList(os.Getenv(Variable)), func(path string) bool { return path == "" })
	if _, err := os.Lstat(Folder); !errors.Is(err, fs.ErrNotExist) {
		roots = slices.Insert(roots, 0, Folder)
	}
	return roots
}

// Result is what was found under some paths.
type Result struct {
	Definitions []crd.Definition
	// Unused lists the files that gave no CRD, apart from documentation.
	Unused []string
}

// fingerprint identifies the content of a file.
type fingerprint struct {
	Size int
	Hash uint64
}

// index holds the definitions of each file, without their schemas.
type index map[fingerprint][]crd.Definition

type file struct {
	path        string
	fingerprint fingerprint
	definitions []crd.Definition
}

// Load finds the CRDs under some paths.
func Load(roots []string) (Result, error) {
	var result Result
	var paths []string
	for _, root := range roots {
		files, others, err := stream.Files(root)
		if err != nil {
			return Result{}, fmt.Errorf("supplied CRDs (%s/, %s): %w", Folder, Variable, err)
		}
		paths = append(paths, files...)
		result.Unused = append(result.Unused, slices.DeleteFunc(others, isDocumentation)...)
	}
	if len(paths) == 0 {
		return result, nil
	}

	store := openCache(roots)
	known := sync.OnceValue(store.readIndex)
	files, err := parallel.Map(paths, func(path string) (file, error) { return scan(path, known) })
	if err != nil {
		return Result{}, err
	}
	current := make(index, len(files))
	fresh := false
	for _, f := range files {
		_, cached := known()[f.fingerprint]
		current[f.fingerprint], fresh = f.definitions, fresh || !cached
		if len(f.definitions) == 0 {
			result.Unused = append(result.Unused, f.path)
		}
		result.Definitions = append(result.Definitions, f.attach(store)...)
	}
	if fresh {
		store.writeIndex(current)
	}
	return result, nil
}

func isDocumentation(path string) bool {
	name := strings.ToUpper(filepath.Base(path))
	return strings.HasSuffix(name, ".MD") || slices.ContainsFunc([]string{"README", "LICENSE", "NOTICE"}, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// scan reads a file, and parses it unless the index knows its content.
func scan(path string, known func() index) (file, error) {
	f, err := read(path, known)
	for _, d := range f.definitions {
		for i := range d.Versions {
			if d.Versions[i].Schema != nil { // otherwise it is the index's, which other scans share
				d.Versions[i].Schema = nil // most are never used, so let them go
			}
		}
	}
	return f, err
}

func read(path string, known func() index) (f file, err error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	if err := stream.ReadFile(buffer, path, limit.SchemaFileBytes); err != nil {
		return f, err
	}
	f = file{path: path, fingerprint: fingerprint{Size: buffer.Len(), Hash: xxhash.Sum64(buffer.Bytes())}}
	var cached bool
	if f.definitions, cached = known()[f.fingerprint]; !cached {
		f.definitions, err = crd.Read(path, buffer.Bytes())
	}
	return f, err
}

// attach returns the file's definitions with a way to load each schema.
func (f file) attach(store cache) []crd.Definition {
	reread := sync.OnceValues(func() (file, error) {
		again, err := read(f.path, func() index { return nil })
		if err == nil && again.fingerprint != f.fingerprint {
			err = fmt.Errorf("%s: changed during this run; run again", f.path)
		}
		return again, err
	})
	definitions := slices.Clone(f.definitions)
	for i := range definitions {
		d := &definitions[i]
		d.Source, d.Versions = f.path, slices.Clone(d.Versions)
		for j := range d.Versions {
			d.Versions[j].Schema = func() (*apiextensionsv1.JSONSchemaProps, error) {
				return store.schema(d.Digest+"-"+d.Versions[j].Info.Version, func() (*apiextensionsv1.JSONSchemaProps, error) {
					again, err := reread()
					if err != nil {
						return nil, err
					}
					return again.definitions[i].Versions[j].Schema()
				})
			}
		}
	}
	return definitions
}
