package release_test

import (
	"fmt"
	"reflect"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiserver/pkg/cel/environment"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/kubernetes/pkg/features"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

func server(t *testing.T, minor target.Release, gates map[string]bool) *release.Server {
	t.Helper()
	s, err := release.Of(target.Target{Release: minor, FeatureGates: gates})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// After a move to a new release of Kubernetes, this fails until make releases has run.
func TestTheNewestDefaultsAreThoseOfTheLinkedCode(t *testing.T) {
	linked, generated := map[string]bool{}, map[string]bool{}
	defaults := release.Defaults(0)
	for gate, spec := range utilfeature.DefaultMutableFeatureGate.GetAll() {
		if gate != "AllAlpha" && gate != "AllBeta" {
			linked[string(gate)] = spec.Default
		}
		if on, found := defaults[string(gate)]; found {
			generated[string(gate)] = on
		}
	}
	if diff := cmp.Diff(linked, generated); diff != "" || len(linked) == 0 {
		t.Errorf("%d gates are linked; run make releases:\n%s", len(linked), diff)
	}
}

func TestGatesThatAServerWouldNotStartWith(t *testing.T) {
	for _, c := range []struct {
		release target.Release
		gate    string
		on      bool
		want    string
	}{
		{31, "ImageVolumes", true, "is not a gate of Kubernetes 1.31; the nearest: ImageVolume"},
		{30, "ImageVolume", true, "is not a gate of Kubernetes 1.30; 1.31 is the first release that has it"},
		{0, "SidecarContainers", true, "is not a gate of Kubernetes 1.37; 1.36 is the last release that has it"},
		{33, "SidecarContainers", false, "is locked to true in Kubernetes 1.33"},
	} {
		key := "featureGates." + c.gate
		_, err := release.Of(target.Target{Release: c.release, FeatureGates: map[string]bool{c.gate: c.on}, Places: map[string]string{key: "target.yaml"}})
		if diff := cmp.Diff("target.yaml: "+key+": "+c.want, fmt.Sprint(err)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAGateIsOffBeforeItArrivesAndStaysAsItWasRemoved(t *testing.T) {
	var got []bool
	for minor := target.Oldest; minor <= target.Newest; minor++ {
		got = append(got, server(t, minor, nil).Enabled("RelaxedDNSSearchValidation"))
	}
	if diff := cmp.Diff([]bool{false, false, false, true, true, true, true, true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEachUseSeesItsOwnServer(t *testing.T) {
	var group sync.WaitGroup
	for s, want := range map[*release.Server]string{
		server(t, 31, nil): "false false 1.30",
		server(t, 31, map[string]bool{"ImageVolume": true, "VolumeAttributesClass": true}): "true true 1.30",
		server(t, 34, nil): "false true 1.33",
		release.Newest():   "true true 1.36",
	} {
		group.Go(func() {
			for range 500 {
				done := s.Use()
				got := fmt.Sprintln(utilfeature.DefaultFeatureGate.Enabled(features.ImageVolume),
					utilfeature.DefaultMutableFeatureGate.Enabled(features.VolumeAttributesClass), environment.DefaultCompatibilityVersion())
				done()
				if diff := cmp.Diff(want+"\n", got); diff != "" {
					t.Errorf("%s: %s", s, diff)
					return
				}
			}
		})
	}
	group.Wait()
}

func TestItemsOfAType(t *testing.T) {
	const name = "k8s.io/api/core/v1.Container"
	want := map[string]release.Item{
		"restartPolicy":      {Type: name, Name: "restartPolicy", Gate: "SidecarContainers"},
		"restartPolicyRules": {Type: name, Name: "restartPolicyRules", Since: 34},
	}
	if diff := cmp.Diff(want, release.Items(reflect.TypeFor[corev1.Container]())); diff != "" {
		t.Error(diff)
	}
}

func TestRemedies(t *testing.T) {
	needs := func(gates ...string) func(*release.Server) bool {
		return func(s *release.Server) bool {
			all := true
			for _, gate := range gates {
				all = s.Enabled(gate) && all
			}
			return all
		}
	}
	for want, takes := range map[string]func(*release.Server) bool{
		"": func(*release.Server) bool { return false },
		"1.35 is the first release that has it, and the target is 1.31":                                                            func(s *release.Server) bool { return s.Release >= 35 },
		"in Kubernetes 1.31 it needs the feature gate ImageVolume, and 1.35 is the first release that has it by default":           needs("ImageVolume", "SidecarContainers"),
		"the target is 1.31; 1.33 is the first release that has it, behind the feature gates ContainerStopSignals and ImageVolume": needs("ImageVolume", "ContainerStopSignals"),
	} {
		if diff := cmp.Diff(want, server(t, 31, nil).Remedy(takes)); diff != "" {
			t.Error(diff)
		}
	}
}
