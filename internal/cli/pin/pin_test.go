package pin_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/cli"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const file = "k8s-schemas/cluster.yaml"

func inModule(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("TF_K8S_SCHEMAS", "")
}

// pin runs the command, and returns what it printed and what the file then holds.
func pin(t *testing.T, wantCode int, kubeconfig string, flags ...string) (printed, content string) {
	t.Helper()
	var output bytes.Buffer
	if code := cli.Run("test", append([]string{"pin", "--kubeconfig", kubeconfig}, flags...), nil, &output, &output); code != wantCode {
		t.Fatalf("exit code %d, want %d:\n%s", code, wantCode, &output)
	}
	return output.String(), string(kit.Must(os.ReadFile(file)))
}

func requireParts(t *testing.T, text string, present bool, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) != present {
			t.Errorf("want %q present: %t, in:\n%.3000s", part, present, text)
		}
	}
}

// parameterised returns a policy that takes a kind, and its binding.
func parameterised(name, kind, reference string) string {
	return fmt.Sprintf(`---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: %[1]s}, spec: {paramKind: {%[2]s},
  matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [limitranges]}]}, validations: [{expression: "true"}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: %[1]s},
  spec: {policyName: %[1]s, validationActions: [Deny], paramRef: {parameterNotFoundAction: Allow, %[3]s}}}
`, name, kind, reference)
}

func TestARealCluster(t *testing.T) {
	server := kit.StartAPIServer(t, kit.WithRelease(kit.OldRelease), kit.WithFlag("feature-gates", "ImageVolume=true"))
	server.InstallCRDs(t, []kit.Manifest{{Object: kit.Object(kit.WidgetCRD())}})
	objects := kit.ReadFile("internal", "check", "admission", "testdata", "cluster.yaml") + `---
{apiVersion: v1, kind: Secret, metadata: {name: secret}, stringData: {a: hunter2}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: leaky}, data: {password: hunter2}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: leaky-limit, labels: {limits: "yes"}}, data: {replicas: "1", password: hunter2}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: unrelated}, data: {a: hunter2}}
---
{apiVersion: example.com/v1, kind: Widget, metadata: {name: model, annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}}, spec: {size: small}}
` + parameterised("on-secret", "apiVersion: v1, kind: Secret", "name: secret") +
		parameterised("on-leaky", "apiVersion: v1, kind: ConfigMap", "name: leaky, namespace: default") +
		parameterised("on-widget", "apiVersion: example.com/v1, kind: Widget", "name: model, namespace: default") +
		parameterised("on-nothing", "apiVersion: example.com/v1, kind: Absent", "name: a")
	for i := range 120 {
		objects += fmt.Sprintf("---\n{apiVersion: v1, kind: Namespace, metadata: {name: page-%d, annotations: {note: hunter2}}}\n", i)
	}
	for _, object := range kit.Objects(objects) {
		server.Create(t, object)
	}

	inModule(t)
	kit.WriteFiles(t, ".", map[string]string{file: "{apiVersion: kindform.local/v1, kind: Target, kubernetesVersion: '1.30', substitutions: true}"})
	printed, first := pin(t, 0, server.Kubeconfig)
	requireParts(t, printed, true, "Kubernetes 1.31; changed gates: 1, namespaces: 128, CRDs: 1, policies: 29, bindings: 29, parameters: 4",
		"the Secret parameters of the policy on-secret are made to hold credentials and were not read",
		"the ConfigMap leaky seems to hold a credential at data.password", "the cluster does not have the Absent parameters")
	requireParts(t, printed+first, false, "hunter2", "127.0.0.1", "resourceVersion", "\n  uid:", "managedFields", "creationTimestamp", "\nstatus:")
	want := kit.Object("{apiVersion: kindform.local/v1, kind: Target, kubernetesVersion: '1.31', featureGates: {ImageVolume: true}, onlySuppliedKinds: true, substitutions: true}")
	if diff := cmp.Diff(want, kit.Objects(first)[0]); diff != "" {
		t.Error(diff)
	}
	if _, second := pin(t, 0, server.Kubeconfig); second != first {
		t.Error(cmp.Diff(first, second))
	}

	t.Run("plans use it", func(t *testing.T) {
		options, warning, err := check.Load([]string{"k8s-schemas"})
		if err != nil || warning != "" {
			t.Fatal(err, warning)
		}
		for object, want := range map[string]string{
			"{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: small}}":                           "<nil>",
			"{apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: a}}":                              "is not installed",
			"{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: strict}, spec: {containers: [{name: a, image: a}]}}": "restricted:latest",
			limited("named-limit", 6): "at most 5 replicas",
		} {
			result := options.Object(kit.Object(object))
			requireParts(t, fmt.Sprint(result.Errors.Err()), true, want)
		}
	})

	t.Run("a parameter that was left out", func(t *testing.T) {
		const warning = "was not fully checked, as it needs the ConfigMap leaky-limit"
		requireParts(t, limitFaults(t, 2), true, warning)
		requireParts(t, limitFaults(t, 2), false, "denies")
		requireParts(t, limitFaults(t, 3), true, warning, "at most 2 replicas")

		supplyLimit(t, "leaky-limit")
		requireParts(t, limitFaults(t, 2), true, "at most 1 replicas")
		requireParts(t, limitFaults(t, 2), false, "checked")
	})

	t.Run("a restricted user", func(t *testing.T) {
		user := server.User(t, "reader", rbacv1.PolicyRule{Verbs: []string{"list"}, APIGroups: []string{"admissionregistration.k8s.io"}, Resources: []string{"*"}})
		printed, content := pin(t, 0, user.Kubeconfig)
		requireParts(t, printed, true, "not allowed to read namespaces, so the file keeps what it had")
		if diff := cmp.Diff(first, content); diff != "" {
			t.Errorf("pinning with fewer rights changed the file:\n%s", diff)
		}

		kit.Check(t, os.Remove(file))
		printed, content = pin(t, 0, user.Kubeconfig)
		requireParts(t, printed, true, "not allowed to read /metrics", "not allowed to read namespaces", "not allowed to read customresourcedefinitions",
			"not allowed to read the ConfigMap parameters of the policy named-limit", "namespaces: 0, CRDs: 0, policies: 29, bindings: 29, parameters: 0")
		requireParts(t, content, false, "onlySuppliedKinds")
		supplyLimit(t, "one-of-many")
		requireParts(t, limitFaults(t, 1), true, "was not fully checked, as it needs the parameters of kind ConfigMap, which pin could not list")
	})
}

