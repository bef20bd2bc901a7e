package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func (b *bench) checkRows() []row {
	builtIn := func(m kit.Manifest) bool { return kit.Must(registry.Compiled().Find(m.ID())).BuiltIn }
	return []row{
		b.againstFluxSchema("built-in kinds", builtIn),
		b.againstFluxSchema("half of them custom kinds", func(kit.Manifest) bool { return true }),
		{"check, one file, against --version", 1.5, func() (side, side) {
			return b.command("check", b.folderOf([]kit.Manifest{deployment}, 1)), b.command("--version")
		}},
		tenfold("check, files", 2000, func(size int) side { return b.command("check", b.folderOf([]kit.Manifest{deployment, cluster}, size)) }),
	}
}

func (b *bench) command(arguments ...string) side {
	return side{program: b.binary(providerName), command: func() *exec.Cmd { return exec.Command(b.binary(providerName), arguments...) }}
}

// folderOf writes count files of one object each, going round some manifests.
func (b *bench) folderOf(manifests []kit.Manifest, count int) string {
	folder, files := b.TempDir(), map[string]string{}
	for i := range count {
		files[fmt.Sprintf("app%d/%d.yaml", i/10, i)] = kit.Must(render.YAML(manifests[i%len(manifests)].Object))
	}
	kit.WriteFiles(b, folder, files)
	return folder
}

// againstFluxSchema takes the corpus objects that flux-schema's local catalog has a schema for, and that both programs accept.
func (b *bench) againstFluxSchema(name string, wanted func(kit.Manifest) bool) row {
	return row{"check, 2,000 files, " + name + ", against flux-schema", 0.5, func() (side, side) {
		if b.fluxSchema == "" || b.fluxCatalog == "" {
			b.Skipf("needs -flux-schema and -flux-catalog")
		}
		program := kit.Must(filepath.Abs(b.fluxSchema))
		theirs := func(folder string) side {
			return side{program: program, command: func() *exec.Cmd { return exec.Command(program, "validate", folder, "--schema-location", b.fluxCatalog) }}
		}
		all := slices.DeleteFunc(kit.Valid(kit.Corpus(b, "*/manifests/*")), func(m kit.Manifest) bool { return !wanted(m) })
		each := b.folderOf(all, len(all))
		refusals, _ := theirs(each).command().CombinedOutput()
		ours, _ := b.command("check", each).command().CombinedOutput()
		var builtIn, custom []kit.Manifest
		for i, m := range all {
			switch file := fmt.Sprintf("%c%d.yaml", os.PathSeparator, i); {
			case strings.Contains(string(refusals), file) || strings.Contains(string(ours), file+":") && b.command("check", fmt.Sprintf("%s/app%d%s", each, i/10, file)).command().Run() != nil:
			case kit.Must(registry.Compiled().Find(m.ID())).BuiltIn:
				builtIn = append(builtIn, m)
			default:
				custom = append(custom, m)
			}
		}
		var mixed []kit.Manifest
		for i := range max(len(builtIn), len(custom)) {
			if mixed = append(mixed, builtIn[i%len(builtIn)]); len(custom) > 0 {
				mixed = append(mixed, custom[i%len(custom)])
			}
		}
		folder := b.folderOf(mixed, 2000)
		return b.command("check", folder), theirs(folder)
	}}
}
