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
	bothAccept  = "accepted by both, and intact"
	bothRefuse  = "refused by both"
	onlyCEL     = "refused by upstream CEL alone, and by the provider once the CRD is supplied"
	conversion  = "exception: a value conversion or null makes it valid"
	skewedClass = "exception: "
)

type figures struct{ refusals, foreseen int }

func (f figures) foreseenShare() float64 { return float64(f.foreseen) / float64(f.refusals) }

// classify returns the class of a trial that passes, or else what is wrong.
func (t trial) classify() (class, problem string) {
	switch compiled, supplied := t.compiled, t.supplied; {
	case strings.Contains(compiled.messages+supplied.messages, kit.Canary):
		return "", "a value is in a message"
	case t.accepted && kit.ListedAsRefused(t.Manifest):
		return "", "the server accepts it, though kit/testdata/invalid.yaml says otherwise"
	case compiled.accepted && !compiled.intact || supplied.accepted && !supplied.intact:
		return "", "the YAML is not the input"
	case t.accepted && (compiled.converted || supplied.converted):
		return "", "the server refuses the YAML of an input that it accepts"
	case t.accepted && compiled.accepted && supplied.accepted:
		return bothAccept, ""
	case !t.accepted && !compiled.accepted && !supplied.accepted:
		return bothRefuse, ""
	case !t.accepted && compiled.converted && supplied.converted:
		return conversion, ""
	case !t.accepted && compiled.accepted && !supplied.accepted && supplied.onlyRules:
		return onlyCEL, ""
	case t.skew() != "":
		return skewedClass + t.skew(), ""
	default:
		return "", "the verdicts differ"
	}
}

// report fails on every trial that is in no class, and logs the counts.
func report(t *testing.T, trials []trial) (f figures) {
	t.Helper()
	if len(trials) == 0 {
		t.Fatal("nothing was judged")
	}
	counts := map[string]int{}
	for _, trial := range trials {
		class, problem := trial.classify()
		if problem != "" {
			t.Errorf("%s: %s\n  server: %v %.400s\n  compiled: %v %.400s\n  supplied: %v %.400s", trial.Place, problem,
				trial.accepted, trial.answer, trial.compiled.accepted, trial.compiled.messages, trial.supplied.accepted, trial.supplied.messages)
			class = "FAILED"
		}
		family := map[bool]string{true: "built-in", false: "custom"}[trial.builtIn] + map[bool]string{true: " mutants", false: " manifests"}[trial.mutant]
		counts[family+": "+class]++
		if !trial.accepted {
			f.refusals++
			if !trial.compiled.accepted {
				f.foreseen++
			}
		}
	}
	var table strings.Builder
	for _, line := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&table, "%6d  %s\n", counts[line], line)
	}
	t.Logf("%d inputs\n%sthe compiled kinds foresee %d of the server's %d refusals (%.1f%%)", len(trials), &table, f.foreseen, f.refusals, 100*f.foreseenShare())
	return f
}