// limitFaults checks a Deployment under the policy whose parameters a selector picks.
func limitFaults(t *testing.T, replicas int) string {
	t.Helper()
	options, _, err := check.Load([]string{"k8s-schemas"})
	kit.Check(t, err)
	result := options.Object(kit.Object(limited("selected-limits", replicas)))
	return fmt.Sprint(result.Faults())
}

// supplyLimit writes a parameter of that policy beside the pinned file.
func supplyLimit(t *testing.T, name string) {
	const path = "k8s-schemas/limit.yaml"
	kit.WriteFiles(t, ".", map[string]string{path: `{apiVersion: v1, kind: ConfigMap, metadata: {name: ` + name + `, labels: {limits: "yes"}}, data: {replicas: "1"}}`})
	t.Cleanup(func() { kit.Check(t, os.Remove(path)) })
}

func limited(policy string, replicas int) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, namespace: shop, labels: {try: %s}},
  spec: {replicas: %d, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}`, policy, replicas)
}

// mock returns the kubeconfig of an empty cluster that answers some paths with a text or an error.
func mock(t *testing.T, texts map[string]string, failing string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch text, found := texts[r.URL.Path]; {
		case r.Method != http.MethodGet:
			t.Errorf("%s %s", r.Method, r.URL)
		case failing != "" && strings.HasSuffix(r.URL.Path, failing):
			w.WriteHeader(http.StatusInternalServerError)
		case found:
			fmt.Fprint(w, text)
		default:
			fmt.Fprint(w, `{"apiVersion": "v1", "kind": "List", "items": []}`)
		}
	}))
	t.Cleanup(server.Close)
	kit.WriteFiles(t, ".", map[string]string{"kubeconfig": fmt.Sprintf(`{apiVersion: v1, kind: Config,
  clusters: [{name: a, cluster: {server: %q}}], contexts: [{name: mock, context: {cluster: a}}]}`, server.URL)})
	return "kubeconfig"
}

func TestReleases(t *testing.T) {
	inModule(t)
	for _, c := range []struct{ version, want, note string }{
		{`{"major": "1", "minor": "32+", "gitVersion": "v1.32.3-eks-1"}`, "1.32", "/metrics lists no gates"},
		{`{"gitVersion": "v1.33.1+k3s1"}`, "1.33", ""},
		{`{"major": "1", "minor": "35", "emulationMajor": "1", "emulationMinor": "34"}`, "1.34", ""},
		{`{"major": "1", "minor": "28"}`, "1.30", `the cluster runs Kubernetes "1.28", and this provider knows 1.30 to 1.37`},
		{`{"major": "1", "minor": "40"}`, "1.37", "objects are checked as 1.37 would"},
	} {
		printed, content := pin(t, 0, mock(t, map[string]string{"/version": c.version}, ""), "--context", "mock")
		requireParts(t, printed, true, c.note)
		if got := value.String(kit.Objects(content)[0], "kubernetesVersion"); got != c.want {
			t.Errorf("%s: got %s, want %s", c.version, got, c.want)
		}
	}
}

func TestAFailureLeavesTheOldFile(t *testing.T) {
	inModule(t)
	kit.WriteFiles(t, ".", map[string]string{file: "old"})
	version := map[string]string{"/version": `{"major": "1", "minor": "33"}`}
	for _, c := range []struct{ failing, context, want string }{
		{"/version", "mock", "reading the cluster's version"},
		{"bindings", "mock", "reading validatingadmissionpolicybindings"},
		{"", "other", `context "other" does not exist`},
	} {
		printed, content := pin(t, 1, mock(t, version, c.failing), "--context", c.context)
		requireParts(t, printed, true, "cluster.yaml was not written", c.want)
		if entries := kit.Must(os.ReadDir("k8s-schemas")); content != "old" || len(entries) != 1 {
			t.Errorf("the file holds %q, among %v", content, entries)
		}
	}
}
