package conformance

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/engine"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/render"
	"github.com/kindform/terraform-provider-k8s/internal/testkit"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// oracle asks the server, and the engine without and with the CRDs supplied.
type oracle struct {
	server             *testkit.APIServer
	compiled, supplied *kind.Set
}

// trial is one input and the three verdicts on it.
type trial struct {
	testkit.Manifest
	mutant, builtIn bool
	// accepted and answer are the server's.
	accepted           bool
	answer             string
	compiled, supplied verdict
}

type verdict struct {
	accepted bool
	// messages holds the errors and the warnings.
	messages string
	// intact is set if the YAML holds the input, apart from the design's conversions.
	intact bool
	// converted is set if the server's verdict on that YAML is not its verdict on the input.
	converted bool
}

func (o oracle) judgeWithMutants(manifests []testkit.Manifest, count int) []trial {
	trials := o.judge(manifests, false)
	var mutants []testkit.Manifest
	for _, trial := range trials {
		if trial.accepted {
			mutants = append(mutants, testkit.Mutants(trial.Manifest, count)...)
		}
	}
	return append(trials, o.judge(mutants, true)...)
}

// judge passes over manifests of kinds that the server lacks.
func (o oracle) judge(manifests []testkit.Manifest, mutants bool) []trial {
	manifests = slices.DeleteFunc(slices.Clone(manifests), func(m testkit.Manifest) bool { return o.server.Path(m) == "" })
	return testkit.Must(parallel.Map(manifests, func(m testkit.Manifest) (t trial, err error) {
		t = trial{Manifest: m, mutant: mutants}
		if t.accepted, t.answer, err = o.create(m); err != nil {
			return t, err
		}
		k, err := o.compiled.Find(m.ID())
		if err != nil {
			return t, fmt.Errorf("%s: the server has %s: %w", m.Place, m.ID(), err)
		}
		t.builtIn = k.BuiltIn
		if t.compiled, err = o.ask(o.compiled, t); err != nil {
			return t, err
		}
		t.supplied, err = o.ask(o.supplied, t)
		return t, err
	}))
}

// create is a strict dry run.
func (o oracle) create(m testkit.Manifest) (accepted bool, answer string, err error) {
	status, answer := o.server.Do(http.MethodPost, o.server.Path(m)+"?dryRun=All&fieldValidation=Strict", m.Object)
	if status == 0 || status == http.StatusTooManyRequests || status > http.StatusInternalServerError {
		return false, "", fmt.Errorf("%s: no verdict: %d %s", m.Place, status, answer)
	}
	// Storage finds a conflict, or misses a Binding's pod, only after the checks have passed.
	if status == http.StatusCreated || status == http.StatusConflict || status == http.StatusNotFound && m.ID().Kind == "Binding" {
		return true, "", nil
	}
	return false, value.String(testkit.Object(answer), "message"), nil
}

func (o oracle) ask(kinds *kind.Set, t trial) (verdict, error) {
	outcome := engine.Object(kinds, t.Object)
	v := verdict{accepted: outcome.Errors.Empty(), messages: fmt.Sprint(outcome.Errors.All(), outcome.Warnings.All())}
	if !v.accepted {
		return v, nil
	}
	text, err := render.YAML(outcome.Object)
	if err != nil {
		return v, err
	}
	rendered := testkit.Object(text)
	var converted bool
	if v.intact, converted = testkit.SameObject(t.Object, rendered); converted {
		accepted, _, err := o.create(testkit.Manifest{Place: t.Place, Object: rendered})
		v.converted = accepted != t.accepted
		return v, err
	}
	return v, nil
}
