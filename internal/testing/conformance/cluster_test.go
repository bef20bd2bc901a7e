package conformance

import (
	"flag"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var otherRelease = flag.String("release", "", "pin only this `release`, whose server is on PATH as kube-apiserver-RELEASE")

const withoutProjectRules = "apiVersion: kindform.local/v1\nkind: Target\nprojectRules: false\n"

// pinnedServers returns the options that start each server, by its name.
func pinnedServers() map[string][]kit.ServerOption {
	if *otherRelease != "" {
		return map[string][]kit.ServerOption{*otherRelease: {kit.WithRelease(*otherRelease)}}
	}
	servers := map[string][]kit.ServerOption{kit.OldRelease: {kit.WithRelease(kit.OldRelease)}}
	if *whole {
		servers["default"] = nil
	}
	return servers
}

func releaseOf(t *testing.T, server *kit.APIServer) target.Release {
	t.Helper()
	_, body := server.Do(http.MethodGet, "/version", nil)
	version := kit.Object(body)
	minor, err := target.ParseRelease(value.String(version, "major") + "." + strings.TrimSuffix(value.String(version, "minor"), "+"))
	kit.Check(t, err)
	return minor
}

// pin runs the command, and gives the engine nothing but what it wrote.
func pin(t *testing.T, server *kit.APIServer) oracle {
	t.Helper()
	command := exec.Command(kit.Build(t), "pin", "--kubeconfig", server.Kubeconfig)
	command.Dir = t.TempDir()
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("pin: %v\n%s", err, output)
	}
	folder := filepath.Join(command.Dir, "k8s-schemas")
	kit.WriteFiles(t, folder, map[string]string{"rules.yaml": withoutProjectRules})
	options, _, err := check.Load([]string{folder})
	kit.Check(t, err)
	return oracle{server: server, supplied: &options}
}

// TestPinnedCluster compares with a cluster that has CRDs, Pod Security and policies.
func TestPinnedCluster(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	for name, options := range pinnedServers() {
		t.Run(name, func(t *testing.T) {
			server := startServer(t, append(options, kit.WithAdmission())...)
			requireExpectations(t, releaseOf(t, server), pin(t, server).judge("release cases", releaseCases()))

			own, _ := cases()
			manifests, crds := slices.Concat(builtInExamples(), kit.Widgets()), widgetCRD()
			t.Run("with the corpus", func(t *testing.T) {
				corpus := some("pinned", kit.Corpus(t, "*/manifests/*"), 40)
				manifests, crds = append(manifests, corpus...), append(crds, kit.DefinitionsOf(corpus, kit.Corpus(t, "*/crds/*"))...)
			})
			// A CRD that the release refuses is left out, and with it its kind.
			definitions := pin(t, server).judge("CRDs", crds)
			server.InstallCRDs(t, acceptedAmong(definitions))
			addNamespaces(t, server, slices.Concat(manifests, own))
			addPolicies(t, server)

			o, probes := pin(t, server), fieldProbes()
			var pods []kit.Manifest
			for _, m := range probes {
				if m.ID().Kind == "Pod" {
					pods = append(pods, moveTo("baseline", m))
				}
			}
			trials := slices.Concat(definitions, o.judgeWithMutants(spread(manifests), mutantsEach()/2),
				o.judge("release cases", releaseCases()), o.judge("cases", own), o.judge("fields", probes), o.judge("fields of a baseline Pod", pods))
			report(t, trials)
			reasons := tally{}
			for _, reason := range []string{"PodSecurity", "ValidatingAdmissionPolicy '", "it does not keep", "it does not serve", "unknown field"} {
				for _, trial := range trials {
					if strings.Contains(trial.server.reason, reason) {
						reasons["refused with: "+reason]++
					}
				}
				if reasons["refused with: "+reason] == 0 {
					t.Errorf("no input was refused with %q", reason)
				}
			}
			reasons.log(t)
		})
	}
}

