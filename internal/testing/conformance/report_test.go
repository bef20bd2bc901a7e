package conformance

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// The classes of trial that pass.
const (
	bothAccept = "accepted by both, and intact"
	bothRefuse = "refused by both"
	onlyCEL    = "refused by upstream CEL alone, and by the provider once the CRD is supplied"
	conversion = "exception: a value conversion or null makes it valid"
	failed     = "FAILED"
)

type figures struct{ refusals, foreseen int }

func (f figures) foreseenShare() float64 { return float64(f.foreseen) / float64(f.refusals) }

// classify returns the class of a trial that passes, or else what is wrong.
func (t trial) classify() (class, problem string) {
	switch accepted, compiled, supplied := t.server.accepted, t.compiled, t.supplied; {
	case strings.Contains(compiled.messages+supplied.messages, kit.Canary):
		return failed, "a value is in a message"
	case accepted && kit.ListedAsRefused(t.Manifest):
		return failed, "the server accepts it, though kit/testdata/invalid.yaml says otherwise"
	case compiled.accepted && !compiled.intact || supplied.accepted && !supplied.intact:
		return failed, "the YAML is not the input"
	case accepted && (compiled.converted || supplied.converted):
		return failed, "the server refuses the YAML of an input that it accepts"
	case accepted && compiled.accepted && supplied.accepted:
		return bothAccept, ""
	case !accepted && !compiled.accepted && !supplied.accepted:
		return bothRefuse, ""
	case !accepted && compiled.converted && supplied.converted:
		return conversion, ""
	case !accepted && compiled.accepted && !supplied.accepted && supplied.onlyRules:
		return onlyCEL, ""
	default:
		return failed, "the verdicts differ"
	}
}

// report fails on every trial that is in no class, and logs the counts.
func report(t *testing.T, trials []trial) (f figures) {
	t.Helper()
	counts := tally{}
	for _, trial := range trials {
		class, problem := trial.classify()
		if problem != "" {
			t.Errorf("%s: %s\n  server: %v %.400s\n  compiled: %v %.400s\n  supplied: %v %.400s", trial.Place, problem, trial.server.accepted,
				trial.server.reason, trial.compiled.accepted, trial.compiled.messages, trial.supplied.accepted, trial.supplied.messages)
		}
		counts[map[bool]string{true: "built-in ", false: "custom "}[isBuiltIn(trial.Manifest)]+trial.family+": "+class]++
		if !trial.server.accepted {
			f.refusals++
			if !trial.compiled.accepted {
				f.foreseen++
			}
		}
	}
	counts.log(t)
	t.Logf("%d of the server's %d refusals are foreseen (%.1f%%)", f.foreseen, f.refusals, 100*f.foreseenShare())
	return f
}

// tally counts inputs by their outcome.
type tally map[string]int

func (counts tally) log(t *testing.T) {
	t.Helper()
	var table strings.Builder
	var all int
	for _, line := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&table, "\n%6d  %s", counts[line], line)
		all += counts[line]
	}
	if all == 0 {
		t.Fatal("nothing was judged")
	}
	t.Logf("%d inputs%s", all, &table)
}
