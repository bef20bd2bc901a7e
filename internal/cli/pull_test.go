package cli_test

import (
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestPullGivesTheModulesKindsTheirRules(t *testing.T) {
	crds := kit.Shared(t, "corpus", "gateway-api", "crds")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(crds, path.Base(r.URL.Path)))
	}))
	defer server.Close()
	inModule(t, map[string]string{"main.tf": `data "k8s_gateway_networking_k8s_io_gateway_v1_manifest" "web" {}
data "k8s_pod_v1_manifest" "web" {}`})
	hint := "terraform-provider-k8s pull Gateway.gateway.networking.k8s.io"
	explain := func() string {
		return run("", "explain", "Gateway.spec", "--api-version", "gateway.networking.k8s.io/v1").stdout
	}
	if before := explain(); !strings.Contains(before, hint) || strings.Contains(before, "rule self") {
		t.Errorf("before:\n%s", before)
	}
	pulled := run("", "pull", "--base-url", server.URL)
	kit.Equal(t, "output", "Wrote "+filepath.Join("k8s-schemas", "gateways.gateway.networking.k8s.io.yaml")+"\n", pulled.stdout)
	if after := explain(); strings.Contains(after, hint) || !strings.Contains(after, "rule self") {
		t.Errorf("after %s:\n%s", pulled.stderr, after)
	}
}

func TestPullAtARef(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/cert-manager/cert-manager/v0.0.1/") {
			http.NotFound(w, r)
			return
		}
		_, _ = strings.NewReplacer("example.com", "cert-manager.io", "Widget", "Issuer", "widgets", "issuers").WriteString(w, kit.WidgetCRD())
	}))
	defer server.Close()
	inModule(t, nil)
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"", 0, "There is no CRD to pull"},
		{"--ref v0.0.1", 2, "--ref needs a project or a kind"},
		{"Issuer.cert-manager.io", 1, "nothing was written: " + server.URL + "/cert-manager/cert-manager/"},
		{"cert-manager --ref v0.0.1", 0, "issuers.cert-manager.io.yaml"},
	} {
		got := run("", append([]string{"pull", "--base-url", server.URL}, strings.Fields(c.line)...)...)
		if got.code != c.code || !strings.Contains(got.stdout+got.stderr, c.want) {
			t.Errorf("pull %s: want exit code %d and %q, got %+v", c.line, c.code, c.want, got)
		}
	}
	if explained := run("", "explain", "k8s_cert_manager_io_issuer_v1_manifest.spec.size"); !strings.Contains(explained.stdout, "How big it is") {
		t.Errorf("the pulled CRD is not used: %+v", explained)
	}
}
