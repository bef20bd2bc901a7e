package admission_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const aTarget = "apiVersion: kindform.local/v1\nkind: Target\n"

var cluster = kit.ReadFile("internal", "check", "admission", "testdata", "cluster.yaml")

func load(t *testing.T, files map[string]string) (check.Options, error) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	kit.WriteFiles(t, ".", files)
	options, _, err := check.Load([]string{"."})
	return options, err
}

func loadCluster(t *testing.T, target string) check.Options {
	return kit.Must(load(t, map[string]string{"target.yaml": target, "cluster.yaml": cluster, "widget.yaml": kit.WidgetCRD()}))
}

func parse(text string) map[string]any {
	return value.MapObject(kit.Object(text), func(leaf any) (any, bool) {
		if leaf == "?" {
			return value.Unknown{}, true
		}
		return leaf, true
	})
}

func requireFaults(t *testing.T, name string, result check.Result, want ...string) {
	t.Helper()
	var got []string
	for i, f := range result.Faults() {
		text := fmt.Sprintf("%s: %s", f.Severity, f)
		if strings.Contains(f.Summary+text, secret) {
			t.Errorf("a value is shown: %s", text)
		}
		if i < len(want) && strings.HasPrefix(text, want[i]) {
			text = want[i]
		}
		got = append(got, text)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s\n%s", name, diff)
	}
}

func (c testCase) refused() bool { return len(c.want) > 0 && strings.HasPrefix(c.want[0], "error") }

func TestCases(t *testing.T) {
	options := loadCluster(t, aTarget)
	for _, c := range slices.Concat(decided, foreseen) {
		requireFaults(t, c.object, options.Object(parse(c.object)), c.want...)
	}
}

func TestARealServerAgrees(t *testing.T) {
	server := kit.StartAPIServer(t, kit.WithAdmission(), kit.WithPlugins("Priority", "RuntimeClass"))
	server.Create(t, kit.Object("{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: heavy}, handler: a, overhead: {podFixed: {cpu: 1}}}"))
	server.InstallCRDs(t, []kit.Manifest{{Object: kit.Object(kit.WidgetCRD())}})
	for _, object := range kit.Objects(cluster) {
		server.Create(t, object)
	}
	create := func(text string) (int, string) {
		object := kit.Object(text)
		return server.Do(http.MethodPost, server.Path(kit.Manifest{Object: object})+"?dryRun=All&fieldValidation=Strict", object)
	}
	kit.Eventually(t, "the last policy takes effect", func() bool {
		status, _ := create(configMap("everything", "", ""))
		return status != http.StatusCreated
	})
	for _, c := range decided {
		if status, answer := create(c.object); c.refused() != (status != http.StatusCreated) {
			t.Errorf("%s\nwant %q, but the server says %d %.500s", c.object, c.want, status, answer)
		}
	}
}

// places lists the path of each value in an object.
func places(v any, path value.Path) (all []value.Path) {
	switch v := v.(type) {
	case map[string]any:
		for _, key := range value.Keys(v) {
			all = append(all, places(v[key], path.With(value.Key(key)))...)
		}
	case []any:
		for i, item := range v {
			all = append(all, places(item, path.With(value.Index(i)))...)
		}
	}
	return append(all, path)
}

func TestAnUnknownValueCausesNoError(t *testing.T) {
	options := loadCluster(t, aTarget+"podSecurity: baseline")
	for _, c := range decided {
		object := kit.Object(c.object)
		for _, path := range places(object, nil) {
			if c.refused() || len(path) == 0 {
				continue
			}
			if result := options.Object(kit.Replace(object, path, value.Unknown{})); !result.Errors.Empty() {
				t.Errorf("%s\nwith %s unknown: %v", c.object, path, result.Errors.Err())
			}
		}
	}
}

func TestPodSecurityOfTheTarget(t *testing.T) {
	const privileged = "securityContext: {privileged: true}"
	options := loadCluster(t, aTarget+"podSecurity: baseline")
	requireFaults(t, "a namespace without a label", options.Object(parse(pod("other", "", privileged))), inContainer+"privileged")
	requireFaults(t, "a namespace with one", options.Object(parse(pod("shop", "", privileged))))

	stream := pod("other", "", privileged) + "\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: other, labels: {pod-security.kubernetes.io/enforce: privileged}}}"
	requireFaults(t, "a namespace in the same stream", kit.Must(options.Texts(check.Text{Content: []byte(stream)}))[0])

	// The check of a probe's host came with 1.34.
	probing := parse(pod("other", "", "livenessProbe: {tcpSocket: {host: "+secret+", port: 1}}"))
	requireFaults(t, "the newest release", options.Object(probing), "error: spec.containers[0]: must not name a host")
	options.Target.Release = 33
	requireFaults(t, "1.33", options.Object(probing))

	requireFaults(t, "without a Target", loadCluster(t, "").Object(parse(pod("strict", "", privileged))))
}

func TestBadObjectsAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"  validations:", "  validatons:", `cluster.yaml: document 8: unknown field "spec.validatons"`},
		{"[Deny]", "[deny]", "cluster.yaml: document 9: spec.validationActions: must list some of Deny, Warn and Audit"},
		{"matchLabels: {try: named-limit}", "matchExpressions: [{key: a, operator: Is}]", "cluster.yaml: document 9: spec.matchResources.objectSelector: "},
		{"enforce: restricted", "enforce: strict", "cluster.yaml: document 1: metadata.labels[pod-security.kubernetes.io/enforce]: must be one of"},
		{"name: mild", "name: strict", "cluster.yaml: document 2: metadata.labels: a label has another value in cluster.yaml: document 1"},
		{"object.spec.replicas <=", "object.spec.replicas <<", "it does not compile: spec.validations[0]: compilation failed"},
	} {
		options, err := load(t, map[string]string{"target.yaml": aTarget, "cluster.yaml": strings.Replace(cluster, c.old, c.new, 1)})
		got := fmt.Sprint(err)
		if err == nil {
			result := options.Object(parse(deployment("namespace: strict, labels: {try: named-limit}", "", "image: a")))
			got = fmt.Sprint(result.Faults())
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
