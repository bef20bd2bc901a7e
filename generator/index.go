package main

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/facts"
)

// indexOfKinds lists the kinds by project, with a row for each kind and a link for each version.
func indexOfKinds(projects []project, byProject map[string][]*kinds.Kind, count int, leftOut []facts.LeftOut) *page {
	p := newPage(path.Join(guidesFolder, indexPage), "", "Kinds by project", "Every compiled-in data source, by project.")
	p.printf("There are %d data sources. `terraform-provider-k8s kinds WORD` searches them. For any other kind, [supply its CRD](own-crds.md).\n\n", count)
	p.printf("The projects with a plain name are pinned at a release of their own. Those named `owner/repository` come from a collection of CRDs, " +
		"in which the versions of a kind may be of different ages.\n")
	for _, owner := range projects {
		all := byProject[owner.Name]
		if len(all) > 0 {
			p.printf("\n## %s\n\n| Kind | Group | Versions |\n|---|---|---|\n", escape(owner.Title))
		}
		for len(all) > 0 {
			first := all[0]
			var links []string
			for ; len(all) > 0 && groupKindOf(all[0]) == groupKindOf(first); all = all[1:] {
				links = append(links, fmt.Sprintf("[%s](../data-sources/%s)", all[0].Version, pageName(all[0])))
			}
			p.printf("| %s | %s | %s |\n", first.Kind, first.Group, strings.Join(links, ", "))
		}
	}
	if len(leftOut) > 0 {
		p.printf("\n## Left out\n\nThese versions are in the projects' files and have no data source.\n\n| Kind | Project | Why |\n|---|---|---|\n")
	}
	for _, l := range slices.SortedFunc(slices.Values(leftOut), func(a, b facts.LeftOut) int { return strings.Compare(a.Kind, b.Kind) }) {
		p.printf("| %s | %s | %s |\n", l.Kind, escape(l.Project), escape(l.Reason))
	}
	return p
}
