package main

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
)

// pin is an upstream file, and its name in a mirror.
type pin struct {
	name string
	kinds.Origin
}

// crdPins lists the CRD files of the directly pinned projects.
func (s *settings) crdPins() []pin {
	var pins []pin
	for _, p := range s.Projects {
		for _, from := range p.Sources {
			for _, file := range slices.Sorted(maps.Keys(from.Files)) {
				pins = append(pins, pin{
					name:   path.Join(cmp.Or(p.Folder, "corpus"), p.Name, "crds", path.Base(file)),
					Origin: kinds.Origin{Project: p.Name, Source: from.Repository, Revision: from.Commit, File: file, Checksum: from.Files[file]},
				})
			}
		}
	}
	return pins
}

// manifestSource is an entry of manifests.yaml.
type manifestSource struct {
	Repository string `json:"repository"`
	Commit     string `json:"commit"`
	// Files maps each name in the corpus to a path in the repository and its SHA-256.
	Files map[string][2]string `json:"files"`
}

// manifestPins lists the upstream manifests that the tests read.
func (s *settings) manifestPins() ([]pin, error) {
	var sources []manifestSource
	if err := readStrictly(filepath.Join(s.folder, "manifests.yaml"), &sources); err != nil {
		return nil, err
	}
	var pins []pin
	for _, from := range sources {
		for _, name := range slices.Sorted(maps.Keys(from.Files)) {
			file := from.Files[name]
			pins = append(pins, pin{path.Join("corpus", name), kinds.Origin{Source: from.Repository, Revision: from.Commit, File: file[0], Checksum: file[1]}})
		}
	}
	return pins, nil
}
