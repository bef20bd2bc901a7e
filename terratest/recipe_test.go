package terratest

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// applyRecipe runs the configuration of docs/guides/applying.md that reads a file,
// on fixtures with a namespace of their own. It returns the server's objects by kind and name.
func (c *cluster) applyRecipe(t *testing.T, w *kit.Workspace, provider, file string, fixtures ...string) map[string]map[string]any {
	namespace, text := c.connect(t, w, provider)+"-system", ""
	for _, name := range fixtures {
		text += "---\n" + strings.ReplaceAll(kit.ReadFile("terratest", "testdata", "install", name), "shop-system", namespace)
	}
	w.Write(map[string]string{"main.tf": kit.Recipe(t, file), file: text})
	w.Run("fmt", "-check", "main.tf")
	w.Run("init")
	printed := w.Run("apply", "-auto-approve")
	w.Run("plan", "-detailed-exitcode")

	live, secrets := map[string]map[string]any{}, []any{}
	for _, result := range kit.Must((check.Options{Kinds: known}).Texts(check.Text{Name: file, Content: []byte(text)})) {
		want := kit.Must(render.Stored(result.Kind, result.Object))
		name := result.Kind.Kind + " " + result.Name()
		c.requireHolds(t, name, want)
		live[name] = c.Get(t, kit.Manifest{Place: name, Object: want})
		if result.Kind.Kind == "Secret" {
			secrets = slices.AppendSeq(secrets, value.Members(want["data"]))
		}
	}
	kit.Equal(t, "the objects", len(kit.Objects(text)), len(live))
	kit.Equal(t, "the binary data", base64.StdEncoding.EncodeToString([]byte("\x00\xff\xfe"+kit.Canary)), value.String(live["Secret opaque"], "data", "binary"))

	// A plan that changes a Secret, or removes it, shows neither the old data nor the new.
	w.Write(map[string]string{file: strings.Replace(strings.ReplaceAll(text, kit.Canary, kit.Canary+"2"), "name: ssh,", "name: renamed,", 1)})
	printed += w.Run("plan")
	requireText(t, printed, "will be updated in-place", "will be destroyed")
	requireNoCanary(t, "a plan", printed)
	for _, encoded := range secrets {
		if strings.Contains(printed, encoded.(string)) {
			t.Errorf("a plan shows the data %s", encoded)
		}
	}
	return live
}

func (c *cluster) chart(t *testing.T, w *kit.Workspace) {
	c.applyRecipe(t, w, kubernetes, "chart.yaml", "chart.yaml")
}

func (c *cluster) installFile(t *testing.T, w *kit.Workspace) {
	live := c.applyRecipe(t, w, kubectl, "install.yaml", "more.yaml", "chart.yaml")
	// No controller runs here to show a wrong order, but etcd numbers its writes.
	written := func(name string) int {
		return kit.Must(strconv.Atoi(value.String(live[name], "metadata", "resourceVersion")))
	}
	for earlier, later := range map[string]string{"Secret opaque": "Job migrate", "ServiceAccount web": "Secret token"} {
		if written(earlier) > written(later) {
			t.Errorf("%s was created after %s", earlier, later)
		}
	}
}

// The limit and the way round it are those of docs/guides/applying.md.
func (c *cluster) unlikeGenerators(t *testing.T) {
	const set = `{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: set, namespace: %s}, spec: {
  generators: [{matrix: {generators: [
    {git: {repoURL: "https://example.com/apps.git", revision: HEAD, directories: [{path: "apps/*"}]}},
    {list: {elements: [{cluster: edge}]}}]}}],
  template: {metadata: {name: app}, spec: {project: shop, destination: {name: edge}}}}}`
	c.InstallCRDs(t, kit.DefinitionsOf([]kit.Manifest{{Object: kit.Object(fmt.Sprintf(set, "any"))}}, kit.Corpus(t, "argo-cd/crds/*applicationset*")))
	w := kit.QuickWorkspace(t, kit.CLIs[0], nil) // the crash is the other provider's, under either CLI
	object := fmt.Sprintf(set, c.connect(t, w, kubernetes, kubectl))
	w.Write(map[string]string{"set.yaml": object, "main.tf": `resource "kubernetes_manifest" "set" { manifest = provider::k8s::manifest(yamldecode(file("set.yaml"))) }`})
	w.Run("init")
	requireText(t, refusal(t, w, "apply", "-auto-approve"), "terraform-provider-kubernetes", "panic")

	w.Write(map[string]string{"main.tf": `resource "kubectl_manifest" "set" { yaml_body = provider::k8s::yaml(yamldecode(file("set.yaml"))) }`})
	w.ApplyAndSettle()
	c.requireHolds(t, "the set", kit.Object(object))
}
