// Package folder checks the files of a GitOps repository, for the commands check and convert.
//
// Such a folder holds more than manifests. A first look at every file (survey.go)
// finds the CRDs that serve the others, and what kustomize (kustomize.go), Flux
// (flux.go) and Helm (helm.go) make of each. The files are then checked a few at a
// time (file.go), so that only their names are all in memory at once.
package folder

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// StandardInput is the name of the file that the path - stands for.
const StandardInput = "standard input"

// Options says which files are read, and how they are checked.
type Options struct {
	check.Options
	// Exclude holds globs, of which [ValidGlob] approves.
	Exclude []string
	// Schemas are the paths of supplied CRDs, which a folder may hold but which are no manifests.
	Schemas []string
	// SkipUnknown passes over objects of a custom kind that nothing defines.
	SkipUnknown bool
	// Bundle takes each file as a complete set.
	Bundle bool
	// WholeOnly passes over patches and SOPS files, which hold only part of an object,
	// and neither follows a kustomization to its files nor applies it to them.
	WholeOnly bool
	// Stdin is read for the path -.
	Stdin io.Reader
}

// ValidGlob reports whether a pattern can be used in [Options.Exclude].
func ValidGlob(pattern string) bool { return doublestar.ValidatePattern(pattern) }

// Check yields the files under some paths, in order, and then those that their kustomizations name.
// It fails only if they cannot be listed.
func (o Options) Check(paths []string) (iter.Seq[File], error) {
	inputs, err := o.list(paths)
	if err != nil {
		return nil, err
	}
	surveyed, inputs := survey(inputs, o.Kinds, func(name string) bool {
		return !o.WholeOnly && !slices.ContainsFunc(paths, func(root string) bool { return o.excludes(root, name) })
	})
	o.Cluster = surveyed.withNamespaces(o.Options, inputs)
	return func(yield func(File) bool) {
		const atOnce = 128
		for some := range slices.Chunk(inputs, atOnce) {
			files, _ := parallel.Map(some, func(in input) (File, error) { return o.checkFile(in, surveyed), nil })
			for _, file := range files {
				if !yield(file) {
					return
				}
			}
		}
	}, nil
}

// input is a file to check.
type input struct {
	name string
	// path is absolute. It is empty for standard input, which has content instead.
	path    string
	content []byte
}

func (in input) read() ([]byte, error) {
	if in.path == "" {
		return in.content, nil
	}
	return stream.ReadFile(in.name, limit.StreamBytes)
}

func (o Options) list(paths []string) (inputs []input, err error) {
	here, err := filepath.Abs(".")
	if err != nil {
		return nil, err
	}
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return filepath.Clean(path)
		}
		return filepath.Join(here, path)
	}
	listed := map[string]bool{}
	for _, root := range paths {
		if root == "-" {
			content, err := stream.Read(o.Stdin, limit.StreamBytes)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", StandardInput, err)
			}
			inputs = append(inputs, input{name: StandardInput, content: content})
			continue
		}
		if o.excludes(root, root) {
			continue
		}
		skipped := false
		files, others, err := stream.FilesExcept(root, func(path string) bool {
			skips := o.excludes(root, path) || slices.ContainsFunc(o.Schemas, func(schemas string) bool { return absolute(schemas) == absolute(path) })
			skipped = skipped || skips
			return skips
		})
		if errors.Is(err, fs.ErrNotExist) && !o.WholeOnly {
			files = []string{root} // which is reported as any file is that cannot be read
		} else if err != nil {
			return nil, err
		}
		files = append(files, slices.DeleteFunc(others, func(name string) bool { return !slices.Contains(kustomizationFiles, filepath.Base(name)) })...)
		if len(files) == 0 && !skipped {
			return nil, errors.New(root + ": holds no file that ends in .yaml, .yml or .json")
		}
		for _, name := range files {
			if path := absolute(name); !listed[path] {
				listed[path] = true
				inputs = append(inputs, input{name: name, path: path})
			}
		}
	}
	return inputs, nil
}

// excludes matches a path as it is shown, and from its root on. As in .gitignore, a
// glob without a slash matches a name at any depth, and a folder stands for all that it holds.
func (o Options) excludes(root, path string) bool {
	return slices.ContainsFunc(o.Exclude, func(glob string) bool {
		if glob = strings.TrimSuffix(glob, "/"); !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		glob = strings.TrimPrefix(glob, "./") + "/**"
		inRoot, _ := filepath.Rel(root, path) // it fails only for a path elsewhere, which is matched as it is shown
		return doublestar.MatchUnvalidated(glob, filepath.ToSlash(filepath.Clean(path))) || inRoot != "." && doublestar.MatchUnvalidated(glob, filepath.ToSlash(inRoot))
	})
}
