package main

import (
	"regexp"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// history is what differs between the releases, under the names that the newest one uses.
type history struct {
	snapshots []*snapshot
	// arrivals has the first release of each kind, field and enum value that the oldest release lacks.
	arrivals map[item]target.Release
	// retired has the gate of each field whose gate the newest release has removed.
	retired map[item]string
}

// item is a kind, or with a name a field or a value of a type.
type item struct{ goType, name string }

// compare takes the snapshots from the oldest to the newest.
func compare(snapshots []*snapshot) history {
	h := history{snapshots, map[item]target.Release{}, map[item]string{}}
	newest := snapshots[len(snapshots)-1]
	var kinds []string
	for name, t := range newest.types {
		if t.isKind {
			kinds = append(kinds, name)
		}
	}
	for _, older := range snapshots[:len(snapshots)-1] {
		c := comparison{h, older, newest, map[[2]string]bool{}}
		for _, name := range kinds {
			if older.typeNamed(name).isKind {
				c.types(name, name)
			} else {
				c.lacks(item{goType: name})
			}
		}
	}
	return h
}

// comparison follows JSON names through two releases at once, so that a renamed Go type is no change.
type comparison struct {
	history
	older, newest *snapshot
	seen          map[[2]string]bool
}

func (c comparison) lacks(i item) { c.arrivals[i] = c.older.release + 1 }

// gateMention matches a gate in a +featureGate marker, or in a sentence that says that the field needs it.
var gateMention = regexp.MustCompile("\\+featureGate=(\\w+)|(?:[Ee]nable|[Rr]equires|used\\s+when)(?:\\s+the)?\\s+`?(\\w+)`?\\s+feature")

func (c comparison) types(then, now string) {
	if c.seen[[2]string{then, now}] {
		return
	}
	c.seen[[2]string{then, now}] = true
	if before := c.older.typeNamed(then); c.newest.typeNamed(now).enum && len(before.values) > 0 {
		for value := range c.newest.typeNamed(now).values {
			if !before.values[value] {
				c.lacks(item{now, value})
			}
		}
	}
	earlier := c.older.membersOf(then)
	for name, m := range c.newest.membersOf(now) {
		counterpart, found := earlier[name]
		if !found {
			c.lacks(item{now, name})
			continue
		}
		// No required field is behind a gate, though one of its values may be.
		optional := strings.Contains(counterpart.doc, "+optional")
		for _, match := range gateMention.FindAllStringSubmatch(counterpart.doc, -1) {
			gate := match[1] + match[2]
			state, existed := c.older.gates[gate]
			if _, remains := c.newest.gates[gate]; optional && existed && !state.locked && !remains {
				c.retired[item{now, name}] = gate
			}
		}
		c.types(counterpart.element, m.element)
	}
}
