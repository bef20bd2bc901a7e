package folder

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

const fluxGroup = "kustomize.toolkit.fluxcd.io"

// deployment is what a Kustomization of Flux does to a folder.
type deployment struct {
	folder string
	// kustomization says it in kustomize's fields.
	kustomization map[string]any
}

// deploymentOf reads an object of a file. It takes a GitRepository for the repository that holds the
// file, unless the path is its root, which the Kustomization of any other repository could name too.
func deploymentOf(object map[string]any, file string) (d deployment, found bool) {
	path := filepath.Join("/", value.String(object, "spec", "path"))
	if value.IDOf(object).Group != fluxGroup || value.String(object, "spec", "sourceRef", "kind") != "GitRepository" || filepath.Dir(path) == path {
		return d, false
	}
	spec := object["spec"].(map[string]any)
	common, _ := spec["commonMetadata"].(map[string]any)
	return deployment{filepath.Join(repositoryOf(file), path), map[string]any{
		"namespace": spec["targetNamespace"], "images": spec["images"], "components": spec["components"],
		"labels": []any{map[string]any{"pairs": common["labels"]}}, "commonAnnotations": common["annotations"],
	}}, true
}

// repositoryOf returns the root of a file's Git repository, or else the working directory.
func repositoryOf(file string) string {
	for folder := filepath.Dir(file); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if exists(filepath.Join(folder, ".git")) {
			return folder
		}
	}
	here, _ := os.Getwd() // listing the files has needed it already
	return here
}

// deploy gives each folder the overlays of its deployments.
func (s *surveyed) deploy(deployments []deployment) {
	byFolder := map[string][]includer{}
	for _, d := range deployments {
		byFolder[d.folder] = append(byFolder[d.folder], includer{overlay: s.withComponents(d.folder, d.kustomization)})
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		for _, path := range resourcesIn(folder) {
			s.includers[path] = append(s.includers[path], byFolder[folder]...)
		}
	}
}

// resourcesIn returns a folder that has a kustomization, and otherwise what Flux would list in the one that it writes.
func resourcesIn(folder string) (paths []string) {
	if _, found := fileOf(folder); found {
		return []string{folder}
	}
	entries, _ := os.ReadDir(folder) // a folder of another repository is not there
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); entry.IsDir() {
			paths = append(paths, resourcesIn(path)...)
		} else {
			paths = append(paths, path)
		}
	}
	return paths
}
