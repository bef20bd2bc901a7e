package main

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/version"

	"github.com/kindform/terraform-provider-k8s/internal/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
)

// generate returns every generated file. It depends on nothing but its
// arguments, so the kinds of the compiled catalog give the same files as the
// CRDs that they were generated from.
func generate(s *settings, custom []*kind.Kind) (output, error) {
	projects := slices.Concat([]project{{Name: builtin.Origin.Project, Title: "Kubernetes"}}, s.Projects, []project{ownProject})
	rank := func(k *kind.Kind) int {
		return slices.IndexFunc(projects, func(p project) bool { return p.Name == k.Origin.Project })
	}
	kinds := slices.Concat(builtin.Kinds(), custom)
	slices.SortFunc(kinds, func(a, b *kind.Kind) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind),
			version.CompareKubeAwareVersionStrings(b.Version, a.Version))
	})
	set, err := kind.NewSet(kinds, s.overlay.sensitiveKinds())
	if err != nil {
		return nil, err
	}

	files := output{}
	structs := newInterner()
	if err := emitGo(files, s, structs, slices.DeleteFunc(slices.Clone(kinds), func(k *kind.Kind) bool { return k.BuiltIn })); err != nil {
		return nil, err
	}
	examples, err := emitExamples(files, s, set, kinds)
	if err != nil {
		return nil, err
	}
	return files, emitDocs(files, projects, structs, kinds, examples)
}
