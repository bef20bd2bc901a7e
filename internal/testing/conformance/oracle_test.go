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
	server *kit.APIServer
	// compiled is nil for a pinned cluster, whose CRDs are always supplied.
	compiled, supplied *check.Options
}

// trial is one input and the three verdicts on it.
type trial struct {
	kit.Manifest
	// family names the sort of input: manifests, mutants and so on.
	family             string
	server             answer
	compiled, supplied verdict
}

// answer is the server's.
type answer struct {
	accepted bool
	// reason is set for a refusal, and object where the server has sent one back.
	reason string
	object map[string]any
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
	return o.withMutants(o.judge("manifests", manifests), count)
}

func (o oracle) withMutants(trials []trial, count int) []trial {
	var mutants []kit.Manifest
	for _, m := range acceptedAmong(trials) {
		mutants = append(mutants, kit.Mutants(m, count)...)
	}
	return slices.Concat(trials, o.judge("mutants", mutants))
}

func acceptedAmong(trials []trial) (manifests []kit.Manifest) {
	for _, trial := range trials {
		if trial.server.accepted {
			manifests = append(manifests, trial.Manifest)
		}
	}
	return manifests
}

func isBuiltIn(m kit.Manifest) bool { return clientTypes.Recognizes(m.ID()) }

// judge passes over custom resources whose CRD the server lacks, unless the engine has been told which those are.
func (o oracle) judge(family string, manifests []kit.Manifest) []trial {
	manifests = slices.DeleteFunc(slices.Clone(manifests), func(m kit.Manifest) bool {
		return o.compiled != nil && !isBuiltIn(m) && o.server.Path(m) == ""
	})
	return kit.Must(parallel.Map(manifests, func(m kit.Manifest) (t trial, err error) {
		t = trial{Manifest: m, family: family}
		if t.server, err = o.dryRun(m); err != nil {
			return t, err
		}
		t.server.object = nil // there are many trials
		t.supplied, err = o.ask(o.supplied, t)
		if t.compiled = t.supplied; err == nil && o.compiled != nil && !isBuiltIn(m) {
			t.compiled, err = o.ask(o.compiled, t)
		}
		return t, err
	}))
}

// dryRun is a strict create. It counts as refused if the server would not keep a field, or never start the object's pods.
func (o oracle) dryRun(m kit.Manifest) (answer, error) {
	path := o.server.Path(m)
	if path == "" {
		return answer{reason: "it does not serve the kind"}, nil
	}
	status, body, warnings := o.server.Send(http.MethodPost, path+"?dryRun=All&fieldValidation=Strict", m.Object)
	switch {
	case status == 0 || status == http.StatusTooManyRequests || status > http.StatusInternalServerError:
		return answer{}, fmt.Errorf("%s: no verdict: %d %s", m.Place, status, body)
	case status == http.StatusConflict, status == http.StatusNotFound && m.ID().Kind == "Binding":
		// Storage finds a conflict, or misses a Binding's pod, only after the checks have passed.
		return answer{accepted: true}, nil
	case status != http.StatusCreated:
		return answer{reason: value.String(kit.Object(body), "message")}, nil
	}
	object := kit.Object(body)
	if lost := lostFields(m, object); len(lost) > 0 {
		return answer{reason: fmt.Sprint("it does not keep ", lost)}, nil
	}
	if violation := enforcedViolation(m, warnings); violation != "" {
		return answer{reason: violation}, nil
	}
	return answer{accepted: true, object: object}, nil
}

func (o oracle) ask(options *check.Options, t trial) (verdict, error) {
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
		again, err := o.dryRun(kit.Manifest{Place: t.Place, Object: rendered})
		v.converted = again.accepted != t.server.accepted
		return v, err
	}
	return v, nil
}
