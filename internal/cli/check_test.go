package cli_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const badService = "apiVersion: v1\nkind: Service\nmetadata: {name: web, namespace: shop}\nspec:\n  ports:\n  - port: \"80\"\n"

func TestCheckFormats(t *testing.T) {
	inModule(t, map[string]string{"a,b.yaml": badService, "other.yaml": "a: 1", "w.yaml": "{apiVersion: example.com/v1beta1, kind: Widget, metadata: {name: w}}"})
	end := "Checked 2 objects in 3 files: 1 error, 1 warning. Passed over all or part of 1 file. The release was " + target.Newest.String() + ", with no Target.\n"
	for format, want := range map[string]string{
		"text": `a,b.yaml:6:5: error: Service shop/web: spec.ports[0].port: must be an integer, not a string; drop the quotes
other.yaml: passed over: YAML that is no Kubernetes object
w.yaml:1:1: warning: Widget w: use v1 of Widget
` + end,
		"github": `::error file=a%2Cb.yaml,line=6,col=5,title=Invalid value::Service shop/web: spec.ports[0].port: must be an integer, not a string; drop the quotes
other.yaml: passed over: YAML that is no Kubernetes object
::warning file=w.yaml,line=1,col=1,title=Deprecated API version::Widget w: use v1 of Widget
` + end,
		"json": `{"faults": [
			{"file": "a,b.yaml", "line": 6, "column": 5, "severity": "error", "object": "Service shop/web", "path": "spec.ports[0].port",
				"summary": "Invalid value", "message": "must be an integer, not a string; drop the quotes"},
			{"file": "w.yaml", "line": 1, "column": 1, "severity": "warning", "object": "Widget w", "summary": "Deprecated API version", "message": "use v1 of Widget"}],
			"passedOver": [{"file": "other.yaml", "reason": "YAML that is no Kubernetes object"}],
			"summary": {"files": 3, "objects": 2, "errors": 1, "warnings": 1, "passedOver": 1, "kubernetesVersion": "` + target.Newest.String() + `", "target": false}}`,
	} {
		got := run("", "check", "--format", format, ".")
		if format == "json" {
			got.stdout, want = strings.Join(strings.Fields(got.stdout), ""), strings.Join(strings.Fields(want), "")
		}
		if diff := cmp.Diff(result{1, want, ""}, got, cmp.AllowUnexported(result{})); diff != "" {
			t.Errorf("%s:\n%s", format, diff)
		}
	}
}

func TestANameCannotForgeALineOfAReport(t *testing.T) {
	inModule(t, map[string]string{"::a.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: "a\n::stop-commands::b"}}`, "##[c].yaml": "a: 1"})
	for _, format := range []string{"text", "github"} {
		lines := strings.Split(run("", "check", "--format", format, ".").stdout, "\n")
		if len(lines) != 4 || strings.Contains(lines[0], "##[") || strings.HasPrefix(lines[1], "::a") {
			t.Errorf("%s: got %q", format, lines)
		}
	}
}

func TestCheckOptions(t *testing.T) {
	const pod = "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {resources: {limits: {cpu: 1}}, containers: [{name: c, image: i}]}}"
	inModule(t, nil)
	for line, want := range map[string]result{
		"check -":                           {0, "Checked 1 object in 1 file: 0 errors, 0 warnings.", ""},
		"check --kubernetes-version 1.31 -": {1, "standard input:1:57: error: Pod p: spec.resources: ", ""},
		"check --kubernetes-version 1.2 -":  {2, "", "--kubernetes-version: "},
		"check --format xml -":              {2, "", "--format: must be github, json or text"},
		"check --exclude [ -":               {2, "", "is no valid glob"},
		"check absent":                      {1, "absent:1:1: error: no such file", ""},
	} {
		if got := run(pod, strings.Fields(line)...); got.code != want.code || !strings.Contains(got.stdout, want.stdout) || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%q:\ngot  %v\nwant %v", line, got, want)
		}
	}
}

func TestAnOlderReleaseServesItsOwnVersions(t *testing.T) {
	const level = "{apiVersion: flowcontrol.apiserver.k8s.io/v1beta3, kind: PriorityLevelConfiguration, metadata: {name: exempt}, spec: {type: Exempt}}"
	inModule(t, nil)
	for release, want := range map[string]int{"1.31": 0, "1.32": 1} {
		if got := run(level, "check", "--kubernetes-version", release, "-"); got.code != want {
			t.Errorf("%s: got %v", release, got)
		}
	}
}

func TestCheckTakesAFileAsABundle(t *testing.T) {
	inModule(t, nil)
	whole := kit.ReadFile("examples", "eks-anywhere", "output.yaml")
	cluster, _, _ := strings.Cut(whole, "---\n")
	for _, c := range []struct {
		text, flag string
		want       int
	}{{whole, "--bundle", 0}, {cluster, "--bundle=false", 0}, {cluster, "--bundle", 1}} {
		if got := run(c.text, "check", c.flag, "-"); got.code != c.want || c.want == 1 && !strings.Contains(got.stdout, "spec.datacenterRef") {
			t.Errorf("%s: got %v", c.flag, got)
		}
	}
}

func TestCheckRefusesAnEmptyPipe(t *testing.T) {
	inModule(t, nil)
	if got := run("", "check", "-"); got.code != 1 || !strings.Contains(got.stdout, "standard input:1:1: error: is empty") {
		t.Errorf("got %v", got)
	}
}

func TestARemovedVersionIsExplainedWithoutATarget(t *testing.T) {
	inModule(t, nil)
	got := run("{apiVersion: flowcontrol.apiserver.k8s.io/v1beta3, kind: FlowSchema, metadata: {name: a}}", "check", "-")
	if !strings.Contains(got.stdout, "1.31 is the last release that does") {
		t.Errorf("got %v", got)
	}
}
