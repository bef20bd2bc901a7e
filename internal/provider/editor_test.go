package provider

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestAsksForSchema(t *testing.T) {
	for line, want := range map[string]bool{
		"terraform providers schema -json": true, "tofu -chdir=a providers schema -json": true,
		"": false, "terraform": false, "terraform providers": false, "terraform providers lock": false,
		"terraform plan -out providers schema": false, "terraform -chdir=providers apply schema": false,
	} {
		if got := runs(strings.Fields(line), "providers", "schema"); got != want {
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
	server := editorServer{newServer("test", nil, nestedSchemas(editorBudget, nil))}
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

// widgetsFrom returns a kind with the Widget's schema for each project.
func widgetsFrom(projects ...string) (all []*kinds.Kind) {
	shape := kit.Must(kit.Must(kit.WithCRD(kit.WidgetCRD()).Find(kit.Widgets()[0].ID())).Schema())
	for i, project := range projects {
		all = append(all, kinds.FromShape(kinds.Info{Group: "example.com", Version: "v1", Kind: fmt.Sprint("W", i), Origin: kinds.Origin{Project: project}}, shape))
	}
	return all
}

func TestTheBudgetGoesToWhatIsMostLikelyUsed(t *testing.T) {
	all := widgetsFrom("a/collected", "", "b/named", "direct")
	size := func(level detail) int { return kit.Must(nest(all[0], level)).size }
	least, shallow, deep, full := size(detail{}), size(detail{depth: 1}), size(detail{depth: math.MaxInt}), size(fullDetail)
	for want, b := range map[string]budget{
		"shallow full full full":   {usual: 4 * full, most: 4 * full},
		"least deep full full":     {usual: 2*full + deep + least, most: 4 * full},
		"least shallow full full":  {usual: 2*full + shallow + least, most: 4 * full},
		"least least full full":    {usual: 0, most: 4 * full},
		"least least shallow full": {usual: 0, most: full + shallow + 2*least},
	} {
		var got []string
		for _, s := range kit.Must(nestedSchemas(b, map[string]bool{all[2].Name: true})(all)) {
			switch size := find(s.Block.Attributes, "spec", "size"); {
			case size == nil:
				got = append(got, "least")
			case find(s.Block.Attributes, "spec", "ports", "port_name") == nil:
				got = append(got, "shallow")
			case size.Description == "":
				got = append(got, "deep")
			default:
				got = append(got, "full")
			}
		}
		kit.Equal(t, fmt.Sprint("within ", b), want, strings.Join(got, " "))
	}
}
