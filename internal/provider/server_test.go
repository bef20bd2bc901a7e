package provider

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// The framework reads configurations by its own schemas, and checks those only when it lists them.
func TestListedSchemasAreTheFrameworks(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	s := newServer("test", []string{widgetFile}, flatSchemas)
	listed := kit.Must(s.GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{}))
	frameworks := kit.Must(s.ProviderServer.GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{}))
	if len(listed.Diagnostics) > 0 || listed.DataSourceSchemas["k8s_example_com_widget_v1_manifest"] == nil {
		t.Fatalf("no Widget is listed: %v", listed.Diagnostics)
	}
	if difference := cmp.Diff(frameworks, listed, cmp.Comparer(tftypes.Type.Equal)); difference != "" {
		t.Errorf("%.3000s", difference)
	}
}

func TestARootPasswordIsSensitive(t *testing.T) {
	known := kit.WithCRD(strings.Replace(kit.WidgetCRD(), "count: {type: integer}", "token: {type: string, format: password}", 1))
	attributes := flatAttributes(kit.Must(known.Find(kit.Widgets()[0].ID())))
	for name, want := range map[string]bool{"token": true, "yaml": true, "spec": true, "k8s_yaml": false, "metadata": false} {
		if got := find(attributes, name).Sensitive; got != want {
			t.Errorf("%s: sensitive is %v", name, got)
		}
	}
}
