package folder

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// role is what a file is for.
type role int

const (
	manifest role = iota
	kustomization
	patch
	// targetedPatch is applied to what a selector picks, so its own kind need not be one.
	targetedPatch
	kustomizeInput
	chartsOwn
)

const kustomizeGroup = "kustomize.config.k8s.io"

var kustomizationFiles = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// fileFields lists where a kustomization names files. * stands for each item of a list.
var fileFields = map[string]role{
	"resources.*": manifest, "bases.*": manifest, "components.*": manifest,
	"patches.*.path": patch, "patchesStrategicMerge.*": patch, "patchesJson6902.*.path": targetedPatch,
	"configMapGenerator.*.files.*": kustomizeInput, "secretGenerator.*.files.*": kustomizeInput,
	"configurations.*": kustomizeInput, "crds.*": kustomizeInput, "openapi.path": kustomizeInput, "replacements.*.path": kustomizeInput,
	"generators.*": kustomizeInput, "transformers.*": kustomizeInput, "validators.*": kustomizeInput,
	"helmCharts.*.valuesFile": kustomizeInput,
}

// reference is a place of a kustomization that names a local file or folder.
type reference struct {
	at   value.Path
	name string
	role role
}

var (
	// notLocal matches a URL, a repository or a variable.
	notLocal = regexp.MustCompile(`://|^git@|^github\.com/|\?(ref|version)=|\$\{`)
	// content matches a text that stands in the place of a file's name.
	content = regexp.MustCompile(`\n|^\s*[{\[]`)
)

func referencesIn(object map[string]any) (all []reference) {
	for field, role := range fileFields {
		for _, at := range matching(object, strings.Split(field, "."), nil) {
			name, _ := at.In(object)
			text, _ := name.(string)
			if _, file, keyed := strings.Cut(text, "="); keyed && strings.HasSuffix(field, "files.*") {
				text = file
			}
			if text != "" && !notLocal.MatchString(text) && !content.MatchString(text) {
				all = append(all, reference{at, text, roleAt(object, at, role)})
			}
		}
	}
	slices.SortFunc(all, func(a, b reference) int { return a.at.Compare(b.at) })
	return all
}

// roleAt tells a patch that has a target beside it.
func roleAt(object map[string]any, at value.Path, r role) role {
	if _, targeted := at[:len(at)-1].With(value.Key("target")).In(object); r == patch && targeted {
		return targetedPatch
	}
	return r
}

// matching returns the paths that some steps lead to in a value.
func matching(v any, steps []string, at value.Path) (paths []value.Path) {
	if len(steps) == 0 {
		return []value.Path{at}
	}
	if items, isList := v.([]any); isList && steps[0] == "*" {
		for i, item := range items {
			paths = append(paths, matching(item, steps[1:], at.With(value.Index(i)))...)
		}
	} else if member, found := value.Key(steps[0]).In(v); found {
		return matching(member, steps[1:], at.With(value.Key(steps[0])))
	}
	return paths
}

// kustomizationIn returns the kustomization of a folder and its path, if it has one that parses.
func kustomizationIn(folder string) (object map[string]any, path string) {
	for _, name := range kustomizationFiles {
		path := filepath.Join(folder, name)
		text, _ := stream.ReadFile(path, limit.StreamBytes) // the check of the file reports a fault
		for document, err := range stream.Documents(text, limit.StreamBytes) {
			if err == nil && isKustomization(document.Object) {
				return document.Object, path
			}
		}
	}
	return nil, ""
}

// readKustomization notes what the kustomization of a folder makes of other files.
func (s *surveyed) readKustomization(folder string) {
	object, path := kustomizationIn(folder)
	if object == nil {
		return
	}
	s.roles[path], s.isComponent[folder] = kustomization, object["kind"] == "Component"
	given := s.withComponents(folder, object)
	for _, r := range referencesIn(object) {
		named := filepath.Join(folder, r.name)
		if r.role == manifest {
			s.includers[named] = append(s.includers[named], includer{folder: folder, overlay: given})
		} else {
			s.roles[named] = r.role
		}
		if r.role != kustomizeInput {
			s.named[path] = append(s.named[path], r.name)
		}
	}
}

// withComponents returns the overlay of a kustomization over those of its components, which reach its resources too.
func (s *surveyed) withComponents(folder string, object map[string]any) overlay {
	var below overlay
	for _, r := range referencesIn(object) {
		if r.at[0].Key != "components" {
			continue
		}
		component, err := filepath.EvalSymlinks(filepath.Join(folder, r.name))
		if err != nil {
			continue
		}
		if _, known := s.components[component]; !known {
			s.components[component] = overlay{} // which ends a cycle
			inner, _ := kustomizationIn(component)
			s.components[component] = s.withComponents(component, inner)
		}
		below = below.under(s.components[component])
	}
	own, _ := overlayOf(object)
	return below.under(own)
}

// fileOf returns the file that a kustomization means by a path: the path itself, or the kustomization of that folder.
func fileOf(path string) (file string, found bool) {
	for _, name := range append([]string{""}, kustomizationFiles...) {
		file = filepath.Join(path, name)
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
			return file, true
		}
	}
	return "", false
}

// isKustomization tells kustomize's own object, whose header is optional, from Flux's of the same kind.
func isKustomization(object map[string]any) bool {
	return object["apiVersion"] == nil || strings.HasPrefix(value.String(object, "apiVersion"), kustomizeGroup)
}

// completeKustomization gives a kustomization the header that kustomize assumes.
func completeKustomization(object map[string]any) {
	if object["kind"] == nil {
		object["kind"] = "Kustomization"
	}
	if object["apiVersion"] == nil {
		object["apiVersion"] = kustomizeGroup + "/v1beta1"
		if object["kind"] == "Component" {
			object["apiVersion"] = kustomizeGroup + "/v1alpha1"
		}
	}
}
