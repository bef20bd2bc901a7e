package release

import (
	"fmt"
	"maps"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// permissive is the newest release with every gate on.
var permissive = sync.OnceValue(func() *Server {
	s := &Server{Release: target.Newest, changed: map[string]bool{}, asked: &sync.Map{}}
	for _, g := range gates {
		s.changed[g.name] = true
	}
	return s
})

// permissiveWithout has, for each gate, the permissive server with that one off.
var permissiveWithout parallel.Memo[string, *Server]

// Remedy says which release or feature gates would take something that the
// server does not, or returns "" if none would. takes repeats the check on
// another server; asking Kubernetes' code needs no list of what each gate guards.
func (s *Server) Remedy(takes func(*Server) bool) string {
	if !takes(permissive()) {
		return ""
	}
	needed := s.neededGates(takes)
	gated, byDefault := s.firstThat(takes, needed), s.firstThat(takes, nil)
	names := "the feature gate " + suggest.Join(needed, "and")
	if len(needed) > 1 {
		names = "the feature gates " + suggest.Join(needed, "and")
	}
	var remedy string
	switch gated {
	case 0:
		return ""
	case s.Release:
		remedy = fmt.Sprintf("in %s it needs %s", s, names)
	case byDefault:
		return fmt.Sprintf("%s is the first release that has it, and the target is %s", gated, s.Release)
	default:
		remedy = fmt.Sprintf("the target is %s; %s is the first release that has it, behind %s", s.Release, gated, names)
	}
	if byDefault > s.Release {
		remedy += fmt.Sprintf(", and %s is the first release that has it by default", byDefault)
	}
	return remedy
}

// neededGates returns the gates that are off in the server, and without which no server takes a thing.
func (s *Server) neededGates(takes func(*Server) bool) (needed []string) {
	for _, g := range gates {
		if _, asked := permissive().asked.Load(g.name); !asked || s.Enabled(g.name) {
			continue
		}
		without := permissiveWithout.Get(g.name, func() *Server {
			changed := maps.Clone(permissive().changed)
			changed[g.name] = false
			return &Server{Release: target.Newest, changed: changed}
		})
		if !takes(without) {
			needed = append(needed, g.name)
		}
	}
	return needed
}

// firstThat returns the first release from the server's on that takes a thing once some gates are on, or zero.
func (s *Server) firstThat(takes func(*Server) bool, enabled []string) target.Release {
	for release := s.Release; release <= target.Newest; release++ {
		changed := map[string]bool{}
		for _, name := range enabled {
			if statesOf(name).in(release) == off {
				changed[name] = true
			}
		}
		if takes(serverOf(release, changed)) {
			return release
		}
	}
	return 0
}
