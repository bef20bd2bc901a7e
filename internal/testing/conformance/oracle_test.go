package conformance

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// oracle asks the server, and the engine without and with the CRDs supplied.
type oracle struct {
	server             *kit.APIServer
	compiled, supplied check.Options
}

// trial is one input and the three verdicts on it.
type trial struct {
	kit.Manifest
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
	// onlyRules is set if every error is that of a CEL rule.
	onlyRules bool
	// intact is set if the YAML holds the input, apart from the design's conversions.
	intact bool
	// converted is set if the server's verdict on that YAML is not its verdict on the input.
	converted bool
}

func (o oracle) judgeWithMutants(manifests []kit.Manifest, count int) []trial {
	trials := o.judge(manifests, false)
	var mutants []kit.Manifest
	for _, trial := range trials {
		if trial.accepted {
			mutants = append(mutants, kit.Mutants(trial.Manifest, count)...)
		}
	}
	return append(trials, o.judge(mutants, true)...)
}

// judge passes over manifests of kinds that the server lacks.
func (o oracle) judge(manifests []kit.Manifest, mutants bool) []trial {
	manifests = slices.DeleteFunc(slices.Clone(manifests), func(m kit.Manifest) bool { return o.server.Path(m) == "" })
	return kit.Must(parallel.Map(manifests, func(m kit.Manifest) (t trial, err error) {
		t = trial{Manifest: m, mutant: mutants}
		if t.accepted, t.answer, err = o.create(m); err != nil {
			return t, err
		}
		k, err := o.compiled.Kinds.Find(m.ID())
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

// create is a strict dry run. A field that the server does not keep counts as a refusal.
func (o oracle) create(m kit.Manifest) (accepted bool, answer string, err error) {
	status, answer := o.server.Do(http.MethodPost, o.server.Path(m)+"?dryRun=All&fieldValidation=Strict", m.Object)
	if status == 0 || status == http.StatusTooManyRequests || status > http.StatusInternalServerError {
		return false, "", fmt.Errorf("%s: no verdict: %d %s", m.Place, status, answer)
	}
	if status == http.StatusCreated {
		lost := lostFields(m, kit.Object(answer))
		return len(lost) == 0, fmt.Sprint("it does not keep ", lost), nil
	}
	// Storage finds a conflict, or misses a Binding's pod, only after the checks have passed.
	if status == http.StatusConflict || status == http.StatusNotFound && m.ID().Kind == "Binding" {
		return true, "", nil
	}
	return false, value.String(kit.Object(answer), "message"), nil
}

func (o oracle) ask(options check.Options, t trial) (verdict, error) {
	result := options.Object(t.Object)
	v := verdict{accepted: result.Errors.Empty(), messages: fmt.Sprint(result.Errors.All(), result.Warnings.All())}
	if !v.accepted {
		v.onlyRules = !slices.ContainsFunc(result.Errors.All(), func(f fault.Fault) bool { return f.Summary != "Rule not met" })
		return v, nil
	}
	text, err := render.YAML(result.Object)
	if err != nil {
		return v, err
	}
	rendered := kit.Object(text)
	var converted bool
	if v.intact, converted = kit.SameObject(t.Object, rendered); converted {
		accepted, _, err := o.create(kit.Manifest{Place: t.Place, Object: rendered})
		v.converted = accepted != t.accepted
		return v, err
	}
	return v, nil
}
