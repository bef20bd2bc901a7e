package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// settings holds the generator's input files.
type settings struct {
	// folder is that of catalog.yaml.
	folder     string
	Projects   []project   `json:"projects"`
	Collection *collection `json:"collection"`
	overlay    overlay
	// examples holds the hand-written ones, as whole objects.
	examples map[runtimeschema.GroupVersionKind]map[string]any
	// digest covers catalog.yaml, overlay.yaml and the CRDs beside them.
	digest string
}

type project struct {
	Name    string   `json:"name"`
	Title   string   `json:"title"`
	License string   `json:"license"`
	Sources []source `json:"sources"`
	// Folder is that of the project's files in a mirror. The default is corpus, whose CRDs the tests install.
	Folder string `json:"folder"`
	// Local lists files and folders of CRDs, relative to catalog.yaml. These
	// keep their descriptions and CEL rules.
	Local []string `json:"local"`
}

// source pins upstream CRDs, of which only the facts are kept.
type source struct {
	Repository string `json:"repository"`
	Commit     string `json:"commit"`
	// Files maps each path in the repository to its SHA-256.
	Files map[string]string `json:"files"`
}

// A project's name becomes part of file names.
var projectName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

func readSettings(root string) (*settings, error) {
	s := &settings{folder: filepath.Join(root, "generator"), examples: map[runtimeschema.GroupVersionKind]map[string]any{}}
	if err := readStrictly(filepath.Join(s.folder, "catalog.yaml"), s); err != nil {
		return nil, err
	}
	if err := readStrictly(filepath.Join(s.folder, "overlay.yaml"), &s.overlay); err != nil {
		return nil, err
	}
	inputs := []string{value.JSON(s), value.JSON(s.overlay)}
	for i, p := range s.Projects {
		if !projectName.MatchString(p.Name) || p.Title == "" {
			return nil, fmt.Errorf("catalog.yaml: projects[%d]: needs a title, and a name that matches %s", i, projectName)
		}
		if slices.ContainsFunc(p.Sources, func(from source) bool { return from.Repository == "" || from.Commit == "" }) {
			return nil, fmt.Errorf("catalog.yaml: a source of %s lacks its repository or commit", p.Name)
		}
		files, err := s.localFiles(p)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			inputs = append(inputs, strings.ReplaceAll(string(text), "\r\n", "\n"))
		}
	}
	s.digest = fmt.Sprintf("%.12x", sha256.Sum256([]byte(value.JSON(inputs))))
	return s, s.readExamples()
}

func readStrictly[T settings | overlay | []manifestSource](path string, into *T) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := yaml.UnmarshalStrict(text, into); err != nil {
		return &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return nil
}

func (s *settings) localFiles(p project) ([]string, error) {
	var all []string
	for _, path := range p.Local {
		if !filepath.IsAbs(path) {
			path = filepath.Join(s.folder, path)
		}
		files, _, err := stream.Files(path)
		if err != nil {
			return nil, err
		}
		all = append(all, files...)
	}
	return all, nil
}

// readExamples takes the first example of each kind. Further ones serve the tests.
func (s *settings) readExamples() error {
	paths, _, err := stream.Files(filepath.Join(s.folder, "examples"))
	if err != nil {
		return err
	}
	for _, path := range paths {
		text, err := stream.ReadFile(path, limit.StreamBytes)
		if err != nil {
			return err
		}
		for document, err := range stream.Documents(text, limit.StreamBytes) {
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			id := value.IDOf(document.Object)
			if s.examples[id] == nil {
				s.examples[id] = document.Object
			}
		}
	}
	return nil
}
