package main

import (
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/testing/bench/answers"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const providerName = "terraform-provider-k8s"

var (
	deployment = kit.Manifest{Object: kit.Object(kit.ReadFile("internal", "testing", "bench", "deployment.yaml"))}
	cluster    = example("eks-anywhere")
)

func example(name string) kit.Manifest {
	return kit.Manifest{Object: kit.Objects(kit.ReadFile("examples", name, "output.yaml"))[0]}
}

func (b *bench) planRows() []row {
	one := func(m kit.Manifest) func() []kit.Manifest { return copies(m, 1) }
	different := func() []kit.Manifest {
		return kit.Sample("bench", kit.Valid(kit.Corpus(b, "*/manifests/*")), 200)
	}
	rows := []row{
		b.againstFloor("one Deployment", 1.8, one(deployment), b.dataSources),
		b.againstFloor("one EKS Anywhere Cluster", 1.8, one(cluster), b.dataSources),
		b.againstFloor("one Qemu (project rules)", 1.8, one(example("qemu-fleet")), b.dataSources),
		b.againstFloor("one KubeVirt VirtualMachine", 1.8, one(example("kubevirt")), b.dataSources),
		{"one supplied HTTPRoute, with its CEL", 2, func() (side, side) { return b.suppliedPlan("gateway-api", "HTTPRoute") }},
		{"one supplied SecurityPolicy, with its CEL", 2, func() (side, side) { return b.suppliedPlan("envoy-gateway", "SecurityPolicy") }},
	}
	for _, style := range []struct {
		suffix string
		write  func([]kit.Manifest) string
	}{{"", b.dataSources}, {", through the function", b.functionCalls}} {
		rows = append(rows,
			b.againstFloor("200 Deployments"+style.suffix, 1.15, copies(deployment, 200), style.write),
			b.againstFloor("2,000 Deployments"+style.suffix, 1.15, copies(deployment, 2000), style.write),
			b.againstFloor("200 EKS Anywhere Clusters"+style.suffix, 1.15, copies(cluster, 200), style.write),
			b.againstFloor("200 different corpus objects"+style.suffix, 1.3, different, style.write))
	}
	return append(rows,
		withCompactWarnings(b.againstFloor("200 different corpus objects", 1.3, different, b.dataSources)),
		row{"beside 1,600 supplied CRDs, against none", 2, func() (side, side) { return b.besideManyCRDs(false) }},
		row{"beside 1,600 supplied CRDs, first run", 0, func() (side, side) { return b.besideManyCRDs(true) }})
}

// withCompactWarnings leaves out the CLI's own cost of quoting the source at each warning.
func withCompactWarnings(r row) row {
	return row{r.name + ", with -compact-warnings", 0, func() (side, side) {
		measured, baseline := r.sides()
		plan := measured.command
		measured.command = func() *exec.Cmd {
			command := plan()
			command.Args = append(command.Args, "-compact-warnings")
			return command
		}
		return measured, baseline
	}}
}

func copies(m kit.Manifest, count int) func() []kit.Manifest {
	return func() []kit.Manifest { return slices.Repeat([]kit.Manifest{m}, count) }
}

// numbered gives the objects different names, and drops those that cannot be renamed.
func numbered(manifests []kit.Manifest) []kit.Manifest {
	renamed := slices.Clone(manifests)
	for i, m := range manifests {
		renamed[i].Object = kit.Replace(m.Object, value.Path{value.Key("metadata"), value.Key("name")}, fmt.Sprint("object-", i))
	}
	options := check.Options{Kinds: registry.Compiled()}
	return slices.DeleteFunc(renamed, func(m kit.Manifest) bool {
		result := options.Object(m.Object)
		return !result.Errors.Empty()
	})
}

func (b *bench) dataSources(manifests []kit.Manifest) string {
	configuration, _ := kit.Blocks(b, registry.Compiled(), manifests)
	return configuration
}

func (b *bench) functionCalls(manifests []kit.Manifest) string {
	var text strings.Builder
	for i, m := range manifests {
		var object ctyjson.SimpleJSONValue
		kit.Check(b, object.UnmarshalJSON([]byte(value.JSON(m.Object))))
		fmt.Fprintf(&text, "locals {\nm%d = provider::k8s::manifest(%s)\n}\n", i, hclwrite.TokensForValue(object.Value).Bytes())
	}
	return text.String()
}

func (b *bench) againstFloor(name string, goal float64, objects func() []kit.Manifest, write func([]kit.Manifest) string) row {
	return row{name, goal, func() (side, side) {
		manifests := numbered(objects())
		configuration := write(manifests)
		return b.plan(b.workspace(providerName, configuration)), b.plan(b.floorWorkspace(manifests, configuration))
	}}
}

// workspace installs a provider as users do, with a lock file, so each plan also pays for checksumming it.
func (b *bench) workspace(binary, configuration string) *kit.Workspace {
	w := kit.NewWorkspace(b, b.cli, b.binary(binary), map[string]string{"main.tf": kit.Requirements + configuration})
	w.Run("init")
	return w
}

func (b *bench) plan(w *kit.Workspace) side {
	return side{command: func() *exec.Cmd { return w.Command("plan") }, program: w.Provider}
}

// coldPlan gives each run an empty cache.
func (b *bench) coldPlan(w *kit.Workspace) side {
	return side{program: w.Provider, command: func() *exec.Cmd {
		w.Env["XDG_CACHE_HOME"] = b.TempDir()
		return w.Command("plan")
	}}
}

func (b *bench) floorWorkspace(manifests []kit.Manifest, configuration string) *kit.Workspace {
	prepared := answers.File{Arguments: map[string][]string{}, ByName: map[string]answers.Answer{}}
	for _, m := range manifests {
		result := (check.Options{Kinds: registry.Compiled()}).Object(m.Object)
		stored := tfvalue.Encode(kit.Must(render.Stored(result.Kind, result.Object)), nil)
		prepared.ByName[result.Name()] = answers.Answer{
			YAML:     kit.Must(render.YAML(result.Object)),
			Manifest: kit.Must(tfprotov6.NewDynamicValue(tftypes.DynamicPseudoType, stored)).MsgPack,
		}
		if prepared.Arguments[result.Kind.Name] == nil && strings.Contains(configuration, result.Kind.Name) {
			for _, argument := range result.Kind.Arguments() {
				prepared.Arguments[result.Kind.Name] = append(prepared.Arguments[result.Kind.Name], argument.Name)
			}
		}
	}
	var content strings.Builder
	kit.Check(b, gob.NewEncoder(&content).Encode(prepared))
	w := b.workspace("floor", configuration)
	w.Write(map[string]string{answers.Name: content.String()})
	return w
}

// suppliedPlan takes the largest corpus object of a kind, with all its project's CRDs supplied.
func (b *bench) suppliedPlan(project, kind string) (measured, baseline side) {
	manifests := slices.DeleteFunc(kit.Valid(kit.Corpus(b, project+"/manifests/*")), func(m kit.Manifest) bool { return m.ID().Kind != kind })
	manifests = numbered([]kit.Manifest{slices.MaxFunc(manifests, func(a, b kit.Manifest) int { return len(value.JSON(a.Object)) - len(value.JSON(b.Object)) })})
	configuration := b.dataSources(manifests)
	w := b.workspace(providerName, configuration)
	w.Env["TF_K8S_SCHEMAS"] = kit.Shared(b, "corpus", project, "crds")
	return b.plan(w), b.plan(b.floorWorkspace(manifests, configuration))
}

var groupLine = regexp.MustCompile(`(?m)^  group: "?`)

// writeCRDs copies the corpus's CRDs into a folder, each time under other groups.
func (b *bench) writeCRDs(folder, pattern string, times int) {
	for _, path := range kit.CorpusPaths(b, pattern) {
		text := string(kit.Must(os.ReadFile(path)))
		for i := range times {
			name := fmt.Sprintf("copy%d/%s/%s", i, filepath.Base(filepath.Dir(filepath.Dir(path))), filepath.Base(path))
			kit.WriteFiles(b, folder, map[string]string{name: groupLine.ReplaceAllString(text, fmt.Sprintf("${0}copy%d.", i))})
		}
	}
}

func (b *bench) besideManyCRDs(cold bool) (measured, baseline side) {
	configuration := b.dataSources([]kit.Manifest{cluster})
	w := b.workspace(providerName, strings.Replace(configuration, `"k8s_`, `"k8s_copy0_`, 1))
	b.writeCRDs(filepath.Join(w.Folder, "k8s-schemas"), "*/crds/*", 4)
	measured = b.plan(w)
	if cold {
		measured = b.coldPlan(w)
	}
	return measured, b.plan(b.workspace(providerName, configuration))
}
