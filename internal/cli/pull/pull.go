// Package pull downloads the upstream CRDs of compiled kinds, with their descriptions and CEL rules.
//
// It writes one CRD for each kind. A supplied CRD replaces every compiled version
// of its kind, so that one has all of them, even where they come from several files.
package pull

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/format/wholefile"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// Request is one run of the command.
type Request struct {
	Client   upstream.Client
	Compiled *kinds.Set
	// Supplied are the CRDs that the module has already.
	Supplied []crd.Definition
	Folder   string
	// Ref, if set, is the tag, branch or commit to take in place of the pinned one.
	Ref string
	// KeepRefs leaves alone the files that were pulled with a Ref.
	KeepRefs bool
	// Progress is told of each download, and Warn of each kind that is passed over.
	Progress, Warn func(string)
}

// target is a kind to write: its compiled versions, the leading one first.
type target []*kinds.Kind

func (t target) id() runtimeschema.GroupKind { return t[0].ID().GroupKind() }

// Run writes the CRDs of some kinds, and returns their paths. If it fails, it has written none.
func (r Request) Run(ctx context.Context, wanted []*kinds.Kind) ([]string, error) {
	targets, err := r.targets(wanted)
	if err != nil || len(targets) == 0 {
		return nil, err
	}
	fetched, err := r.fetch(ctx, targets)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	var paths []string
	for _, t := range targets {
		versions, sources := r.versionsOf(t, fetched)
		if len(versions) == 0 {
			r.Warn(fmt.Sprintf("%s is passed over: at %s, %s has no v1 CRD that serves it in %s", t.id(), r.Ref, t[0].Origin.Source, t[0].Origin.File))
			continue
		}
		name := fileName(t[0])
		if files[name], err = compose(name, versions, sources); err != nil {
			return nil, err
		}
		paths = append(paths, filepath.Join(r.Folder, name))
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has none of these CRDs at %s; check the name of the tag", targets[0][0].Origin.Source, r.Ref)
	}
	return paths, wholefile.WriteAll(r.Folder, files)
}

// targets gathers the versions of the wanted kinds, less those that the module has a CRD of its own for.
func (r Request) targets(wanted []*kinds.Kind) ([]target, error) {
	versions := map[runtimeschema.GroupKind]target{}
	for _, k := range r.Compiled.Served() {
		if id := k.ID().GroupKind(); k.Origin.File != "" {
			versions[id] = append(versions[id], k)
		}
	}
	var all []target
	for _, k := range wanted {
		if t := versions[k.ID().GroupKind()]; t != nil {
			slices.SortFunc(t, leadingFirst)
			all = append(all, t)
			delete(versions, t.id())
		}
	}
	slices.SortFunc(all, func(a, b target) int { return cmp.Compare(fileName(a[0]), fileName(b[0])) })
	if err := r.checkRef(all); err != nil {
		return nil, err
	}
	var free []target
	for _, t := range all {
		reason, err := r.reasonToKeep(t)
		if err != nil {
			return nil, err
		}
		if reason == "" {
			free = append(free, t)
		} else {
			r.Warn(fmt.Sprintf("%s is passed over: %s", t.id(), reason))
		}
	}
	return free, nil
}

// leadingFirst puts first the version that gives a CRD its names and its scope.
func leadingFirst(a, b *kinds.Kind) int {
	last := map[bool]int{true: 1}
	return cmp.Or(last[a.Origin.Collected()]-last[b.Origin.Collected()], last[a.Retired]-last[b.Retired],
		version.CompareKubeAwareVersionStrings(b.Version, a.Version))
}

var refForm = regexp.MustCompile(`^\w[\w.+@-]*(/\w[\w.+@-]*)*$`)

// checkRef requires one repository, since a tag means nothing across several.
func (r Request) checkRef(targets []target) error {
	if r.Ref == "" {
		return nil
	}
	if !refForm.MatchString(r.Ref) {
		return fmt.Errorf("--ref: %q is not the name of a tag, a branch or a commit", r.Ref)
	}
	var repositories []string
	for _, t := range targets {
		if t[0].Origin.Collected() {
			return fmt.Errorf("--ref: %s comes from a collection, which has no releases of %s; put the CRD of your release under %s", t.id(), t[0].Origin.Project, r.Folder)
		}
		repositories = append(repositories, t[0].Origin.Source)
	}
	slices.Sort(repositories)
	if repositories = slices.Compact(repositories); len(repositories) > 1 {
		return fmt.Errorf("--ref: these kinds come from several repositories, each with its own tags; pull one at a time: %s", strings.Join(repositories, ", "))
	}
	return nil
}

// reasonToKeep says why the module's present CRD of a kind stays, or is "". It fails if another file is in the way.
func (r Request) reasonToKeep(t target) (string, error) {
	path := filepath.Join(r.Folder, fileName(t[0]))
	info, err := os.Lstat(path)
	exists, ours := !errors.Is(err, fs.ErrNotExist), false
	var content []byte
	if exists && err == nil && info.Mode().IsRegular() {
		content, err = stream.ReadFile(path, limit.SchemaFileBytes)
		ours = supplied.IsPulled(content)
	}
	if exists && err != nil {
		return "", err
	}
	for _, d := range r.Supplied {
		if d.ID == t.id() && (!ours || !isFile(d.Source, info)) {
			return d.Source + " supplies it, and pull did not write that file or it has been edited", nil
		}
	}
	switch {
	case exists && !ours:
		return "", fmt.Errorf("%s is in the way, and pull did not write it; move it or delete it", path)
	case r.KeepRefs && hasRef.Match(content):
		return path + " was pulled with --ref; name the kind to replace it", nil
	}
	return "", nil
}

func isFile(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}
