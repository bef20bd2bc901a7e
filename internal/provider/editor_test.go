package provider

import (
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestAsksForSchema(t *testing.T) {
	for line, want := range map[string]bool{
		"terraform providers schema -json": true, "tofu -chdir=a providers schema -json": true,
		"": false, "terraform": false, "terraform providers": false, "terraform providers lock": false,
		"terraform plan -out providers schema": false, "terraform -chdir=providers apply schema": false,
	} {
		if got := asksForSchema(strings.Fields(line)); got != want {
			t.Errorf("%q: got %v", line, got)
		}
	}
}

func TestIsLanguageServer(t *testing.T) {
	for program, want := range map[string]bool{
		"terraform-ls": true, "tofu-ls": true, "Terraform-LS.exe": true, "": false, "tfc-agent": false, "terraform-ls-log": false,
	} {
		kit.Equal(t, program, want, isLanguageServer(program))
	}
}

func TestEditorServerEvaluatesNothing(t *testing.T) {
	server := editorServer{newServer("test", nil, nestedSchemas(replyBudget))}
	validated := kit.Must(server.ValidateDataResourceConfig(t.Context(), &tfprotov6.ValidateDataResourceConfigRequest{}))
	read := kit.Must(server.ReadDataSource(t.Context(), &tfprotov6.ReadDataSourceRequest{}))
	for _, diagnostics := range [][]*tfprotov6.Diagnostic{validated.Diagnostics, read.Diagnostics} {
		if len(diagnostics) != 1 || diagnostics[0].Severity != tfprotov6.DiagnosticSeverityError || diagnostics[0].Detail != editorRefusal {
			t.Errorf("got %v", diagnostics)
		}
	}
}

func find(attributes []*tfprotov6.SchemaAttribute, path ...string) *tfprotov6.SchemaAttribute {
	i := slices.IndexFunc(attributes, func(a *tfprotov6.SchemaAttribute) bool { return a.Name == path[0] })
	switch {
	case i < 0:
		return nil
	case len(path) == 1:
		return attributes[i]
	case attributes[i].NestedType == nil:
		return nil
	}
	return find(attributes[i].NestedType.Attributes, path[1:]...)
}

func TestSuppliedKindsLoseDescriptionsAndThenDepth(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	sizeAt := func(level detail) (size int) {
		for _, k := range kit.Must(registry.Load([]string{widgetFile})).Kinds.Offered() {
			size += kit.Must(nest(k, level)).size
		}
		return size
	}
	full := sizeAt(details[0])
	t.Logf("the reply takes at most %.1f MiB", float64(full)/limit.MiB)
	if full > 32*limit.MiB {
		t.Errorf("the compiled kinds take %d bytes, more than half of the cap", full)
	}
	for _, c := range []struct {
		budget          int
		described, deep bool
	}{{full, true, true}, {full - 1, false, true}, {sizeAt(detail{depth: 1}), false, false}} {
		server := newServer("test", []string{widgetFile}, nestedSchemas(c.budget))
		schemas := kit.Must(server.GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{})).DataSourceSchemas
		widget := schemas["k8s_example_com_widget_v1_manifest"].Block.Attributes
		described, deep := find(widget, "spec", "size").Description != "", find(widget, "spec", "ports", "port_name") != nil
		if described != c.described || deep != c.deep {
			t.Errorf("within %d bytes: described %v, deep %v", c.budget, described, deep)
		}
		if find(schemas["k8s_pod_v1_manifest"].Block.Attributes, "spec", "containers", "ports", "name").Description == "" {
			t.Errorf("within %d bytes, a compiled kind has lost detail", c.budget)
		}
	}
}
