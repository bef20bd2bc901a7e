package conformance

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testkit"
)

var whole = flag.Bool("whole", false, "judge the whole corpus, not a sample")

func TestConformance(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	server := testkit.StartAPIServer(t)

	var cases, upstreamCases []testkit.Manifest
	for _, c := range testkit.Cases() {
		if k := registry.Compiled().Lookup(c.ID()); k != nil && !k.BuiltIn {
			upstreamCases = append(upstreamCases, c.Manifest)
		} else if !c.ProviderOnly {
			cases = append(cases, c.Manifest)
		}
	}

	t.Run("own fixtures", func(t *testing.T) {
		server.InstallCRDs(t, []testkit.Manifest{{Place: "widget.yaml", Object: testkit.Object(testkit.WidgetCRD())}})
		kinds := testkit.WithCRD(testkit.WidgetCRD())
		o := oracle{server: server, compiled: kinds, supplied: kinds}
		builtIn := slices.DeleteFunc(testkit.Examples(), func(m testkit.Manifest) bool { return !testkit.Must(kinds.Find(m.ID())).BuiltIn })
		trials := slices.Concat(o.judgeWithMutants(builtIn, 4), o.judgeWithMutants(testkit.Widgets(), 100))
		report(t, slices.Concat(trials, o.judge(cases, false)))
		for _, m := range slices.Concat(builtIn, testkit.Widgets(), cases) {
			if lacks := server.Path(m) == ""; lacks != slices.Contains(newerThanTheServer, m.ID().Kind) {
				t.Errorf("%s: the server lacks %s: %v, which newerThanTheServer does not say", m.Place, m.ID().Kind, lacks)
			}
		}
		for _, trial := range trials {
			if !trial.mutant && !trial.accepted && trial.skew() == "" {
				t.Errorf("the server refuses the fixture %s: %s", trial.Place, trial.answer)
			}
		}
	})

	t.Run("corpus", func(t *testing.T) {
		manifests, invalid := testkit.Corpus(t, "*/manifests/*"), testkit.Corpus(t, "*/invalid/*")
		mutants := 4
		if !*whole {
			manifests, invalid, mutants = testkit.Sample("manifests", manifests, 80), testkit.Sample("invalid", invalid, 10), 2
		}
		server.InstallCRDs(t, testkit.DefinitionsOf(slices.Concat(manifests, invalid, upstreamCases), testkit.Corpus(t, "*/crds/*")))
		o := oracle{server: server, compiled: registry.Compiled(), supplied: testkit.Must(registry.Load(testkit.CorpusPaths(t, "*/crds"))).Kinds}
		trials := o.judgeWithMutants(manifests, mutants)
		figures := report(t, trials)
		if *whole && figures.foreseenShare() < 0.97 {
			t.Errorf("the compiled kinds foresee %.1f%% of the server's refusals, not 97%%", 100*figures.foreseenShare())
		}
		t.Run("invalid sets", func(t *testing.T) { report(t, o.judge(invalid, false)) })
		t.Run("cases", func(t *testing.T) { report(t, o.judge(upstreamCases, false)) })
		for _, cli := range testkit.CLIs {
			t.Run(cli, func(t *testing.T) { confirmThrough(t, cli, o.compiled, testkit.Sample(cli, trials, 200)) })
		}
	})
}

// confirmThrough requires that a real CLI gives the engine's verdicts, and its objects.
func confirmThrough(t *testing.T, cli string, kinds *kind.Set, trials []trial) {
	var all, valid []testkit.Manifest
	for _, trial := range trials {
		all = append(all, trial.Manifest)
		if trial.compiled.accepted {
			valid = append(valid, trial.Manifest)
		}
	}
	configuration, addresses := testkit.Blocks(t, kinds, all)
	w := testkit.NewWorkspace(t, cli, testkit.Build(t), map[string]string{"main.tf": testkit.Requirements + configuration})
	refused := map[string]bool{}
	for _, diagnostic := range w.Validate() {
		refused[diagnostic.Address] = refused[diagnostic.Address] || diagnostic.Severity == "error"
		if strings.Contains(diagnostic.Summary+diagnostic.Detail, testkit.Canary) {
			t.Errorf("%s: a value is in the diagnostic %q", diagnostic.Address, diagnostic.Detail)
		}
	}
	for i, trial := range trials {
		if refused[addresses[i]] == trial.compiled.accepted {
			t.Errorf("%s: the engine accepts: %v; %s refuses: %v", trial.Place, trial.compiled.accepted, cli, refused[addresses[i]])
		}
	}
	testkit.RoundTrip(t, cli, kinds, valid)
}
