package schema_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestNames(t *testing.T) {
	for field, want := range map[string]string{
		"numCPUs": "num_cp_us", "clusterIPs": "cluster_i_ps", "proxyURL": "proxy_url", "podCIDRs": "pod_cidrs",
		"-Xmx": "xmx", "3scale": "threescale", "$ref": "dollarref", "on-failure": "on_failure", "a.b/c:d": "a_b_c_d",
	} {
		if got := schema.Attribute(field); got != want {
			t.Errorf("Attribute(%q) = %q, want %q", field, got, want)
		}
	}
	for field, want := range map[string]string{
		"provisioner": "k8s_provisioner", "count": "k8s_count", "yaml": "k8s_yaml", "dependsOn": "k8s_depends_on", "2fa": "k8s_2fa", "a b": "a_b",
	} {
		if got := schema.ArgumentName(field); got != want {
			t.Errorf("ArgumentName(%q) = %q, want %q", field, got, want)
		}
	}
	for id, want := range map[runtimeschema.GroupVersionKind]string{
		{Version: "v1", Kind: "Service"}: "k8s_service_v1_manifest",
		{Group: "anywhere.eks.amazonaws.com", Version: "v1alpha1", Kind: "VSphereMachineConfig"}: "k8s_anywhere_eks_amazonaws_com_v_sphere_machine_config_v1alpha1_manifest",
	} {
		if got := schema.DataSourceName(id); got != want {
			t.Errorf("DataSourceName(%v) = %q, want %q", id, got, want)
		}
	}
}

func TestNamesFollowTheirDefinition(t *testing.T) {
	word, capital := regexp.MustCompile(`(.)([A-Z][a-z]+)`), regexp.MustCompile(`([a-z0-9])([A-Z])`)
	random := kit.Random("names")
	for range 20000 {
		name := "x"
		for range random.IntN(10) {
			name += string("aAbB1_-"[random.IntN(7)])
		}
		want := capital.ReplaceAllString(word.ReplaceAllString(name, "${1}_${2}"), "${1}_${2}")
		if got := schema.Attribute(name); got != strings.ToLower(strings.ReplaceAll(want, "-", "_")) {
			t.Fatalf("Attribute(%q) = %q, want %q in lower case", name, got, want)
		}
	}
}

func TestNamesAreThoseOfMetio(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(kit.Must(os.ReadFile(kit.Shared(t, "attribute-names.tsv"))))), "\n")[1:]
	for _, line := range lines {
		field, want, _ := strings.Cut(line, "\t")
		if got := schema.Attribute(field); got != want {
			t.Errorf("Attribute(%q) = %q, want %q", field, got, want)
		}
	}
	t.Logf("%d names", len(lines))
}
