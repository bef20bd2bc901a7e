package folder

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// includer is a kustomization that has a file or a folder among its resources.
type includer struct {
	// folder is the path under which its own includers are listed, if it has any.
	folder string
	byFlux bool
	overlay
}

// stack returns the different overlays that each included path gets, through all the kustomizations above it.
// It stops at one more than the limit.
func stack(includers map[string][]includer) map[string][]overlay {
	found := map[string][]overlay{}
	var of func(path string) []overlay
	of = func(path string) []overlay {
		if found[path] != nil {
			return found[path]
		}
		found[path] = asWritten // which also ends a cycle
		if only := includers[path]; len(only) == 1 && only[0].isEmpty() {
			found[path] = of(only[0].folder) // shared, since a folder may hold many files
			return found[path]
		}
		var all []overlay
		seen := map[string]bool{}
		for _, k := range includers[path] {
			for _, outer := range of(k.folder) {
				stacked := k.under(outer)
				if key := fmt.Sprint(stacked); !seen[key] && len(all) <= limit.Overlays {
					all, seen[key] = append(all, stacked), true
				}
			}
		}
		if all != nil {
			found[path] = all
		}
		return found[path]
	}
	for _, path := range slices.Sorted(maps.Keys(includers)) {
		of(path)
	}
	return found
}

func (s *surveyed) overlaysOf(in input) []overlay {
	var overlays []overlay
	switch s.roleOf(in) {
	case manifest:
		overlays = s.overlays[in.path]
	case kustomization:
		overlays = s.overlays[filepath.Dir(in.path)]
	}
	if overlays == nil {
		return asWritten
	}
	return overlays
}
