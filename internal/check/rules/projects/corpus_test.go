package projects_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestTheProjectsOwnManifestsPass(t *testing.T) {
	for _, project := range []string{"azure-containers", "crossplane", "flux", "gateway-api", "kubevirt", "proxmoxve"} {
		for _, m := range kit.Valid(kit.Corpus(t, project+"/manifests/*")) {
			if result := (check.Options{Kinds: registry.Compiled()}).Object(m.Object); !result.Errors.Empty() {
				t.Errorf("%s: %v", m.Place, result.Errors.Err())
			}
		}
	}
}

func TestOnlyRulesThatRestateCELHoldWithProjectRulesOff(t *testing.T) {
	off := check.Options{Kinds: registry.Compiled(), Target: target.Target{SkipProjectRules: true}}
	for object, want := range map[string]bool{
		"{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a}, spec: {interval: 1m}}":                          false,
		"{apiVersion: vm.proxmoxve.upbound.io/v1alpha1, kind: Qemu, metadata: {name: a}, spec: {forProvider: {}}}":                       false,
		"{apiVersion: vm.proxmoxve.upbound.io/v1alpha1, kind: Qemu, metadata: {name: a}, spec: {forProvider: {targetNode: a}}}":          true,
		"{apiVersion: akash.network/v2beta2, kind: Manifest, metadata: {name: a}, spec: {group: {services: [{resources: {id: -0.5}}]}}}": true,
	} {
		if result := off.Object(kit.Object(object)); result.Errors.Empty() != want {
			t.Errorf("%s: got %v, want it accepted: %v", object, result.Errors.Err(), want)
		}
	}
}

func TestARuleInCELGivesWayToTheSuppliedCRD(t *testing.T) {
	supplied := suppliedOptions(t, "flux", "proxmoxve")
	for _, object := range []string{
		"{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a}, spec: {interval: 1m}}",
		"{apiVersion: vm.proxmoxve.upbound.io/v1alpha1, kind: Qemu, metadata: {name: a}, spec: {forProvider: {clone: a}}}",
		"{apiVersion: vm.proxmoxve.upbound.io/v1alpha1, kind: Qemu, metadata: {name: a}, spec: {forProvider: {clone: a, targetNode: a, vmid: 1}}}",
	} {
		if result := supplied.Object(kit.Object(object)); len(result.Errors.All()) != 1 {
			t.Errorf("%s: want one error, got %v", object, result.Errors.Err())
		}
	}
}

func suppliedOptions(t *testing.T, names ...string) check.Options {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	var folders []string
	for _, name := range names {
		folders = append(folders, kit.Shared(t, "corpus", name, "crds"))
	}
	return check.Options{Kinds: kit.Must(registry.Load(folders)).Kinds}
}

// Our rules for Flux stand for all of its CEL, and those for Gateway API for a part.
func TestRulesAgreeWithTheCELThatTheyRestate(t *testing.T) {
	compiled, supplied := check.Options{Kinds: registry.Compiled()}, suppliedOptions(t, "flux", "gateway-api")
	manifests := slices.Concat(kit.Corpus(t, "gateway-api/manifests/*"), kit.Corpus(t, "gateway-api/invalid/*"))
	for _, k := range supplied.Kinds.Served() {
		if k.Origin.Project != "" || projects.OnlyCEL().Lookup(k) == nil {
			continue
		}
		for seed := range uint64(40) {
			sampler := sample.Sampler{Random: rand.New(rand.NewPCG(seed, 0)), Optional: float64(seed%10) / 10}
			object := kit.Must(sampler.Arguments(k))
			object["apiVersion"], object["kind"] = k.APIVersion(), k.Kind
			manifests = append(manifests, kit.Manifest{Place: k.String(), Object: object})
		}
	}
	type tally struct{ objects, refused, missed int }
	tallies := map[bool]*tally{true: {}, false: {}}
	for _, m := range manifests {
		ours, theirs := compiled.Object(m.Object), supplied.Object(m.Object)
		flux := strings.HasSuffix(m.ID().Group, "fluxcd.io")
		count := tallies[flux]
		if count.objects++; !theirs.Errors.Empty() {
			count.refused++
		}
		switch {
		case ours.Errors.Empty() == theirs.Errors.Empty():
		case ours.Errors.Empty() && !flux:
			count.missed++
		default:
			t.Errorf("%s\nours: %v\nCEL: %v", value.JSON(m.Object), ours.Errors.Err(), theirs.Errors.Err())
		}
	}
	t.Logf("Flux: %+v; Gateway API: %+v", *tallies[true], *tallies[false])
}
