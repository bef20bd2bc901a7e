package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func tenfold(name string, usual int, at func(size int) side) row {
	return row{fmt.Sprintf("%s: %d against %d", name, 10*usual, usual), 12, func() (side, side) { return at(10 * usual), at(usual) }}
}

func (b *bench) scalingRows() []row {
	return []row{
		tenfold("convert, Deployments", 200, func(size int) side { return b.convert(streamOf(copies(deployment, size)())) }),
		tenfold("convert, lines of one script", 2000, func(size int) side {
			script := map[string]any{"run.sh": strings.Repeat("echo \"${HOME}\" is 100% $USER's\n", size)}
			return b.convert(value.JSON(map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": "c"}, "data": script}))
		}),
		tenfold("split, Deployments", 100, func(size int) side {
			w := b.workspace(providerName, `output "count" { value = length(provider::k8s::split(file("all.yaml")).objects) }`)
			w.Write(map[string]string{"all.yaml": streamOf(copies(deployment, size)())})
			return b.plan(w)
		}),
		tenfold("bundle, EKS Anywhere machine configs", 100, b.bundle),
		tenfold("one object, environment variables", 1000, func(size int) side {
			variables := make([]any, size)
			for i := range variables {
				variables[i] = map[string]any{"name": fmt.Sprint("NAME_", i), "value": "text"}
			}
			at := value.Path{value.Key("spec"), value.Key("template"), value.Key("spec"), value.Key("containers"), value.Index(0), value.Key("env")}
			return b.plan(b.workspace(providerName, b.dataSources([]kit.Manifest{{Object: kit.Replace(deployment.Object, at, variables)}})))
		}),
		tenfold("generator, copies of Prometheus Operator's CRDs", 1, b.generator),
	}
}

// bundle plans the example's config with further machine configs.
func (b *bench) bundle(size int) side {
	objects := kit.Objects(kit.ReadFile("examples", "eks-anywhere", "output.yaml"))
	machine := objects[slices.IndexFunc(objects, func(object map[string]any) bool { return object["kind"] == "VSphereMachineConfig" })]
	for _, m := range numbered(copies(kit.Manifest{Object: machine}, size)()) {
		objects = append(objects, m.Object)
	}
	w := b.workspace(providerName, `output "size" { value = length(provider::k8s::bundle(jsondecode(file("objects.json")))) }`)
	w.Write(map[string]string{"objects.json": value.JSON(objects)})
	return b.plan(w)
}

func streamOf(manifests []kit.Manifest) string {
	var text strings.Builder
	for _, m := range numbered(manifests) {
		text.WriteString("---\n" + kit.Must(render.YAML(m.Object)))
	}
	return text.String()
}

func (b *bench) convert(text string) side {
	return side{program: b.binary(providerName), command: func() *exec.Cmd {
		command := exec.Command(b.binary(providerName), "convert", "-")
		command.Stdin = strings.NewReader(text)
		return command
	}}
}

func (b *bench) generator(copies int) side {
	root := b.TempDir()
	kit.WriteFiles(b, root, map[string]string{
		"generator/catalog.yaml": "{}", "generator/overlay.yaml": "{}", "generator/examples/kubernetes.yaml": kit.ReadFile("generator", "examples", "kubernetes.yaml"),
	})
	b.writeCRDs(filepath.Join(root, "own"), "prometheus-operator/crds/*", copies)
	return side{program: b.binary("generator"), command: func() *exec.Cmd {
		for _, output := range []string{"internal", "docs", "examples"} {
			kit.Check(b, os.RemoveAll(filepath.Join(root, output)))
		}
		return exec.Command(b.binary("generator"), "-root", root, filepath.Join(root, "own"))
	}}
}
