package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Where the generator writes. It owns the first three folders, and the named pages among the guides.
const (
	catalogFolder     = "internal/kinds/catalog"
	dataSourcesFolder = "docs/data-sources"
	examplesFolder    = "examples/data-sources"
	guidesFolder      = "docs/guides"
	indexPage         = "kinds.md"
	shapesPrefix      = "shapes-"
)

// output maps paths, with slashes and relative to the repository, to contents.
type output map[string][]byte

// compare lists the files under root that differ from the output, and the generated ones that it lacks.
func (o output) compare(root string) (changed, extra []string, err error) {
	tree := os.DirFS(root)
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if existing, err := fs.ReadFile(tree, name); err != nil || !bytes.Equal(existing, o[name]) {
			changed = append(changed, name)
		}
	}
	for _, folder := range []string{catalogFolder, dataSourcesFolder, examplesFolder, guidesFolder} {
		err := fs.WalkDir(tree, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			owned := folder != guidesFolder || strings.HasPrefix(entry.Name(), shapesPrefix)
			if _, wanted := o[name]; owned && !wanted && slices.Contains([]string{".go", ".md", ".tf"}, path.Ext(name)) {
				extra = append(extra, name)
			}
			return nil
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, nil, err
		}
	}
	return changed, extra, nil
}

func (o output) verify(root string) error {
	changed, extra, err := o.compare(root)
	if stale := slices.Concat(changed, extra); err == nil && len(stale) > 0 {
		const shown = 10
		return fmt.Errorf("%d generated files are stale; run make generate:\n  %s", len(stale), strings.Join(stale[:min(shown, len(stale))], "\n  "))
	}
	return err
}

// write stages every changed file before it replaces any, so that a full disk
// leaves the earlier output whole.
func (o output) write(root string) error {
	changed, extra, err := o.compare(root)
	if err != nil {
		return err
	}
	staging, err := os.MkdirTemp(root, ".generate-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	staged := func(i int) string { return filepath.Join(staging, fmt.Sprint(i)) }
	for i, name := range changed {
		if err := errors.Join(os.WriteFile(staged(i), o[name], 0o644), os.MkdirAll(filepath.Join(root, path.Dir(name)), 0o755)); err != nil {
			return err
		}
	}
	for i, name := range changed {
		if err := os.Rename(staged(i), filepath.Join(root, name)); err != nil {
			return err
		}
	}
	for _, name := range extra {
		if err := os.Remove(filepath.Join(root, name)); err != nil {
			return err
		}
		_ = os.Remove(filepath.Join(root, path.Dir(name))) // succeeds once the folder is empty
	}
	return nil
}
