package release

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// state is that of a feature gate in one release.
type state uint8

const (
	absent state = iota
	off
	on
	lockedOff
	lockedOn
)

func (s state) isOn() bool     { return s == on || s == lockedOn }
func (s state) isLocked() bool { return s == lockedOff || s == lockedOn }

// states runs from the oldest release to the newest.
type states [target.Newest - target.Oldest + 1]state

type gate struct {
	name   string
	states states
}

// statesOf gives a name that no release has as absent from all.
func statesOf(name string) states {
	if i, found := slices.BinarySearchFunc(gates, name, func(g gate, name string) int { return strings.Compare(g.name, name) }); found {
		return gates[i].states
	}
	return states{}
}

func (s states) in(release target.Release) state { return s[release-target.Oldest] }

// enabledIn takes a gate as off before it arrives, and as it last was after its removal.
func (s states) enabledIn(release target.Release) bool {
	for ; release >= target.Oldest; release-- {
		if s.in(release) != absent {
			return s.in(release).isOn()
		}
	}
	return false
}

// Defaults returns the feature gates that a release has, and whether each is on by default.
func Defaults(release target.Release) map[string]bool {
	defaults := map[string]bool{}
	for _, g := range gates {
		if state := g.states.in(target.Release(release.Minor())); state != absent {
			defaults[g.name] = state.isOn()
		}
	}
	return defaults
}

// checkGate refuses a setting with which an API server of the release would not start.
func checkGate(name string, enabled bool, release target.Release) error {
	history := statesOf(name)
	var having []target.Release
	for r := target.Oldest; r <= target.Newest; r++ {
		if history.in(r) != absent {
			having = append(having, r)
		}
	}
	switch state := history.in(release); {
	case state.isLocked() && state.isOn() != enabled:
		return fmt.Errorf("is locked to %t in Kubernetes %s", state.isOn(), release)
	case state != absent:
		return nil
	case len(having) == 0:
		return fmt.Errorf("is not a gate of Kubernetes %s; the nearest: %s", release, strings.Join(nearestGates(name, release), ", "))
	case release < having[0]:
		return fmt.Errorf("is not a gate of Kubernetes %s; %s is the first release that has it", release, having[0])
	default:
		return fmt.Errorf("is not a gate of Kubernetes %s; %s is the last release that has it", release, having[len(having)-1])
	}
}

func nearestGates(name string, release target.Release) []string {
	const shown = 3
	nearest, _ := suggest.Nearest(name, slices.Sorted(maps.Keys(Defaults(release))), shown)
	return nearest
}
