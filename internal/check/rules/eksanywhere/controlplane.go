package eksanywhere

import (
	"net"
	"net/url"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

func controlPlaneCounts(c *rules.Checker, cl *cluster) {
	controlPlane, etcd := cl.Spec.ControlPlaneConfiguration, cl.Spec.ExternalEtcdConfiguration
	if c.Require(controlPlane) && c.Require(controlPlane.Count) {
		rules.AtLeast(c, controlPlane.Count, 1)
		if *controlPlane.Count%2 == 0 && c.Lacks(etcd) {
			c.Refuse(controlPlane.Count, "must be odd, so that etcd has a quorum, unless %s is set", etcd)
		}
	}
	switch {
	case !c.Has(etcd):
	case providerOf(c, cl) == tinkerbell:
		c.Refuse(etcd, "is not available on Tinkerbell, where etcd runs on the control plane")
	case c.Require(etcd.Count) && (*etcd.Count < 1 || *etcd.Count%2 == 0):
		c.Refuse(etcd.Count, "must be odd and at least 1, so that etcd has a quorum")
	}
}

var hostAndOptionalPort = syntax{"a host, or a host and a port from 1 to 65535", func(text string) bool {
	_, port, err := net.SplitHostPort(text)
	if err != nil {
		_, port, _ = net.SplitHostPort(text + ":6443")
	}
	return isPort(port)
}}

func endpoint(c *rules.Checker, cl *cluster) {
	at, p := cl.Spec.ControlPlaneConfiguration.Endpoint, providerOf(c, cl)
	if p == docker && c.Has(at) {
		c.Warn(at, "is refused by eksctl anywhere on Docker, which picks the endpoint itself")
	}
	if !p.isNot(docker) || !c.Require(at) || !c.Require(&at.Host) {
		return
	}
	switch p {
	case vSphere, nutanix, snow:
		ipAddress.check(c, &at.Host)
	case cloudStack:
		hostAndOptionalPort.check(c, &at.Host)
	}
}

// holdsDomain looks for two labels anywhere in a text, as EKS Anywhere does.
var holdsDomain = rules.Matches(`[a-z0-9]\.[a-z0-9][a-z0-9-]{0,61}[a-z0-9]`)

func certSANs(c *rules.Checker, cl *cluster) {
	name := syntax{"an IP address, or a domain name in lower case with a dot in it", func(text string) bool { return isIP(text) || holdsDomain(text) }}
	for san := range rules.Each(cl.Spec.ControlPlaneConfiguration.CertSans) {
		name.check(c, san)
	}
}

func apiServerArguments(c *rules.Checker, cl *cluster) {
	arguments := &cl.Spec.ControlPlaneConfiguration.APIServerExtraArgs
	if !c.Has(arguments) {
		return
	}
	c.Warn(arguments, "is refused unless EKS Anywhere runs with API_SERVER_EXTRA_ARGS_ENABLED=true")
	if !slices.ContainsFunc(cl.Spec.IdentityProviderRefs, func(ref api.IdentityProviderRef) bool { return *ref.Kind == oidcConfig }) {
		return
	}
	for _, name := range []string{"client-id", "groups-claim", "groups-prefix", "issuer-url", "required-claim", "username-claim", "username-prefix"} {
		if flag := entry(arguments, "oidc-"+name); c.Has(flag) {
			c.Refuse(flag, "belongs in the OIDCConfig that %s names", &cl.Spec.IdentityProviderRefs)
		}
	}
}

func auditPolicy(c *rules.Checker, cl *cluster) {
	document := syntax{"well-formed YAML", parses(func(text string) ([]byte, error) { return yaml.YAMLToJSON([]byte(text)) })}
	document.optional(c, cl.Spec.ControlPlaneConfiguration.AuditPolicyContent)
}

func etcdEncryption(c *rules.Checker, cl *cluster) {
	list := &cl.Spec.EtcdEncryption
	switch {
	case !c.Has(list):
		return
	case providerOf(c, cl).isNot(vSphere, cloudStack, nutanix):
		c.Refuse(list, "is only available on vSphere, CloudStack and Nutanix")
	case len(*list) > 0:
		c.Warn(list, "is refused for a new cluster; add it in an upgrade")
	}
	rules.RequireOne(c, list)
	for encryption := range rules.Each(*list) {
		c.Require(&encryption.Resources)
		rules.RequireOne(c, &encryption.Providers)
		for p := range rules.Each(encryption.Providers) {
			c.Require(&p.Kms.Name)
			urlWithScheme("unix", url.Parse).require(c, &p.Kms.SocketListenAddress)
			duration.check(c, p.Kms.Timeout)
		}
	}
}
