// Package supplied finds the CRDs that a user supplies at run time.
//
// Parsing them all at each start would be slow, so an index of their kinds is
// cached, and so is each schema once it has been used. Every start still reads
// and hashes every file, and entries are keyed by content, so the cache cannot
// be stale.
package supplied

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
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

	store, _ := openCache(roots) // having none costs only time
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
