package schema_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func structOf(names ...string) *schema.Struct {
	return schema.NewStruct(func() (fields []*schema.Field) {
		for _, name := range names {
			fields = append(fields, &schema.Field{Name: name, Shape: schema.Free})
		}
		return fields
	})
}

// printedNames returns the Terraform name of each field, which has to select it in any object.
func printedNames(t *testing.T, names ...string) string {
	t.Helper()
	fields := structOf(names...)
	var printed []string
	for _, name := range names {
		field := fields.Field(name)
		key := fields.TerraformName(field)
		if selected := fields.Select(key, true); len(selected) != 1 || selected[0] != field {
			t.Errorf("among %q, %q does not select %q", names, key, name)
		}
		printed = append(printed, key)
	}
	return strings.Join(printed, " ")
}

func TestNaturalNames(t *testing.T) {
	for fields, want := range map[string]string{
		"numCPUs clusterIPs subnetIDs podCIDRs redirectURIs": "num_cpus cluster_ips subnet_ids pod_cidrs redirect_uris",
		"clusterDNSIPs GIDs UUIDs removeOSDsIfOut rootCAs":   "cluster_dns_ips gids uuids remove_osds_if_out root_cas",
		"serviceIPv4CIDR allowSSLv3 sizeInGiB vlanQoS":       "service_ipv4_cidr allow_sslv3 size_in_gib vlan_qos",
		"aPIServer mTLS oAuthToken openAPIV3Schema":          "api_server mtls oauth_token open_api_v3_schema",
		"OIDCIssuer useHTTPAsDefault xFrameOptions -Xmx":     "oidc_issuer use_http_as_default x_frame_options xmx",
		"podIPs podIps":     "pod_i_ps pod_ips",
		"podIPs pod_ips":    "pod_i_ps pod_ips",
		"proxyURL proxyUrl": "proxyURL proxyUrl",
	} {
		kit.Equal(t, fields, want, printedNames(t, strings.Fields(fields)...))
	}
}

func TestRootArgumentsKeepTheirNames(t *testing.T) {
	kind := kit.Must(kit.WithCRD(strings.Replace(kit.WidgetCRD(), "count: {type: integer}", "podIPs: {type: integer}", 1)).Find(kit.Widgets()[0].ID()))
	kit.Equal(t, "the argument", "pod_i_ps", schema.TerraformNames.Name(kit.Must(kind.Input()), "podIPs"))
}

func TestEveryPrintedNameSelectsItsField(t *testing.T) {
	pieces, random := []string{"a", "s", "v4", "I", "P", "D", "A", "_", "Gi", "B"}, kit.Random("natural")
	for range 3000 {
		names := map[string]bool{}
		for range 6 {
			name := ""
			for range 1 + random.IntN(4) {
				name += pieces[random.IntN(len(pieces))]
			}
			names[name] = true
		}
		printedNames(t, slices.Sorted(maps.Keys(names))...)
	}
}

func TestNaturalNamesKeepMetiosLetters(t *testing.T) {
	for line := range strings.Lines(string(kit.Must(os.ReadFile(kit.Shared(t, "attribute-names.tsv"))))) {
		field, _, _ := strings.Cut(line, "\t")
		printed, released := printedNames(t, field), schema.Attribute(field)
		kit.Equal(t, field, strings.ReplaceAll(released, "_", ""), strings.ReplaceAll(printed, "_", ""))
	}
}
