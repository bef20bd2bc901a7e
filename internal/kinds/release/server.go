// Package release makes the linked Kubernetes, which is the newest, answer as an
// API server of the user's release with the user's feature gates would.
//
// history.go is generated from the modules of each release: the state of every
// gate, and when each kind, field and enum value arrived. A [Server] reads it for
// one target. Kubernetes' code takes its gates and its CEL environment from
// globals, so it has to run between [Server.Use] and the end of that use.
package release

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Server is an API server: a release and the state of its feature gates.
type Server struct {
	// Release is never zero.
	Release target.Release
	// changed holds the gates that are not left to the release.
	changed map[string]bool
	// asked gathers the gates that code has read, if it is set.
	asked *sync.Map
}

var servers parallel.Memo[string, *Server]

// serverOf returns the same server for the same arguments, so that servers can be compared and used as keys.
func serverOf(release target.Release, changed map[string]bool) *Server {
	return servers.Get(fmt.Sprint(release.Minor(), changed), func() *Server {
		return &Server{Release: target.Release(release.Minor()), changed: maps.Clone(changed)}
	})
}

// Newest returns the server of a target that says nothing of its release or its gates.
var Newest = sync.OnceValue(func() *Server { return serverOf(target.Newest, nil) })

// Of returns the server of a target, or an error for each gate that it would not start with.
func Of(t target.Target) (*Server, error) {
	if t.Release == 0 && len(t.FeatureGates) == 0 {
		return Newest(), nil
	}
	s := serverOf(t.Release, t.FeatureGates)
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(t.FeatureGates)) {
		if err := checkGate(name, t.FeatureGates[name], s.Release); err != nil {
			key := "featureGates." + name
			errs = append(errs, fmt.Errorf("%s: %s: %w", t.Places[key], key, err))
		}
	}
	return s, errors.Join(errs...)
}

// With returns the server with one gate set.
func (s *Server) With(gate string, on bool) *Server {
	changed := map[string]bool{}
	maps.Copy(changed, s.changed)
	changed[gate] = on
	return serverOf(s.Release, changed)
}

func (s *Server) String() string { return "Kubernetes " + s.Release.String() }

// Enabled reports whether a feature gate is on.
func (s *Server) Enabled(gate string) bool {
	if s.asked != nil {
		s.asked.Store(gate, true)
	}
	if on, found := s.changed[gate]; found {
		return on
	}
	return statesOf(gate).enabledIn(s.Release)
}
