package check_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var everyVersion = kit.Must(options.Kinds.With(builtin.WithRemovedVersions(), nil))

func against(t target.Target) check.Options { return check.Options{Kinds: everyVersion, Target: t} }

// The cases run side by side, as Kubernetes keeps its gates in globals.
func TestReleases(t *testing.T) {
	for _, c := range kit.ReleaseCases() {
		t.Run(c.Place, func(t *testing.T) {
			t.Parallel()
			for release := target.Oldest; release <= target.Newest; release++ {
				result := against(target.Target{Release: release}).Object(c.Object)
				if result.Errors.Empty() != c.TakenBy(release) {
					t.Errorf("%s should take it: %v; errors: %v", release, c.TakenBy(release), result.Errors.Err())
				}
				if want := c.Errors[release]; want != nil {
					requireFaults(t, result.Errors, want...)
				}
				if want := c.Warnings[release]; want != nil {
					requireFaults(t, result.Warnings, want...)
				}
				if next := release + 1; !c.TakenBy(release) && c.TakenBy(next) && !strings.Contains(fmt.Sprint(result.Errors.Err()), next.String()+" is the first release that") {
					t.Errorf("%s does not name the first release, %s: %v", release, next, result.Errors.Err())
				}
			}
			if c.Gated.FeatureGates != nil {
				requireFaults(t, against(c.Gated).Object(c.Object).Errors)
			}
		})
	}
}

func releaseCase(t *testing.T, name string) map[string]any {
	t.Helper()
	for _, c := range kit.ReleaseCases() {
		if c.Place == name {
			return c.Object
		}
	}
	t.Fatalf("no case is named %q", name)
	return nil
}

func TestAGateThatIsTurnedOffDropsItsField(t *testing.T) {
	for gate, c := range map[string]struct{ name, want string }{
		"SidecarContainers":       {"a sidecar", "spec.initContainers[0].restartPolicy"},
		"RecursiveReadOnlyMounts": {"a recursive read-only mount", "spec.containers[0].volumeMounts[0].recursiveReadOnly"},
	} {
		result := against(target.Target{Release: 31, FeatureGates: map[string]bool{gate: false}}).Object(releaseCase(t, c.name))
		requireFaults(t, result.Errors, c.want+": the API server would drop this field; in Kubernetes 1.31 it needs the feature gate "+gate)
	}
}

func TestAnUnknownValueHidesOnlyTheLossesThatMayHangOnIt(t *testing.T) {
	service := kit.Object(`{apiVersion: v1, kind: Service, metadata: {name: a},
  spec: {ports: [{port: 80}], trafficDistribution: PreferClose, sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}}}`)
	service = kit.Replace(service, value.Path{value.Key("spec"), value.Key("sessionAffinity")}, value.Unknown{})
	requireFaults(t, against(target.Target{Release: 30}).Object(service).Errors, "spec.trafficDistribution: the API server would drop this field")
}

func TestTheOlderNameOfAServiceAccountIsUnknownWithTheNewer(t *testing.T) {
	pod := kit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {serviceAccount: old, containers: [{name: a, image: a}]}}`)
	for name, want := range map[any]any{value.Unknown{}: value.Unknown{}, "new": "new", "": "old", nil: "old"} {
		result := options.Object(kit.Replace(pod, value.Path{value.Key("spec"), value.Key("serviceAccountName")}, name))
		requireFaults(t, result.Errors)
		if got := kit.Must(render.Stored(result.Kind, result.Object))["spec"].(map[string]any)["serviceAccount"]; got != want {
			t.Errorf("beside the name %v, serviceAccount is stored as %v, want %v", name, got, want)
		}
	}
}

func TestFormatsFollowTheRelease(t *testing.T) {
	known := kit.WithCRD(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: probes.example.com},
spec: {group: example.com, scope: Cluster, names: {kind: Probe, plural: probes}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, properties: {count: {type: integer, format: int32}, host: {type: string, format: k8s-short-name}}}}}]}}`)
	for field, first := range map[string]target.Release{"host: A.b": 35, "count: 3000000000": 36} {
		probe := kit.Object("{apiVersion: example.com/v1, kind: Probe, metadata: {name: a}, " + field + "}")
		for release := target.Oldest; release <= target.Newest; release++ {
			result := check.Options{Kinds: known, Target: target.Target{Release: release}}.Object(probe)
			if result.Errors.Empty() != (release < first) {
				t.Errorf("%s in %s, when %s is the first to refuse it: %v", field, release, first, result.Errors.Err())
			}
		}
	}
}

