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

	"github.com/kindform/terraform-provider-k8s/internal/format/wholefile"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
)

// Where the generator writes. It owns the first two folders, and the named pages among the guides.
const (
	catalogFolder     = "internal/kinds/catalog"
	dataSourcesFolder = "docs/data-sources"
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
	for _, folder := range []string{catalogFolder, dataSourcesFolder, guidesFolder} {
		err := fs.WalkDir(tree, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			owned := folder != guidesFolder || strings.HasPrefix(entry.Name(), shapesPrefix)
			if _, wanted := o[name]; owned && !wanted && slices.Contains([]string{".go", ".md"}, path.Ext(name)) {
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
	if err != nil {
		return err
	}
	var stale fault.List
	for _, name := range slices.Concat(changed, extra) {
		stale.Add(func() fault.Fault { return fault.Fault{Message: name + " is stale"} })
	}
	if !stale.Empty() {
		return fmt.Errorf("%w\nrun make generate", stale.Err())
	}
	return nil
}

// replace brings the generated files under root up to date.
func (o output) replace(root string) error {
	changed, extra, err := o.compare(root)
	if err != nil {
		return err
	}
	fresh := output{}
	for _, name := range changed {
		fresh[name] = o[name]
	}
	if err := wholefile.WriteAll(root, fresh); err != nil {
		return err
	}
	for _, name := range extra {
		if err := os.Remove(filepath.Join(root, name)); err != nil {
			return err
		}
		_ = os.Remove(filepath.Join(root, path.Dir(name))) // succeeds once the folder is empty
	}
	return nil
}
