package main

import (
	"errors"
	"fmt"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/facts"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// loaded is what the CRDs give, and all that [generate] needs of them.
type loaded struct {
	kinds   []*kinds.Kind
	leftOut []facts.LeftOut
}

// load reads every source of kinds. The user's own CRDs replace every version of
// their kinds, and a directly pinned version wins over the collection's.
func load(s *settings, from mirror, ownPaths []string) (loaded, error) {
	var keeper factKeeper
	own, ownErr := ownCandidates(s, ownPaths)
	local, localErr := localCandidates(s, s.Projects...)
	direct, directErr := directCandidates(s, from, &keeper)
	if err := errors.Join(ownErr, localErr, directErr); err != nil {
		return loaded{}, err
	}
	collected, err := collectedCandidates(s.Collection, from, &keeper)
	if err != nil {
		return loaded{}, err
	}
	direct = slices.Concat(local, direct, kustomizeCandidates(s))
	retireOlder(collected, direct)

	c := chooser{byName: map[string]candidate{}}
	for _, k := range builtin.Kinds() {
		c.byName[k.Name] = candidate{Info: k.Info}
	}
	var errs []error
	for _, next := range slices.Concat(direct, collected) {
		if !slices.ContainsFunc(own, func(o candidate) bool { return o.ID().GroupKind() == next.ID().GroupKind() }) {
			errs = append(errs, c.offer(next))
		}
	}
	for _, next := range own {
		errs = append(errs, c.offer(next))
	}
	return c.loaded, errors.Join(errs...)
}

// retireOlder marks the collection's versions that a directly pinned project has moved on from.
func retireOlder(collected, direct []candidate) {
	served := map[runtimeschema.GroupKind][]string{}
	for _, c := range direct {
		if id := c.ID().GroupKind(); !c.Retired {
			served[id] = append(served[id], c.Version)
		}
	}
	for i := range collected {
		c := &collected[i]
		c.Retired = c.Retired || slices.ContainsFunc(served[c.ID().GroupKind()], func(current string) bool {
			return version.CompareKubeAwareVersionStrings(current, c.Version) > 0
		})
	}
}

// chooser gives each data source to the first usable candidate that asks for it.
type chooser struct {
	loaded
	byName map[string]candidate
}

// offer fails where the catalog's author can mend the conflict, and otherwise notes why a candidate is left out.
func (c *chooser) offer(next candidate) error {
	name := schema.DataSourceName(next.ID())
	first, taken := c.byName[name]
	reason := ""
	switch {
	case taken && first.ID() == next.ID() && !first.BuiltIn && (next.Origin.Collected() || first.root == next.root):
		return nil
	case taken && !next.Origin.Collected():
		return fmt.Errorf("%s: spec.names.kind: %s would be the data source %s, which is already %s from %s", next.file, next.Info, name, first.Info, first.Origin)
	case taken:
		reason = "its data source would have the name of that of " + first.String()
	case next.root == nil:
		reason = next.reason()
	}
	if reason != "" {
		c.leftOut = append(c.leftOut, facts.LeftOut{Project: next.Origin.Project, Kind: next.String(), Name: name, Reason: reason})
		return nil
	}
	if next.Retired {
		next.Deprecated = next.String() + " is not served by recent releases of its project; check that your cluster still serves it"
	}
	c.byName[name], c.kinds = next, append(c.kinds, kinds.FromShape(next.Info, next.root))
	c.leftOut = slices.DeleteFunc(c.leftOut, func(l facts.LeftOut) bool { return l.Kind == next.String() })
	return nil
}
