package main

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/version"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
)

// generate returns every generated file. It depends on nothing but its
// arguments, so the kinds of the compiled catalog give the same files as the
// CRDs that they were generated from.
func generate(s *settings, custom []*kinds.Kind) (output, error) {
	projects := slices.Concat([]project{{Name: builtin.Origin.Project, Title: "Kubernetes"}}, s.Projects, []project{ownProject})
	rank := func(k *kinds.Kind) int {
		return slices.IndexFunc(projects, func(p project) bool { return p.Name == k.Origin.Project })
	}
	all := slices.Concat(builtin.Kinds(), custom)
	slices.SortFunc(all, func(a, b *kinds.Kind) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind),
			version.CompareKubeAwareVersionStrings(b.Version, a.Version))
	})
	set, err := kinds.NewSet(all, s.overlay.sensitiveKinds())
	if err != nil {
		return nil, err
	}

	files := output{}
	if err := emitGo(files, s, slices.DeleteFunc(slices.Clone(all), func(k *kinds.Kind) bool { return k.BuiltIn })); err != nil {
		return nil, err
	}
	examples, err := emitExamples(files, s, set, all)
	if err != nil {
		return nil, err
	}
	return files, emitDocs(files, projects, newInterner(), all, examples)
}
