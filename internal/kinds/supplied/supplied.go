// Package supplied finds the CRDs, Targets and other objects that a user supplies at run time.
//
// Parsing them all at each start would be slow, so an index of their kinds is
// cached, and so is each schema. Every start still reads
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
	"github.com/kindform/terraform-provider-k8s/internal/target"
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
	Target      target.Target
	HasTarget   bool
	// Objects are those of other kinds. Without a Target they have no effect, and are left out.
	Objects []Object
	// Unused lists the files that have no effect, apart from documentation.
	Unused []string
}

// Load reads the files under some paths.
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
	files, err := parallel.Map(paths, func(path string) (*file, error) { return scan(path, store, known) })
	if err != nil {
		return Result{}, err
	}
	current := index{map[fingerprint]summary{}, map[stamp]bool{}}
	fresh := false
	for _, f := range files {
		current.Summaries[f.fingerprint], current.Stamps[f.stamp] = f.summary, true
		fresh = fresh || f.fresh != nil || !known().Stamps[f.stamp]
	}
	if fresh {
		store.writeIndex(current)
	}
	err = result.add(files)
	return result, err
}

func (r *Result) add(files []*file) (err error) {
	r.HasTarget = slices.ContainsFunc(files, func(f *file) bool { return f.HasTarget })
	r.Definitions = definitionsOf(files)
	var targets []target.Document
	for _, f := range files {
		if !r.HasTarget || !f.HasObjects {
			if len(f.Definitions) == 0 {
				r.Unused = append(r.Unused, f.path)
			}
			continue
		}
		objects, err := f.objects()
		if err != nil {
			return err
		}
		for _, object := range objects {
			switch {
			case !object.IsTarget:
				r.Objects = append(r.Objects, object)
			case object.Fault != "":
				return fmt.Errorf("%s: %s", object.Place, object.Fault)
			default:
				targets = append(targets, target.Document{Place: object.Place, Object: object.Value()})
			}
		}
	}
	r.Target, err = target.Merge(targets)
	return err
}

func isDocumentation(path string) bool {
	name := strings.ToUpper(filepath.Base(path))
	return strings.HasSuffix(name, ".MD") || slices.ContainsFunc([]string{"README", "LICENSE", "NOTICE"}, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}
