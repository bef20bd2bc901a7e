package folder

import (
	"bytes"
	"fmt"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// surveyed is what the files say of each other.
type surveyed struct {
	// roles holds those that kustomizations give to files, by path.
	roles map[string]role
	// includers holds the kustomizations that have each path among their resources, and overlays what they give it.
	includers map[string][]includer
	overlays  map[string][]overlay
	// named holds the resources and patches of each kustomization, as it names them, and components the overlay of each component.
	named      map[string][]string
	components map[string]overlay
	// isComponent tells, for each folder with a kustomization, whether that is a Component.
	isComponent map[string]bool
	// charts holds the folders of Helm charts.
	charts map[string]bool
	// agreed has the kinds that all their CRDs among the files define alike, and contested the CRDs of the others.
	agreed    *kinds.Set
	contested [][]definition
	layers    parallel.Memo[string, *kinds.Set]
}

// definition is a CRD and the path of its file.
type definition struct {
	crd.Definition
	path string
}

// survey also returns the inputs, followed by the other files that their kustomizations name and that follows takes.
func survey(inputs []input, below *kinds.Set, follows func(name string) bool) (*surveyed, []input) {
	s := &surveyed{
		roles: map[string]role{}, includers: map[string][]includer{}, named: map[string][]string{},
		components: map[string]overlay{}, isComponent: map[string]bool{}, charts: map[string]bool{},
	}
	seen := map[string]bool{}
	for _, in := range inputs {
		seen[in.path] = true
	}
	for i := 0; i < len(inputs); i++ {
		in := inputs[i]
		// The folders above a file count too, so that one file alone gets their kustomizations.
		for folder := filepath.Dir(in.path); in.path != "" && !seen[folder]; folder = filepath.Dir(folder) {
			seen[folder] = true
			if exists(filepath.Join(folder, chartFile)) {
				s.charts[folder] = true
			}
			s.readKustomization(folder)
		}
		for _, relative := range s.named[in.path] {
			path, found := fileOf(filepath.Join(filepath.Dir(in.path), relative))
			if !found || seen[path] {
				continue
			}
			target, _ := filepath.EvalSymlinks(path) // through links, one file has endless paths
			if seen[target] {
				continue
			}
			seen[path], seen[target] = true, true
			relative, _ = filepath.Rel(filepath.Dir(in.path), path) // both are absolute
			if name := filepath.Join(filepath.Dir(in.name), relative); follows(name) {
				inputs = append(inputs, input{name: name, path: path})
			}
		}
	}
	var all findings
	each, _ := parallel.Map(inputs, func(in input) (findings, error) { return s.findingsIn(in), nil })
	for _, found := range each {
		all = findings{append(all.definitions, found.definitions...), append(all.deployments, found.deployments...)}
	}
	s.deploy(all.deployments)
	s.overlays = stack(s.includers)
	s.layer(below, all.definitions)
	return s, inputs
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (s *surveyed) roleOf(in input) role {
	if s.inChart(in.path) {
		return chartsOwn
	}
	return s.roles[in.path]
}

// documentsWith yields the documents of a manifest that holds one of some words. It passes over every fault, which the check of the file reports.
func (s *surveyed) documentsWith(in input, words ...string) iter.Seq[stream.Document] {
	return func(yield func(stream.Document) bool) {
		if s.roleOf(in) != manifest {
			return
		}
		text, _ := in.read()
		holds := func(word string) bool { return bytes.Contains(text, []byte(word)) }
		// The first test spares nearly every file a parse. The second is for UTF-16.
		if !slices.ContainsFunc(words, holds) && bytes.IndexByte(text, 0) < 0 || stream.CheckObjectSizes(text) != nil {
			return
		}
		for document, err := range stream.Documents(text, limit.StreamBytes) {
			if err == nil && !yield(document) {
				return
			}
		}
	}
}

// findings are the objects of manifests that bear on other files.
type findings struct {
	definitions []definition
	deployments []deployment
}

func (s *surveyed) findingsIn(in input) (all findings) {
	for document := range s.documentsWith(in, "ResourceDefinition", fluxGroup) {
		found, _ := crd.FromDocument(in.name, document)
		for _, d := range found {
			all.definitions = append(all.definitions, definition{d, in.path})
		}
		if d, deploys := deploymentOf(document.Object, in.path); deploys {
			all.deployments = append(all.deployments, d)
		}
	}
	return all
}

func (s *surveyed) layer(below *kinds.Set, definitions []definition) {
	byKind := map[runtimeschema.GroupKind][]definition{}
	for _, d := range definitions {
		byKind[d.ID] = append(byKind[d.ID], d)
	}
	var agreed []crd.Definition
	for _, rivals := range slices.SortedFunc(maps.Values(byKind), func(a, b []definition) int { return strings.Compare(a[0].ID.String(), b[0].ID.String()) }) {
		if slices.ContainsFunc(rivals, func(d definition) bool { return d.Digest != rivals[0].Digest }) {
			s.contested = append(s.contested, rivals)
		} else {
			agreed = append(agreed, rivals[0].Definition)
		}
	}
	s.agreed = layered(below, agreed)
}

// layered ignores a clash of data source names, which means nothing for a manifest.
func layered(below *kinds.Set, definitions []crd.Definition) *kinds.Set {
	set, _ := crd.Layer(below, definitions)
	return set
}

// kindsFor returns the kinds for one file. Where overlays hold different CRDs of a kind, the nearest serves it.
func (s *surveyed) kindsFor(in input) *kinds.Set {
	if len(s.contested) == 0 {
		return s.agreed
	}
	chosen, key := make([]crd.Definition, len(s.contested)), ""
	for i, rivals := range s.contested {
		chosen[i] = slices.MaxFunc(rivals, func(a, b definition) int { return sharedSteps(a.path, in.path) - sharedSteps(b.path, in.path) }).Definition
		key += fmt.Sprintln(chosen[i].Source)
	}
	return s.layers.Get(key, func() *kinds.Set { return layered(s.agreed, chosen) })
}

// sharedSteps counts the names with which two paths begin alike.
func sharedSteps(a, b string) (count int) {
	first, second := strings.Split(a, string(filepath.Separator)), strings.Split(b, string(filepath.Separator))
	for count < min(len(first), len(second)) && first[count] == second[count] {
		count++
	}
	return count
}
