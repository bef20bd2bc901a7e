package kinds

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
)

// layer puts kinds above a set. Each is an apiVersion, a kind and then any plural and short names.
func layer(t *testing.T, below *Set, source string, lines ...string) *Set {
	t.Helper()
	var list []*Kind
	for _, line := range lines {
		words := strings.Fields(line)
		gvk := id(line)
		info := Info{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind, BuiltIn: source == "kubernetes", Origin: Origin{Source: source}}
		if len(words) > 2 {
			info.Plural, info.ShortNames = words[2], words[3:]
		}
		list = append(list, FromShape(info, nil))
	}
	set, err := below.With(list, nil)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func id(line string) runtimeschema.GroupVersionKind {
	words := strings.Fields(line)
	return runtimeschema.FromAPIVersionAndKind(words[0], words[1])
}

func sample(t *testing.T) *Set {
	set := layer(t, &Set{}, "kubernetes", "apps/v1 Deployment deployments deploy", "v1 Service services svc")
	set = layer(t, set, "catalog", "a.io/v1beta1 Service", "a.io/v1 Service", "a.io/v1 Cluster clusters", "b.io/v1 Cluster clusters",
		"b.io/v1 Route routes", "b.io/v1 Path paths route", "c.io/v1alpha1 Old")
	return layer(t, set, "own.yaml", "c.io/v2 Old")
}

func requireEqual[V any](t *testing.T, what string, want, got V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestAHigherLayerReplacesEveryVersion(t *testing.T) {
	set := sample(t)
	holdsOld := func(list []*Kind) bool {
		return slices.ContainsFunc(list, func(k *Kind) bool { return k.ID() == id("c.io/v1alpha1 Old") })
	}
	requireEqual(t, "offered and served", []bool{true, false}, []bool{holdsOld(set.Offered()), holdsOld(set.Served())})
	requireEqual(t, "the source", "own.yaml", set.Lookup(id("c.io/v2 Old")).Origin.Source)
}

func TestTwoKindsCannotShareADataSource(t *testing.T) {
	_, err := sample(t).With([]*Kind{FromShape(Info{Group: "b-io", Version: "v1", Kind: "Route"}, nil)}, nil)
	if !strings.Contains(fmt.Sprint(err), "k8s_b_io_route_v1_manifest, which is already b.io/v1 Route from catalog") {
		t.Errorf("got %v", err)
	}
}

func TestCalled(t *testing.T) {
	set := sample(t)
	for name, want := range map[string]string{
		"deploy": "[apps/v1 Deployment]", "Deployments": "[apps/v1 Deployment]", "clusters": "[a.io/v1 Cluster b.io/v1 Cluster]",
		"SERVICE": "[v1 Service a.io/v1 Service a.io/v1beta1 Service]", "route": "[b.io/v1 Route]", "old": "[c.io/v2 Old]", "": "[]",
	} {
		requireEqual(t, name, want, fmt.Sprint(set.Called(name)))
	}
}

func TestFindSaysWhatIsMissing(t *testing.T) {
	set := sample(t).Without(map[runtimeschema.GroupKind]string{{Group: "b.io", Kind: "Path"}: "is not installed"})
	for line, want := range map[string]string{
		"apps/v1 Deploymnet":       `no such kind: "Deploymnet" in "apps/v1"; the nearest: apps/v1 Deployment.`,
		"extensions/v1 Deployment": `no such kind: "Deployment" in "extensions/v1"; the nearest: apps/v1 Deployment.`,
		"x.io/v1 Rute":             `no such kind: "Rute" in "x.io/v1"; the nearest: b.io/v1 Route. HOW`,
		"bb.io/v1 Cluster":         `no such kind: "Cluster" in "bb.io/v1"; the nearest: b.io/v1 Cluster, a.io/v1 Cluster. HOW`,
		"a.io/v1 DockerCluster":    `no such kind: "DockerCluster" in "a.io/v1"; the nearest: a.io/v1 Cluster. HOW`,
		"a.io/v1 Gadget":           `no such kind: "Gadget" in "a.io/v1". HOW`,
		"b.io/v1 Paht":             `no such kind: "Paht" in "b.io/v1". HOW`,
		"b.io/v1 Path":             `Path.b.io is not installed`,
		"apps/v1beta1 Deployment":  `Deployment.apps, as kubernetes defines it, is not served in this version, "v1beta1"; it serves v1.`,
		"c.io/v1alpha1 Old": `Old.c.io, as own.yaml defines it, is not served in this version, "v1alpha1"; it serves v2. ` +
			`To use that version, supply a CRD that serves it. HOW`,
	} {
		_, err := set.Find(id(line))
		requireEqual(t, line, want, strings.Replace(fmt.Sprint(err), HowToSupply, "HOW", 1))
	}
}

// Ranking a name allocates, so the count shows how many kinds a search looks at.
func TestASearchIgnoresUnrelatedKinds(t *testing.T) {
	var unrelated []string
	for i := range 2000 {
		unrelated = append(unrelated, fmt.Sprintf("g%d.io/v1 Unrelated%d", i, i))
	}
	work := func(set *Set) float64 {
		return testing.AllocsPerRun(3, func() { set.Nearest(id("apps/v1 Deploymnet").GroupKind()) })
	}
	if few, many := work(sample(t)), work(layer(t, sample(t), "more", unrelated...)); many > 2*few {
		t.Errorf("%v allocations among 2,000 kinds, and %v among 10", many, few)
	}
}
