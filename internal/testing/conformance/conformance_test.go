package conformance

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var whole = flag.Bool("whole", false, "judge the whole corpus, not a sample")

// bare returns the options for the server with no admission and no project behind its kinds.
func bare(known *kinds.Set) check.Options {
	return check.Options{Kinds: known, Target: target.Target{Release: 34, SkipProjectRules: true}}
}

func TestConformance(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	server := kit.StartAPIServer(t)

	var cases, upstreamCases []kit.Manifest
	for _, c := range kit.Cases() {
		if k := registry.Compiled().Lookup(c.ID()); k != nil && !k.BuiltIn {
			upstreamCases = append(upstreamCases, c.Manifest)
		} else if !c.ProviderOnly {
			cases = append(cases, c.Manifest)
		}
	}

	t.Run("own fixtures", func(t *testing.T) {
		server.InstallCRDs(t, []kit.Manifest{{Place: "widget.yaml", Object: kit.Object(kit.WidgetCRD())}})
		known := kit.WithCRD(kit.WidgetCRD())
		o := oracle{server: server, compiled: bare(known), supplied: bare(known)}
		builtIn := slices.DeleteFunc(kit.Examples(), func(m kit.Manifest) bool { return !kit.Must(known.Find(m.ID())).BuiltIn })
		trials := slices.Concat(o.judgeWithMutants(builtIn, 4), o.judgeWithMutants(kit.Widgets(), 100))
		report(t, slices.Concat(trials, o.judge(cases, false)))
		for _, m := range slices.Concat(builtIn, kit.Widgets(), cases) {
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
		manifests, invalid := kit.Corpus(t, "*/manifests/*"), kit.Corpus(t, "*/invalid/*")
		mutants := 4
		if !*whole {
			manifests, invalid, mutants = kit.Sample("manifests", manifests, 80), kit.Sample("invalid", invalid, 10), 2
		}
		server.InstallCRDs(t, kit.DefinitionsOf(slices.Concat(manifests, invalid, upstreamCases), kit.Corpus(t, "*/crds/*")))
		o := oracle{server: server, compiled: bare(registry.Compiled()), supplied: bare(kit.Must(registry.Load(kit.CorpusPaths(t, "*/crds"))).Kinds)}
		trials := o.judgeWithMutants(manifests, mutants)
		figures := report(t, trials)
		if *whole && figures.foreseenShare() < 0.97 {
			t.Errorf("the compiled kinds foresee %.1f%% of the server's refusals, not 97%%", 100*figures.foreseenShare())
		}
		t.Run("invalid sets", func(t *testing.T) { report(t, o.judge(invalid, false)) })
		t.Run("cases", func(t *testing.T) { report(t, o.judge(upstreamCases, false)) })
		for _, cli := range kit.CLIs {
			t.Run(cli, func(t *testing.T) { confirmThrough(t, cli, o.compiled.Kinds, kit.Sample(cli, trials, 200)) })
		}
	})
}

// confirmThrough requires that a real CLI gives the engine's verdicts, and its objects.
func confirmThrough(t *testing.T, cli string, known *kinds.Set, trials []trial) {
	var all, valid []kit.Manifest
	for _, trial := range trials {
		all = append(all, trial.Manifest)
		if trial.compiled.accepted {
			valid = append(valid, trial.Manifest)
		}
	}
	configuration, addresses := kit.Blocks(t, known, all)
	w := kit.NewWorkspace(t, cli, kit.Build(t), map[string]string{
		"main.tf":                 kit.Requirements + configuration,
		"k8s-schemas/target.yaml": `{apiVersion: kindform.local/v1, kind: Target, kubernetesVersion: "1.34", projectRules: false}`,
	})
	refused := map[string]bool{}
	for _, diagnostic := range w.Validate() {
		refused[diagnostic.Address] = refused[diagnostic.Address] || diagnostic.Severity == "error"
		if strings.Contains(diagnostic.Summary+diagnostic.Detail, kit.Canary) {
			t.Errorf("%s: a value is in the diagnostic %q", diagnostic.Address, diagnostic.Detail)
		}
	}
	for i, trial := range trials {
		if refused[addresses[i]] == trial.compiled.accepted {
			t.Errorf("%s: the engine accepts: %v; %s refuses: %v", trial.Place, trial.compiled.accepted, cli, refused[addresses[i]])
		}
	}
	kit.RoundTrip(t, cli, known, valid)
}