func TestATargetFileChoosesTheRelease(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	load := func(keys string) (check.Options, error) {
		folder := t.TempDir()
		kit.WriteFiles(t, folder, map[string]string{"target.yaml": "{apiVersion: kindform.local/v1, kind: Target, " + keys + "}"})
		loaded, _, err := check.Load([]string{folder})
		return loaded, err
	}
	old := kit.Must(load(`kubernetesVersion: "1.31", featureGates: {UserNamespacesSupport: true}`))
	for _, name := range []string{"a beta version that was removed", "a false that the release drops", "a range with host bits"} {
		requireFaults(t, old.Object(releaseCase(t, name)).Errors)
	}
	requireFaults(t, old.Object(kit.Replace(releaseCase(t, "a beta version that was removed"), value.Path{value.Key("apiVersion")}, "flowcontrol.apiserver.k8s.io/v1")).Errors)
	if _, err := load(`featureGates: {Sidecars: true}`); !strings.Contains(fmt.Sprint(err), "target.yaml: document 1: featureGates.Sidecars: is not a gate") {
		t.Errorf("a mistyped gate gave %v", err)
	}
}

// A refused object is checked again on other servers, to find the release or the gate that would take it.
func BenchmarkADeploymentOnARelease(b *testing.B) {
	valid := kit.Object(kit.ReadFile("internal", "testing", "bench", "deployment.yaml"))
	pod := value.Path{value.Key("spec"), value.Key("template"), value.Key("spec")}
	for name, object := range map[string]map[string]any{
		"valid":   valid,
		"refused": kit.Replace(valid, pod.With(value.Key("dnsPolicy")), "Bogus"),
		"gated":   kit.Replace(valid, pod.With(value.Key("hostUsers")), false),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if result := against(target.Target{Release: 31}).Object(object); result.Errors.Empty() != (name == "valid") {
					b.Fatal(result.Errors.Err())
				}
			}
		})
	}
}

func TestTheMetadataOfAnEmbeddedResourceIsCheckedWithoutProjectRules(t *testing.T) {
	template := kit.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {nzme: a}, dtaa: {}}`)
	requireFaults(t, against(target.Target{SkipProjectRules: true}).Object(widget(map[string]any{"template": template})).Errors, "spec.template.metadata.nzme: no such field")
}

func TestAVariableIsAlwaysSentAndAnUnknownValueMayNotBe(t *testing.T) {
	const dropped, lacking = ": the API server would drop this field", ": no such field"
	for _, c := range []struct {
		release    target.Release
		spec, want string
	}{
		{31, `hostUsers: "${A}"`, "spec.hostUsers" + dropped + "; in Kubernetes 1.31 it needs the feature gate UserNamespacesSupport"},
		{31, `hostnameOverride: "${A}"`, "spec.hostnameOverride" + lacking + "; the target is 1.31; 1.34 is the first release that has it"},
		{30, `securityContext: {supplementalGroupsPolicy: "${A}"}`, "spec.securityContext.supplementalGroupsPolicy" + lacking},
		{32, `resources: {limits: {cpu: "${A}"}}`, "spec.resources" + dropped},
	} {
		flux := against(target.Target{Release: c.release, Substitutions: true})
		pod := kit.Object("{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a}], " + c.spec + "}}")
		requireFaults(t, flux.Object(pod).Errors, c.want)
		unknown := value.MapObject(pod, func(leaf any) (any, bool) {
			if value.HasVariable(leaf) {
				return value.Unknown{}, true
			}
			return leaf, true
		})
		requireFaults(t, flux.Object(unknown).Errors)
	}
}

func TestAVariableCausesNoErrorInAReleaseThatTakesTheObject(t *testing.T) {
	for _, c := range kit.ReleaseCases() {
		if len(c.Taken) == 0 {
			continue
		}
		flux := against(target.Target{Release: c.Taken[0], Substitutions: true})
		for _, path := range kit.Places(c.Object) {
			if v, _ := path.In(c.Object); len(path) > 1 && !slices.Contains([]reflect.Kind{reflect.Map, reflect.Slice}, reflect.ValueOf(v).Kind()) {
				if result := flux.Object(kit.Replace(c.Object, path, "${A}")); !result.Errors.Empty() {
					t.Errorf("%s, with a variable at %s: %v", c.Place, path, result.Errors.Err())
				}
			}
		}
	}
}

// No real server can judge this: each one panics too, and gives no answer.
func TestASuccessPolicyWithoutCompletions(t *testing.T) {
	job := kit.Object(`{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {completionMode: Indexed, parallelism: 2,
  successPolicy: {rules: [{succeededCount: 1}]}, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}`)
	requireFaults(t, options.Object(job).Errors, "spec.completions: is required")
	requireFaults(t, options.Object(kit.Replace(job, value.Path{value.Key("spec"), value.Key("completions")}, value.Unknown{})).Errors)
}
