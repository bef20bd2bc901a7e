package folder

import (
	"os"
	"path/filepath"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

const fluxGroup = "kustomize.toolkit.fluxcd.io"

// deployment is what a Kustomization of Flux does to a folder.
type deployment struct {
	folder string
	// kustomization says it in kustomize's fields.
	kustomization map[string]any
}

// deploymentOf reads an object of a file. Only the source that flux bootstrap makes is known to be the repository that holds the file.
func deploymentOf(object map[string]any, file string) (d deployment, found bool) {
	source := value.String(object, "spec", "sourceRef", "kind") + "/" + value.String(object, "spec", "sourceRef", "name")
	if value.IDOf(object).Group != fluxGroup || source != "GitRepository/flux-system" {
		return d, false
	}
	path := filepath.Join("/", value.String(object, "spec", "path"))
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
	for _, d := range deployments {
		// This stands for the kustomization that Flux writes, and is no file's path.
		written := d.folder + string(filepath.Separator)
		if s.includers[written] == nil {
			for _, path := range resourcesIn(d.folder) {
				s.includers[path] = append(s.includers[path], includer{folder: written, byFlux: true})
			}
		}
		s.includers[written] = append(s.includers[written], includer{overlay: s.withComponents(d.folder, d.kustomization)})
	}
}

// resourcesIn returns a folder that has a kustomization, and otherwise what Flux would list in the one that it writes.
func resourcesIn(folder string) (paths []string) {
	if _, found := fileOf(folder); found {
		return []string{folder}
	}
	entries, _ := os.ReadDir(folder) // a path that is no folder has none
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); !entry.IsDir() {
			paths = append(paths, path)
		} else if entry.Name() != ".git" {
			paths = append(paths, resourcesIn(path)...)
		}
	}
	return paths
}
