package layout

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const module = "github.com/kindform/terraform-provider-k8s"

// A rule forbids some imports. Each name stands for a folder and all below it,
// and the empty name for every package. Test files may import anything.
type rule struct {
	importers, exempt  []string
	forbidden, allowed []string
	// indirect also forbids reaching them through other packages.
	indirect bool
	advice   string
}

var testSupport = []string{"testing", "internal/testing", "internal/check/rules/rulestest", "terratest"}

var rules = []rule{
	{
		importers: []string{""}, exempt: []string{"internal/provider", "internal/testing"},
		forbidden: []string{"github.com/hashicorp/terraform-plugin-framework", "github.com/hashicorp/terraform-plugin-go"},
		advice:    "Only internal/provider knows Terraform's plugin libraries. Return plain values and faults, and convert them there.",
	},
	{
		importers: []string{""}, exempt: testSupport, forbidden: testSupport,
		advice: "Test support stays out of the product. Use it from a _test.go file, or move what the product needs out of it.",
	},
	{
		importers: []string{"internal", "generator"}, exempt: []string{"internal/provider", "internal/testing"},
		forbidden: []string{"internal/provider"},
		advice:    "The provider is a front end, which only main.go imports. Move what you need into internal/check or internal/format.",
	},
	{
		importers: []string{"internal", "generator"}, exempt: []string{"internal/cli", "internal/testing"},
		forbidden: []string{"internal/cli"},
		advice:    "The command line is a front end, which only main.go imports. Move what you need into internal/check or internal/format.",
	},
	{
		importers: []string{"internal/object", "internal/parallel", "internal/schema"},
		forbidden: []string{"internal", "generator"}, allowed: []string{"internal/object", "internal/parallel", "internal/schema"},
		advice: "Values and schemas know nothing of kinds or checks. Take what you need as an argument.",
	},
	{
		importers: []string{"internal/object", "internal/parallel"}, forbidden: []string{"internal/schema"},
		advice: "A JSON value knows nothing of schemas. Put code that needs both into internal/schema.",
	},
	{
		importers: []string{"internal/format"}, forbidden: []string{"internal/check"},
		advice: "Data flows one way: read, decode, check, render. Readers and writers check nothing; call them from internal/check or a front end.",
	},
	{
		importers: []string{"internal/kinds", "internal/target"},
		forbidden: []string{"internal/check"}, allowed: []string{"internal/check/decode"},
		advice: "Kinds and the target are inputs of the checks. They may decode their own files, but the rest belongs in internal/check.",
	},
	{
		importers: []string{"internal/check/decode"},
		forbidden: []string{"internal/check"}, allowed: []string{"internal/check/decode"},
		advice: "Data flows one way: read, decode, check, render. Add a step to internal/check/create.go in place of checking while decoding.",
	},
	{
		importers: []string{"internal/check", "internal/kinds", "internal/target", "internal/format/stream"},
		forbidden: []string{"internal/format/render", "internal/format/hcltext"},
		advice:    "Data flows one way: read, decode, check, render. Return a result, and let the front end render it.",
	},
	{
		importers: []string{"internal/check/decode", "internal/check/server", "internal/check/redact", "internal/kinds/crd"},
		forbidden: []string{"internal/kinds/builtin"}, indirect: true,
		advice: "Custom resources are checked without the built-in kinds. Reach what those do through the interfaces in internal/kinds.",
	},
}

func within(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return folder == "" || strings.HasPrefix(path+"/", folder+"/")
	})
}

// goPackage has paths from the root of the module, or whole where they are outside it.
type goPackage struct {
	path                  string
	imports, dependencies []string
}

func violations(packages []goPackage) (found []string) {
	for _, p := range packages {
		for _, r := range rules {
			if !within(p.path, r.importers) || within(p.path, r.exempt) {
				continue
			}
			imports := p.imports
			if r.indirect {
				imports = p.dependencies
			}
			for _, path := range imports {
				if within(path, r.forbidden) && !within(path, r.allowed) {
					found = append(found, fmt.Sprintf("%s must not depend on %s. %s", p.path, path, r.advice))
				}
			}
		}
	}
	return found
}

func TestImports(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, module+"/...")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	var packages []goPackage
	for line := range strings.Lines(strings.ReplaceAll(string(output), module+"/", "")) {
		parts := strings.Split(line, "|")
		packages = append(packages, goPackage{parts[0], strings.Fields(parts[1]), strings.Fields(parts[2])})
	}
	for _, violation := range violations(packages) {
		t.Error(violation)
	}
	for _, r := range rules {
		for _, folder := range r.importers {
			if !slices.ContainsFunc(packages, func(p goPackage) bool { return within(p.path, []string{folder}) }) {
				t.Errorf("a rule names %s, which holds no package; give the rule the new name", folder)
			}
		}
	}
}

func TestRulesCatchViolations(t *testing.T) {
	var got []string
	for _, violation := range violations([]goPackage{
		{path: "internal/cli", imports: []string{"internal/check", "github.com/hashicorp/terraform-plugin-framework/diag"}},
		{path: module, imports: []string{"internal/cli", "internal/testing/kit"}},
		{path: "internal/kinds/crd", imports: []string{"internal/check/decode", "internal/check"}, dependencies: []string{"internal/kinds/builtin"}},
		{path: "internal/provider/tfvalue", imports: []string{"github.com/hashicorp/terraform-plugin-go/tftypes"}},
	}) {
		words := strings.Fields(violation)
		got = append(got, words[0]+" "+strings.TrimSuffix(words[5], "."))
	}
	want := []string{
		"internal/cli github.com/hashicorp/terraform-plugin-framework/diag", module + " internal/testing/kit",
		"internal/kinds/crd internal/check", "internal/kinds/crd internal/kinds/builtin",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestInternalHasFewFolders(t *testing.T) {
	const most = 10
	entries, err := os.ReadDir("../..")
	if err != nil {
		t.Fatal(err)
	}
	if folders := slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return !entry.IsDir() }); len(folders) > most {
		t.Errorf("internal/ has %d folders, more than %d. Put a new package under the idea that it belongs to; CONTRIBUTING.md lists them.", len(folders), most)
	}
}
