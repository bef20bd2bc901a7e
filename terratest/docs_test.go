package terratest

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// snippet is an HCL block of the manual. A yaml block right after it is its
// output of that name, a text block is its error, and a run block is its test.
type snippet struct{ place, hcl, yaml, failure, test string }

func isTest(block string) bool { return strings.HasPrefix(block, `run "`) }

func snippets() (all []snippet) {
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/guides/*.md", "docs/functions/*.md"} {
		for _, page := range kit.Must(filepath.Glob(filepath.Join(kit.Root, pattern))) {
			blocks := kit.CodeBlocks(string(kit.Must(os.ReadFile(page))))
			for i, block := range blocks {
				if !slices.Contains([]string{"terraform", "hcl"}, block.Language) || isTest(block.Text) {
					continue
				}
				s := snippet{place: fmt.Sprintf("%s block %d", filepath.Base(page), i+1), hcl: block.Text}
				if i+1 < len(blocks) {
					switch next := blocks[i+1]; {
					case next.Language == "yaml":
						s.yaml = next.Text
					case strings.HasPrefix(next.Text, "Error:"):
						s.failure = next.Text
					case isTest(next.Text):
						s.test = next.Text
					}
				}
				all = append(all, s)
			}
		}
	}
	return all
}

// snippets applies each one as a root module, beside the files that snippets read.
func (c *cluster) snippets(t *testing.T) {
	if len(snippets()) == 0 {
		t.Fatal("the manual has no snippet")
	}
	for _, s := range snippets() {
		if s.hcl == kit.Recipe(t, "install.yaml") || s.hcl == kit.Recipe(t, "chart.yaml") {
			continue // recipe_test.go runs them
		}
		t.Run(s.place, func(t *testing.T) {
			onBoth(t, module(s.hcl), func(t *testing.T, w *kit.Workspace) { c.runSnippet(t, w, s) })
		})
	}
}

func (c *cluster) runSnippet(t *testing.T, w *kit.Workspace, s snippet) {
	w.Write(map[string]string{"crds/database.yaml": kit.ReadFile("examples", "private-crd", "k8s-schemas", "database.yaml")})
	w.Write(map[string]string{"install.yaml": kit.ReadFile("terratest", "testdata", "install", "chart.yaml")})
	w.Env["TF_VAR_password"], w.Env["TF_K8S_SCHEMAS"] = kit.Canary, "crds"
	w.Run("fmt", "-check", "main.tf")
	if strings.Contains(s.hcl, "required_providers") {
		w.Write(map[string]string{"versions.tf": ""})
	}
	for _, name := range []string{kubernetes, kubectl, "hashicorp/local"} {
		if strings.Contains(s.hcl, `resource "`+path.Base(name)+"_") {
			// The other CLI creates the same objects, so each run moves them to its own namespace.
			namespace := c.connect(t, w, name)
			w.Write(map[string]string{
				"main.tf":  strings.ReplaceAll(s.hcl, "default", namespace),
				"app.yaml": strings.ReplaceAll(kit.ReadFile("terratest", "testdata", "app.yaml"), "default", namespace),
			})
		}
	}
	w.Run("init")
	if s.failure != "" {
		// The CLIs differ in the lines between the summary and the message.
		paragraphs := strings.Split(s.failure, "\n\n")
		requireText(t, refusal(t, w, "validate"), paragraphs[0], paragraphs[len(paragraphs)-1])
		return
	}
	requireNoCanary(t, "the plan", w.Run("apply", "-auto-approve"))
	w.Run("plan", "-detailed-exitcode")
	if s.test != "" {
		w.Write(map[string]string{"tests/main.tftest.hcl": s.test})
		requireText(t, w.Run("test"), "1 passed, 0 failed")
	}
	if s.yaml != "" {
		kit.Equal[any](t, "the output", s.yaml, w.Outputs()["yaml"])
	}
}
