package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// TestBareServer compares with a server that has no admission, and no project behind its custom kinds.
func TestBareServer(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	server := startServer(t)
	release := releaseOf(t, server)
	bare := func(known *kinds.Set) *check.Options {
		return &check.Options{Kinds: known, Target: target.Target{Release: release, SkipProjectRules: true}}
	}
	ownCases, upstreamCases := cases()

	t.Run("own fixtures", func(t *testing.T) {
		server.InstallCRDs(t, widgetCRD())
		known := kit.WithCRD(kit.WidgetCRD())
		o := oracle{server: server, compiled: bare(known), supplied: bare(known)}
		fixtures := slices.Concat(o.judgeWithMutants(builtInExamples(), 4), o.judgeWithMutants(kit.Widgets(), 100))
		for _, trial := range fixtures {
			if trial.family == "manifests" && !trial.server.accepted && server.Path(trial.Manifest) != "" {
				t.Errorf("the server refuses the fixture %s: %s", trial.Place, trial.server.reason)
			}
		}
		byRelease := o.judge("release cases", releaseCases())
		requireExpectations(t, release, byRelease)
		trials := slices.Concat(fixtures, byRelease, o.judge("cases", ownCases), o.judge("fields", fieldProbes()))
		report(t, trials)
		t.Run("texts", func(t *testing.T) {
			compareTexts(t, o, slices.Concat(ownTexts(), textMutants(slices.Concat(builtInExamples(), kit.Widgets()), 8)))
		})
		t.Run("kubectl", func(t *testing.T) { confirmKubectl(t, server) })
		t.Run("real creates", func(t *testing.T) { compareCreates(t, o, some("own creates", acceptedAmong(trials), 150)) })
	})

	t.Run("corpus", func(t *testing.T) {
		manifests, invalid := some("manifests", kit.Corpus(t, "*/manifests/*"), 80), some("invalid", kit.Corpus(t, "*/invalid/*"), 10)
		server.InstallCRDs(t, kit.DefinitionsOf(slices.Concat(manifests, invalid, upstreamCases), kit.Corpus(t, "*/crds/*")))
		o := oracle{server: server, compiled: bare(registry.Compiled()), supplied: bare(kit.Must(registry.Load(kit.CorpusPaths(t, "*/crds"))).Kinds)}
		asWritten := o.judge("manifests", manifests)
		valid := acceptedAmong(asWritten)
		t.Run("verdicts", func(t *testing.T) {
			trials := o.withMutants(asWritten, mutantsEach())
			if figures := report(t, trials); *whole && figures.foreseenShare() < 0.97 {
				t.Errorf("the compiled kinds foresee %.1f%% of the server's refusals, not 97%%", 100*figures.foreseenShare())
			}
			served := slices.DeleteFunc(trials, func(t trial) bool { return server.Path(t.Manifest) == "" })
			for _, cli := range kit.CLIs {
				t.Run(cli, func(t *testing.T) { confirmThrough(t, cli, o.compiled, kit.Sample(cli, served, 200)) })
			}
		})
		t.Run("invalid sets", func(t *testing.T) { report(t, o.judge("manifests", invalid)) })
		t.Run("cases", func(t *testing.T) { report(t, o.judge("cases", upstreamCases)) })
		t.Run("texts", func(t *testing.T) {
			compareTexts(t, o, slices.Concat(some("texts", corpusTexts(t, server), 80), textMutants(valid, 2)))
		})
		t.Run("real creates", func(t *testing.T) { compareCreates(t, o, valid) })
	})
}

// confirmThrough requires that a real CLI gives the engine's verdicts, and its objects.
func confirmThrough(t *testing.T, cli string, options *check.Options, trials []trial) {
	var all, valid []kit.Manifest
	for _, trial := range trials {
		all = append(all, trial.Manifest)
		if trial.compiled.accepted {
			valid = append(valid, trial.Manifest)
		}
	}
	workspace := func(configuration string) *kit.Workspace {
		return kit.QuickWorkspace(t, cli, map[string]string{
			"main.tf":                 kit.Requirements + configuration,
			"k8s-schemas/target.yaml": withoutProjectRules + "kubernetesVersion: v" + options.Target.Release.String(),
		})
	}
	configuration, addresses := kit.Blocks(t, options.Kinds, all)
	refused := map[string]bool{}
	for _, diagnostic := range workspace(configuration).Validate() {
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
	configuration, addresses = kit.Blocks(t, options.Kinds, valid)
	kit.RequireRendered(t, workspace(configuration), *options, addresses, valid)
}
