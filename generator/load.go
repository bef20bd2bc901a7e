package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check/server"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// ownProject takes the CRDs that are named on the command line.
var ownProject = project{Name: "own", Title: "Your own CRDs"}

// input is one file of CRDs.
type input struct {
	origin kinds.Origin
	read   func() (name string, content []byte, err error)
}

// upstream reports whether the file is another project's work, whose prose and CEL are left out.
func (i input) upstream() bool { return i.origin.Revision != "" }

// loadKinds reads the catalog's CRDs and the user's own, which replace those of the same kind.
func loadKinds(ctx context.Context, s *settings, from sources, own []string) ([]*kinds.Kind, error) {
	inputs, err := listInputs(ctx, s, from, own)
	if err != nil {
		return nil, err
	}
	perInput, err := parallel.Map(inputs, func(i input) ([]crd.Definition, error) {
		name, content, err := i.read()
		if err != nil {
			return nil, err
		}
		definitions, err := crd.Read(name, content)
		if err == nil && len(definitions) == 0 {
			fmt.Fprintf(os.Stderr, "warning: %s holds no CRD\n", name)
		}
		return definitions, err
	})
	if err != nil {
		return nil, err
	}
	inputOf := map[string]input{}
	owned := map[runtimeschema.GroupKind]bool{}
	for i, definitions := range perInput {
		for _, d := range definitions {
			inputOf[d.Source] = inputs[i]
			owned[d.ID] = owned[d.ID] || inputs[i].origin.Project == ownProject.Name
		}
	}
	definitions, err := crd.Distinct(slices.DeleteFunc(slices.Concat(perInput...), func(d crd.Definition) bool {
		return owned[d.ID] && inputOf[d.Source].origin.Project != ownProject.Name
	}))
	if err != nil {
		return nil, err
	}
	if err := checkNames(definitions); err != nil {
		return nil, err
	}
	if err := s.overlay.checkTargets(definitions); err != nil {
		return nil, err
	}
	all, err := parallel.Map(definitions, func(d crd.Definition) ([]*kinds.Kind, error) { return kindsOf(d, inputOf[d.Source], s.overlay) })
	return slices.Concat(all...), err
}

func listInputs(ctx context.Context, s *settings, from sources, own []string) ([]input, error) {
	user := ownProject
	for _, path := range own {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		user.Local = append(user.Local, absolute)
	}
	var inputs []input
	for _, p := range append(slices.Clone(s.Projects), user) {
		for _, pinned := range p.Sources {
			if pinned.Repository == "" || pinned.Commit == "" {
				return nil, fmt.Errorf("catalog.yaml: a source of %s lacks its repository or commit", p.Name)
			}
			for _, file := range slices.Sorted(maps.Keys(pinned.Files)) {
				inputs = append(inputs, input{
					origin: kinds.Origin{Project: p.Name, Source: pinned.Repository, Revision: pinned.Commit},
					read:   func() (string, []byte, error) { return from.fetch(ctx, p.Name, pinned, file) },
				})
			}
		}
		files, err := s.localFiles(p)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			inputs = append(inputs, input{
				origin: kinds.Origin{Project: p.Name, Source: filepath.Base(file)},
				read: func() (string, []byte, error) {
					content, err := stream.ReadFile(file, limit.SchemaFileBytes)
					return file, content, err
				},
			})
		}
	}
	return inputs, nil
}

// checkNames finds data sources that share a name, while each is still known by its file.
func checkNames(definitions []crd.Definition) error {
	builtIn, err := kinds.NewSet(builtin.Kinds(), nil)
	if err == nil {
		_, err = crd.Layer(builtIn, definitions)
	}
	return err
}

func kindsOf(d crd.Definition, from input, extra overlay) ([]*kinds.Kind, error) {
	var all []*kinds.Kind
	for _, version := range d.Versions {
		openAPI, err := version.Schema()
		if err != nil {
			return nil, err
		}
		info, root := version.Info, schema.FromOpenAPI(openAPI)
		info.Origin = from.origin
		if from.upstream() {
			keepFacts(&info, root)
		}
		if from.origin.Project != ownProject.Name {
			err = extra.addRules(d.ID, root)
		}
		if err = errors.Join(err, server.Compile(root, version.Path)); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", d.Source, d.Place, err)
		}
		all = append(all, kinds.FromShape(info, root))
	}
	return all, nil
}

// keepFacts strips what another project has worded: descriptions, messages and CEL.
func keepFacts(info *kinds.Info, root *schema.Shape) {
	info.Description = ""
	if info.Deprecated != "" {
		info.Deprecated = crd.DeprecationWarning(*info)
	}
	root.Walk("", func(shape *schema.Shape, _ string) bool {
		info.OmitsRules = info.OmitsRules || len(shape.Props.XValidations) > 0
		shape.Props.XValidations = nil
		if shape.Struct != nil {
			for _, field := range shape.Struct.Fields() {
				field.Description = ""
			}
		}
		return true
	})
}
