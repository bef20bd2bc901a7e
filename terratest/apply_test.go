package terratest

import (
	"flag"
	"fmt"
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var applied = flag.Int("applied", 60, "how many corpus manifests to apply through each output")

// cluster is an API server that tests share, each in its own namespace.
type cluster struct {
	*kit.APIServer
	namespaces atomic.Int64
}

// connect gives a workspace some providers, such as hashicorp/kubernetes, and a
// new namespace, which is also local.namespace.
func (c *cluster) connect(t *testing.T, w *kit.Workspace, providers ...string) (namespace string) {
	namespace = fmt.Sprint("test-", c.namespaces.Add(1))
	c.Create(t, kit.Object("{apiVersion: v1, kind: Namespace, metadata: {name: "+namespace+"}}"))
	w.Connect(c.APIServer, providers...)
	w.Write(map[string]string{"namespace.tf": fmt.Sprintf("locals { namespace = %q }\n", namespace)})
	return namespace
}

const kubernetes, kubectl = "hashicorp/kubernetes", "alekc/kubectl"

// place gives copies of manifests a namespace, or names, of their own.
func place(manifests []kit.Manifest, namespace string) (placed []kit.Manifest) {
	for i, m := range manifests {
		m.Object = kit.Clone(m.Object)
		metadata := m.Object["metadata"].(map[string]any)
		metadata["name"] = fmt.Sprintf("%s-%d", namespace, i)
		if kit.Must(known.Find(m.ID())).Namespaced {
			metadata["namespace"] = namespace
		}
		placed = append(placed, m)
	}
	return placed
}

var known = kit.WithCRD(kit.WidgetCRD())

func storedForm(m kit.Manifest) map[string]any {
	result := (check.Options{Kinds: known}).Object(m.Object)
	return kit.Must(render.Stored(result.Kind, result.Object))
}

// apply sends some manifests into the server through the manifest output and others through
// the yaml output, and reads each back. They share a run because
// hashicorp/kubernetes takes seconds to start.
func (c *cluster) apply(t *testing.T, w *kit.Workspace, throughManifest, throughYAML []kit.Manifest) {
	placed := place(slices.Concat(throughManifest, throughYAML), c.connect(t, w, kubernetes))
	configuration, addresses := kit.Blocks(t, known, placed)
	for i, address := range addresses {
		output, computed := address+".manifest", "null"
		if i >= len(throughManifest) {
			output = "yamldecode(" + address + ".yaml)"
		}
		if placed[i].ID().Kind == "Job" { // as docs/guides/applying.md says
			computed = `["metadata.labels", "metadata.annotations", "spec.template.metadata.labels"]`
		}
		configuration += fmt.Sprintf("# %s\nresource \"kubernetes_manifest\" \"m%d\" {\nmanifest = %s\ncomputed_fields = %s\n}\n",
			placed[i].Place, i, output, computed)
	}
	w.Write(map[string]string{"main.tf": configuration, "k8s-schemas/widget.yaml": kit.WidgetCRD()})
	w.ApplyAndSettle()
	for _, m := range placed {
		c.requireHolds(t, m.Place, storedForm(m))
	}
}

// requireHolds requires that the server's object has every value of want.
func (c *cluster) requireHolds(t *testing.T, place string, want map[string]any) {
	t.Helper()
	live := c.Get(t, kit.Manifest{Place: place, Object: want})
	for _, at := range kit.Places(want) {
		wanted, _ := at.In(want)
		got, found := at.In(live)
		switch wanted.(type) {
		case map[string]any, []any:
			got = wanted
		}
		if !found || value.JSON(got) != value.JSON(wanted) {
			t.Errorf("%s: the server has %v at %s, not %v", place, got, at, wanted)
		}
	}
}

func TestCluster(t *testing.T) {
	c := &cluster{APIServer: kit.StartAPIServer(t, kit.WithPlugins("NamespaceLifecycle"))}
	c.InstallCRDs(t, []kit.Manifest{{Place: "widget.yaml", Object: kit.Object(kit.WidgetCRD())}})

	t.Run("stored forms", func(t *testing.T) {
		var manifests []kit.Manifest
		for _, each := range kit.Cases() {
			// kubernetes_manifest refuses a status, as docs/guides/applying.md says.
			if each.Stored != nil && each.Stored["status"] == nil && !each.ProviderOnly && !each.Unsettled && c.Path(each.Manifest) != "" {
				manifests = append(manifests, each.Manifest)
			}
		}
		onBoth(t, nil, func(t *testing.T, w *kit.Workspace) { c.apply(t, w, manifests, nil) })
	})

	t.Run("the corpus", func(t *testing.T) {
		// Each output gets a sample. Both serve for an input that is in stored form as written.
		all := slices.DeleteFunc(kit.Valid(kit.Corpus(t, "kubernetes/manifests/*")), c.cannotRepeat)
		plain := slices.DeleteFunc(slices.Clone(all), func(m kit.Manifest) bool { return value.JSON(storedForm(m)) != value.JSON(m.Object) })
		if len(plain) < 60 {
			t.Fatalf("only %d of %d manifests are in stored form as written", len(plain), len(all))
		}
		// The CLIs share each sample out, as nearly all of the time goes to hashicorp/kubernetes.
		onBoth(t, nil, func(t *testing.T, w *kit.Workspace) {
			share := func(sample []kit.Manifest) []kit.Manifest {
				i := slices.Index(kit.CLIs, path.Base(t.Name()))
				return sample[i*len(sample)/len(kit.CLIs) : (i+1)*len(sample)/len(kit.CLIs)]
			}
			c.apply(t, w, share(kit.Sample("manifest", all, *applied)), share(kit.Sample("yaml", plain, *applied)))
		})
	})

	t.Run("unknown leaves", func(t *testing.T) { onBoth(t, nil, c.unknownLeaves) })
	t.Run("unknown leaves that are left out", func(t *testing.T) { onBoth(t, nil, c.vanishingLeaves) })
	t.Run("null in a free-form value", func(t *testing.T) { onBoth(t, nil, c.freeFormNull) })
	t.Run("install file", func(t *testing.T) { onBoth(t, nil, c.installFile) })
	t.Run("chart", func(t *testing.T) { onBoth(t, nil, c.chart) })
	t.Run("kubectl", c.kubectlReadsEveryString)
	t.Run("docs", c.snippets)

	// These come last: hashicorp/kubernetes parses every installed CRD at each start, and theirs are large.
	t.Run("the main kinds", func(t *testing.T) {
		var manifests []kit.Manifest
		for _, example := range []string{"eks-anywhere", "akash", "qemu-fleet"} {
			manifests = append(manifests, kit.Manifest{Place: example, Object: kit.Objects(kit.ReadFile("examples", example, "output.yaml"))[0]})
		}
		c.InstallCRDs(t, kit.DefinitionsOf(manifests, slices.Concat(kit.Corpus(t, "eks-anywhere/crds/*"), kit.Corpus(t, "akash/crds/*"), kit.Corpus(t, "proxmoxve/crds/*"))))
		onBoth(t, nil, func(t *testing.T, w *kit.Workspace) { c.apply(t, w, manifests, manifests) })
	})
	t.Run("unlike generators", c.unlikeGenerators)
}

// cannotRepeat reports manifests that cannot be created several times over under other names.
func (c *cluster) cannotRepeat(m kit.Manifest) bool {
	text := value.JSON(m.Object)
	return !kit.Must(registry.Compiled().Find(m.ID())).BuiltIn || c.Path(m) == "" ||
		slices.Contains([]string{"CustomResourceDefinition", "APIService"}, m.ID().Kind) || // their names are fixed
		strings.HasPrefix(m.ID().Group, "admissionregistration") || // these would act on the other tests
		strings.Contains(text, `"nodePort"`) || m.ID().Kind == "Service" && strings.Contains(text, `"clusterIP":"1`)
}

func (c *cluster) unknownLeaves(t *testing.T, w *kit.Workspace) {
	namespace := c.connect(t, w, kubernetes)
	w.Write(map[string]string{"main.tf": `
resource "terraform_data" "later" { input = { text = "late", empty = "", cpu = 0.5, replicas = 0, off = false, none = [], port = 8080 } }
locals { later = terraform_data.later.output }
resource "kubernetes_manifest" "map" {
  manifest = provider::k8s::manifest({
    apiVersion = "v1", kind = "ConfigMap", metadata = { name = "late", namespace = local.namespace }
    data       = { text = local.later.text, empty = local.later.empty }
    immutable  = local.later.off
  })
}
resource "kubernetes_manifest" "quota" {
  manifest = provider::k8s::manifest({
    apiVersion = "v1", kind = "ResourceQuota", metadata = { name = "late", namespace = local.namespace }
    spec       = { hard = { cpu = local.later.cpu } }
  })
}
resource "kubernetes_manifest" "service" {
  manifest = provider::k8s::manifest({
    apiVersion = "v1", kind = "Service", metadata = { name = "late", namespace = local.namespace }
    spec       = { ports = [{ port = 80, target_port = local.later.port }] }
  })
}
resource "kubernetes_manifest" "pod" {
  manifest = provider::k8s::manifest({
    apiVersion = "v1", kind = "Pod", metadata = { name = "late", namespace = local.namespace }
    spec       = { service_account = "old", service_account_name = local.later.text, containers = [{ name = "a", image = "b" }] }
  })
}
resource "kubernetes_manifest" "widget" {
  manifest = provider::k8s::manifest({
    apiVersion = "example.com/v1", kind = "Widget", metadata = { name = "late", namespace = local.namespace }
    spec       = { size = "small", replicas = local.later.replicas, paused = local.later.off, mode = local.later.empty, matrix = local.later.none }
  }, file("widget.yaml"))
}`, "widget.yaml": kit.WidgetCRD()})
	w.Run("init")
	requireText(t, w.Run("plan"), `+ kind = "ConfigMap"`, `+ name = "late"`, "+ text = (known after apply)")
	w.ApplyAndSettle()
	for _, want := range []string{
		`apiVersion: v1, kind: ConfigMap, data: {text: late, empty: ""}, immutable: false`,
		`apiVersion: v1, kind: Service, spec: {ports: [{port: 80, targetPort: 8080}]}`,
		`apiVersion: v1, kind: ResourceQuota, spec: {hard: {cpu: 500m}}`,
		`apiVersion: v1, kind: Pod, spec: {serviceAccount: late, serviceAccountName: late}`,
		`apiVersion: example.com/v1, kind: Widget, spec: {replicas: 0, paused: false, mode: "", matrix: []}`,
	} {
		c.requireHolds(t, want, kit.Object(fmt.Sprintf("{%s, metadata: {name: late, namespace: %s}}", want, namespace)))
	}
}

// The limit and the way round it are those of docs/guides/applying.md.
func (c *cluster) vanishingLeaves(t *testing.T, w *kit.Workspace) {
	c.connect(t, w, kubernetes)
	w.Write(map[string]string{"main.tf": `
resource "terraform_data" "later" { input = { empty = "", off = false, none = [], nothing = null } }
locals { later = terraform_data.later.output }
resource "kubernetes_manifest" "pod" {
  manifest = provider::k8s::manifest({
    apiVersion = "v1", kind = "Pod", metadata = { name = "late", namespace = local.namespace }
    spec = {
      hostname   = local.later.empty, host_network = local.later.off, tolerations = local.later.none, subdomain = local.later.nothing
      containers = [{ name = "a", image = "b" }]
    }
  })
}`})
	w.Run("init")
	requireText(t, refusal(t, w, "apply", "-auto-approve"), "inconsistent final plan")
	w.ApplyAndSettle()
}

func (c *cluster) freeFormNull(t *testing.T, w *kit.Workspace) {
	namespace := c.connect(t, w, kubectl)
	object := fmt.Sprintf(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, namespace: %s}, spec: {size: small, values: {unset: null}}}`, namespace)
	w.Write(map[string]string{"k8s-schemas/widget.yaml": kit.WidgetCRD(), "main.tf": fmt.Sprintf(
		`resource "kubectl_manifest" "w" {
  yaml_body         = provider::k8s::yaml(yamldecode(%q))
  server_side_apply = true
}`, object)})
	w.ApplyAndSettle()
	c.requireHolds(t, "null", kit.Object(object))
}

func (c *cluster) kubectlReadsEveryString(t *testing.T) {
	object := kit.Holding(kit.Texts("kubectl", 300)...)
	object["spec"].(map[string]any)["options"] = map[string]any{"<<": "a key like any other"}
	create := exec.Command(kit.Tool(t, "kubectl"), "create", "--kubeconfig", c.Kubeconfig, "--cache-dir", t.TempDir(), "--filename", "-")
	create.Stdin = strings.NewReader(kit.Must(render.YAML(object)))
	if output, err := create.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	c.requireHolds(t, "strings", object)
}
