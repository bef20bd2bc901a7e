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
func generate(s *settings, custom loaded) (output, error) {
	collected := s.Collection.projects(custom.kinds)
	projects := slices.Concat([]project{{Name: builtin.Origin.Project, Title: "Kubernetes"}}, s.Projects, collected, []project{ownProject})
	rank := map[string]int{}
	for i, p := range projects {
		rank[p.Name] = i
	}
	all := slices.Concat(builtin.Kinds(), custom.kinds)
	slices.SortFunc(all, func(a, b *kinds.Kind) int {
		return cmp.Or(cmp.Compare(rank[a.Origin.Project], rank[b.Origin.Project]), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind),
			version.CompareKubeAwareVersionStrings(b.Version, a.Version))
	})
	set, err := kinds.NewSet(all, s.overlay.sensitiveKinds())
	if err != nil {
		return nil, err
	}

	files := output{}
	emitNotice(files, s, collected)
	generated := slices.DeleteFunc(slices.Clone(all), func(k *kinds.Kind) bool { return k.BuiltIn })
	if err := emitGo(files, s, loaded{generated, custom.leftOut}); err != nil {
		return nil, err
	}
	examples, err := writeExamples(s, set, all)
	if err != nil {
		return nil, err
	}
	return files, emitDocs(files, projects, loaded{all, custom.leftOut}, examples)
}
