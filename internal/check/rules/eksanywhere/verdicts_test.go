package eksanywhere_test

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// laterSteps names, for our errors on configs that pass EKS Anywhere's first checks, the function of its source that refuses them next.
var laterSteps = map[string]*regexp.Regexp{
	"dependencies.Factory.WithProvider":              regexp.MustCompile(`^spec\.datacenterRef(\.kind)?: `),
	"cluster.GetVersionsBundle":                      regexp.MustCompile(`^spec\.kubernetesVersion: is required`),
	"tinkerbell.AssertUpgradeRolloutStrategyValid":   regexp.MustCompile(`upgradeRolloutStrategy\.type: must be the same as`),
	"tinkerbell.AssertAutoScalerDisabledForInPlace":  regexp.MustCompile(`autoscalingConfiguration: must be left out`),
	"tinkerbell.AssertOSImageURL":                    regexp.MustCompile(`^spec\.osImageURL: must hold`),
	"nutanix.checkImageNameMatchesKubernetesVersion": regexp.MustCompile(`^spec\.image\.name: must hold`),
}

// needsSecondObject matches our errors that no object draws by itself.
var needsSecondObject = regexp.MustCompile(`: names no \w+ of this bundle|^metadata\.namespace: `)

type verdict struct {
	Base    string
	Patch   jsonpatch.Patch
	Refused string
}

// errorsOf returns the errors of a config's objects on their own, and those of the bundle.
func (v verdict) errorsOf(t *testing.T, options check.Options, base json.RawMessage) (alone, bundled []fault.Fault) {
	for _, operation := range v.Patch {
		// In these patches, replace also sets a value that is not there.
		patched, err := jsonpatch.Patch{operation}.Apply(base)
		if err != nil && operation.Kind() == "replace" {
			operation["op"] = new(json.RawMessage(`"add"`))
			patched, err = jsonpatch.Patch{operation}.Apply(base)
		}
		kit.Check(t, err)
		base = patched
	}
	var objects []any
	kit.Check(t, utiljson.Unmarshal(base, &objects))
	results := make([]check.Result, len(objects))
	for i, object := range objects {
		results[i] = options.Object(object.(map[string]any))
		alone = append(alone, results[i].Errors.All()...)
	}
	options.Bundle(results)
	for _, result := range results {
		bundled = append(bundled, result.Errors.All()...)
	}
	return alone, bundled
}

func laterStep(f fault.Fault) string {
	for step, pattern := range laterSteps {
		if pattern.MatchString(f.String()) {
			return step
		}
	}
	return ""
}

// TestVerdicts compares with the verdicts of EKS Anywhere's own code. Run it with -v for the figures.
func TestVerdicts(t *testing.T) {
	t.Run("compiled", func(t *testing.T) { compare(t, check.Options{Kinds: registry.Compiled()}) })
	t.Run("supplied", func(t *testing.T) {
		var crds []string
		for _, path := range kit.CorpusPaths(t, "eks-anywhere/crds/*") {
			crds = append(crds, string(kit.Must(os.ReadFile(path))))
		}
		compare(t, check.Options{Kinds: kit.WithCRD(strings.Join(crds, "\n---\n"))})
	})
}

func compare(t *testing.T, options check.Options) {
	var file struct {
		Bases map[string]json.RawMessage
		Cases []verdict
	}
	kit.Check(t, json.Unmarshal(kit.Must(os.ReadFile(kit.Shared(t, "verdicts", "eks-anywhere.json"))), &file))
	var refusals, caught, caughtAlone, accepted int
	refusedLater := map[string]int{}
	for _, v := range file.Cases {
		alone, bundled := v.errorsOf(t, options, file.Bases[v.Base])
		name := v.Base + " " + string(kit.Must(json.Marshal(v.Patch)))
		if slices.ContainsFunc(bundled, func(f fault.Fault) bool { return f.Summary == check.PanicSummary }) {
			t.Errorf("%s: %v", name, bundled)
		}
		if v.Refused == "" {
			accepted++
			if i := slices.IndexFunc(bundled, func(f fault.Fault) bool { return laterStep(f) == "" }); i >= 0 {
				t.Errorf("%s: EKS Anywhere accepts it, and we say %s", name, bundled[i])
			} else if len(bundled) > 0 {
				refusedLater[laterStep(bundled[0])]++
			}
			continue
		}
		refusals++
		switch {
		case len(bundled) == 0:
			t.Errorf("%s: we accept it, and EKS Anywhere says %s", name, v.Refused)
			continue
		case len(alone) > 0:
			caughtAlone++
		case !needsSecondObject.MatchString(bundled[0].String()):
			t.Errorf("%s: only the bundle says %s, and EKS Anywhere says %s", name, bundled[0], v.Refused)
		}
		caught++
	}
	if refusals == 0 || accepted == 0 {
		t.Fatalf("the file has %d refusals and %d accepted cases", refusals, accepted)
	}
	t.Logf("of %d refusals, a bundle catches %d and single objects %d", refusals, caught, caughtAlone)
	t.Logf("of %d accepted cases, these are refused, by the later step that refuses them too: %v", accepted, refusedLater)
}
