package provider

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestARootPasswordIsSensitive(t *testing.T) {
	known := kit.WithCRD(strings.Replace(kit.WidgetCRD(), "count: {type: integer}", "token: {type: string, format: password}", 1))
	attributes := flatAttributes(kit.Must(known.Find(kit.Widgets()[0].ID())))
	for name, want := range map[string]bool{"token": true, "yaml": true, "spec": true, "k8s_yaml": false, "metadata": false} {
		if got := find(attributes, name).Sensitive; got != want {
			t.Errorf("%s: sensitive is %v", name, got)
		}
	}
}
