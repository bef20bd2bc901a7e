package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/server"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// ownProject takes the CRDs that are named on the command line.
var ownProject = project{Name: "own", Title: "Your own CRDs"}

func ownCandidates(s *settings, paths []string) ([]candidate, error) {
	user := ownProject
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		user.Local = append(user.Local, absolute)
	}
	return localCandidates(s, user)
}

// localCandidates reads the CRDs that are no other project's work, and so keep their descriptions and CEL rules.
func localCandidates(s *settings, projects ...project) ([]candidate, error) {
	var files []string
	projectOf := map[string]string{}
	for _, p := range projects {
		found, err := s.localFiles(p)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			files, projectOf[file] = append(files, file), p.Name
		}
	}
	perFile, err := parallel.Map(files, readLocal)
	if err != nil {
		return nil, err
	}
	definitions, err := crd.Distinct(slices.Concat(perFile...))
	if err != nil {
		return nil, err
	}
	perDefinition, err := parallel.Map(definitions, func(d crd.Definition) ([]candidate, error) {
		return servedVersions(d, kinds.Origin{Project: projectOf[d.Source], Source: filepath.Base(d.Source)})
	})
	return slices.Concat(perDefinition...), err
}

func readLocal(file string) ([]crd.Definition, error) {
	content, err := stream.ReadFile(file, limit.SchemaFileBytes)
	if err != nil {
		return nil, err
	}
	definitions, err := crd.Read(file, content)
	if err == nil && len(definitions) == 0 {
		fmt.Fprintf(os.Stderr, "warning: %s holds no CRD\n", file)
	}
	return definitions, err
}

func servedVersions(d crd.Definition, origin kinds.Origin) ([]candidate, error) {
	var all []candidate
	for _, version := range d.Versions {
		openAPI, err := version.Schema()
		if err != nil {
			return nil, err
		}
		c := candidate{Info: version.Info, root: schema.FromOpenAPI(openAPI), file: d.Source}
		if err := server.Compile(c.root, version.Path); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", d.Source, d.Place, err)
		}
		c.Origin = origin
		all = append(all, c)
	}
	return all, nil
}
