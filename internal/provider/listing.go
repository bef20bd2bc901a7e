package provider

import (
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/used"
)

// listedForPlan returns the kinds whose schemas a plan needs: those that the module names.
//
// The CLI parses every schema that it is given, which for thousands of kinds is a third of
// a small plan. A plan needs none for a block that is only in the state. Other commands,
// such as show and the apply of a saved plan, do, so they get all kinds.
func listedForPlan(known *kinds.Set) []*kinds.Kind {
	names, complete := used.DataSources(".")
	listed := make([]*kinds.Kind, 0, len(names))
	for name := range names {
		k := known.Named(name)
		// For a mistyped name, the CLI suggests the nearest that it has been given.
		listed, complete = append(listed, k), complete && k != nil
	}
	if !complete {
		return known.Offered()
	}
	return listed
}
