package akash

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/akash"
)

func providerHost() *rules.Definition {
	return rules.For(rules.Kind[api.ProviderHostV2beta2]{
		Group: group, Kind: "ProviderHost", Versions: versions,
		Descriptions: hostDescriptions(),
		Rules: []rules.Rule[api.ProviderHostV2beta2]{
			{Says: saysLease, Check: hostLease},
			{Says: "`hostname`, `service_name` and `external_port` are set and valid. A warning asks that the name be the host name.", Check: hostTarget},
			{Says: saysLabels, Check: hostLabels},
		},
	})
}

func hostLease(c *rules.Checker, host *api.ProviderHostV2beta2) {
	if spec := host.Spec; c.Require(spec) {
		parties(c, spec.Owner, spec.Provider)
		c.Require(spec.Dseq, spec.Gseq, spec.Oseq)
		rules.AtLeast(c, spec.Dseq, 1)
		unsigned(c, 1, spec.Gseq, spec.Oseq)
	}
}

func hostTarget(c *rules.Checker, host *api.ProviderHostV2beta2) {
	spec := host.Spec
	hostname(c, spec.Hostname)
	serviceName(c, spec.ServiceName)
	port(c, spec.ExternalPort)
	if host.Metadata.Name != *spec.Hostname {
		c.Warn(&host.Metadata.Name, "should be the same as %s, by which the provider looks it up", spec.Hostname)
	}
}

func hostLabels(c *rules.Checker, host *api.ProviderHostV2beta2) {
	spec := host.Spec
	labels(c, &host.Metadata, label{key: managedLabel}, label{leaseLabel + "owner", spec.Owner}, label{leaseLabel + "provider", spec.Provider},
		label{leaseLabel + "dseq", spec.Dseq}, label{leaseLabel + "gseq", spec.Gseq}, label{leaseLabel + "oseq", spec.Oseq})
}

func providerLeasedIP() *rules.Definition {
	return rules.For(rules.Kind[api.ProviderLeasedIPV2beta2]{
		Group: group, Kind: "ProviderLeasedIP", Versions: versions,
		Descriptions: leasedIPDescriptions(),
		Rules: []rules.Rule[api.ProviderLeasedIPV2beta2]{
			{Says: saysLease, Check: func(c *rules.Checker, ip *api.ProviderLeasedIPV2beta2) { leaseID(c, ip.Spec.LeaseID) }},
			{Says: "`service_name`, `port` and `external_port` are set and valid, and `protocol` is TCP or UDP.", Check: leasedIPTarget},
			{Says: saysLabels, Check: leasedIPLabels},
		},
	})
}

func leasedIPTarget(c *rules.Checker, ip *api.ProviderLeasedIPV2beta2) {
	spec := ip.Spec
	serviceName(c, spec.ServiceName)
	port(c, spec.Port)
	port(c, spec.ExternalPort)
	protocol(c, spec.Protocol)
	if name := fmt.Sprintf("%s-%s-%d", *spec.SharingKey, cmp.Or(*spec.Protocol, "TCP"), *spec.ExternalPort); *spec.SharingKey != "" && ip.Metadata.Name != strings.ToLower(name) {
		c.Warn(&ip.Metadata.Name, "should be %s, %s and %s in lower case with hyphens between them, by which the provider looks it up",
			spec.SharingKey, spec.Protocol, spec.ExternalPort)
	}
}

func leasedIPLabels(c *rules.Checker, ip *api.ProviderLeasedIPV2beta2) {
	id := ip.Spec.LeaseID
	labels(c, &ip.Metadata, label{key: managedLabel}, label{leaseLabel + "owner", id.Owner},
		label{leaseLabel + "dseq", id.Dseq}, label{leaseLabel + "gseq", id.Gseq}, label{leaseLabel + "oseq", id.Oseq})
}