// TestPinnedGates compares with a server on which the gates of releases.yaml are on.
func TestPinnedGates(t *testing.T) {
	if !*whole {
		t.Skip("starts another server, so it needs -whole")
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	for name, options := range pinnedServers() {
		t.Run(name, func(t *testing.T) {
			known := release.Defaults(releaseOf(t, kit.StartAPIServer(t, options...)))
			var flags []string
			for _, c := range kit.ReleaseCases() {
				for gate := range c.Gated.FeatureGates {
					if _, found := known[gate]; found {
						flags = append(flags, gate+"=true")
					}
				}
			}
			server := startServer(t, append(options, kit.WithFlag("feature-gates", strings.Join(flags, ",")))...)
			o := pin(t, server)
			trials := o.judge("release cases", releaseCases())
			for i, c := range kit.ReleaseCases() {
				if c.Gated.Release == o.supplied.Target.Release && !trials[i].server.accepted {
					t.Errorf("%s: with its gates on, the server refuses it: %s", c.Place, trials[i].server.reason)
				}
			}
			report(t, append(trials, o.judge("fields", fieldProbes())...))
		})
	}
}

// namespaces has the labels of the cluster's namespaces. Where one enforces a level, it warns at no other.
var namespaces = map[string]map[string]any{
	"open":       {"tier": "edge"},
	"audited":    {"tier": "audited"},
	"warned":     {"pod-security.kubernetes.io/warn": "restricted"},
	"baseline":   {enforceLabel: "baseline"},
	"restricted": {enforceLabel: "restricted"},
	"dated":      {enforceLabel: "restricted", enforceLabel + "-version": "v1.21"},
}

const enforceLabel = "pod-security.kubernetes.io/enforce"

// enforcedViolation returns the server's warning that it will refuse the pods of a workload, or "".
func enforcedViolation(m kit.Manifest, warnings []string) string {
	i := slices.IndexFunc(warnings, func(warning string) bool { return strings.Contains(warning, "would violate PodSecurity") })
	if i < 0 || namespaces[value.String(m.Object, "metadata", "namespace")][enforceLabel] == nil {
		return ""
	}
	return warnings[i]
}

// spread moves each manifest to one of the namespaces.
func spread(manifests []kit.Manifest) (moved []kit.Manifest) {
	names := slices.Sorted(maps.Keys(namespaces))
	for _, m := range manifests {
		moved = append(moved, moveTo(names[kit.Random(m.Place).IntN(len(names))], m))
	}
	return moved
}

func moveTo(namespace string, m kit.Manifest) kit.Manifest {
	return kit.Manifest{Place: m.Place + " in " + namespace, Object: kit.Replace(m.Object, value.Path{value.Key("metadata"), value.Key("namespace")}, namespace)}
}

// addNamespaces also creates those that inputs and mutants name, since admission fails for one that it cannot read.
func addNamespaces(t *testing.T, server *kit.APIServer, manifests []kit.Manifest) {
	all := maps.Clone(namespaces)
	all[kit.Canary] = nil
	for _, m := range manifests {
		name := value.String(m.Object, "metadata", "namespace")
		if _, found := all[name]; !found && validation.IsDNS1123Label(name) == nil {
			all[name] = nil
		}
	}
	for name, labels := range all {
		namespace := map[string]any{"apiVersion": "v1", "kind": "Namespace", "metadata": map[string]any{"name": name, "labels": labels}}
		if status, body := server.Do(http.MethodPost, "/api/v1/namespaces", namespace); status != http.StatusCreated && status != http.StatusConflict {
			t.Fatalf("creating the namespace %s: %d %s", name, status, body)
		}
	}
}

func addPolicies(t *testing.T, server *kit.APIServer) {
	for _, object := range kit.Objects(string(kit.Must(os.ReadFile("testdata/policies.yaml")))) {
		server.Create(t, object)
	}
	// One object trips the binding that was created last, and the policy with a parameter.
	probe := kit.Object(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: a-name-that-is-too-long}, spec: {replicas: 3,
  selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}`)
	kit.Eventually(t, "the policies take effect", func() bool {
		status, _, warnings := server.Send(http.MethodPost, server.Path(kit.Manifest{Object: probe})+"?dryRun=All", probe)
		return status == http.StatusCreated && slices.ContainsFunc(warnings, func(warning string) bool { return strings.Contains(warning, "binding 'names'") })
	})
}
