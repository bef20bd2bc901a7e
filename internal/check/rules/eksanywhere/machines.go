package eksanywhere

import (
	"crypto/x509"
	"encoding/pem"
	"net/url"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

// onlyEksctl ends the warning about a field that only the command line fills in.
const onlyEksctl = "is filled in by eksctl anywhere, but is required of an object that Flux or kubectl applies"

// userDefaults are those of every machine config with users.
func userDefaults(name string, others map[string]any) map[string]any {
	return merged(others, map[string]any{"spec.users.name": name, "spec.users.sshAuthorizedKeys": []any{}})
}

// firstKey checks the SSH key that EKS Anywhere puts on the nodes. missing reports that there is none.
func firstKey(c *rules.Checker, users *[]api.User, missing func(at rules.Place)) {
	if len(*users) == 0 {
		missing(users)
		return
	}
	keys := &(*users)[0].SSHAuthorizedKeys
	if len(*keys) == 0 {
		missing(keys)
	} else if key := &(*keys)[0]; *key == "" {
		missing(key)
	} else if _, _, _, _, err := ssh.ParseAuthorizedKey([]byte(*key)); err != nil {
		c.Warn(key, "is not a public key in the form of an authorized_keys line, so EKS Anywhere cannot put it on the nodes")
	}
}

// generatedKey is firstKey where eksctl anywhere generates a key that is missing.
func generatedKey(c *rules.Checker, users *[]api.User) {
	firstKey(c, users, func(at rules.Place) { c.Warn(at, "a first user with an SSH key "+onlyEksctl) })
}

const hostOSRule = "In `hostOSConfiguration`, NTP servers are hosts, certificate bundles are named PEM certificates, " +
	"and `certBundles` and `bottlerocketConfiguration` are for Bottlerocket only."

var (
	ntpServer = syntax{"a host name or an IP address", func(server string) bool {
		if !strings.Contains(server, "://") {
			server = "udp://" + server
		}
		parsed, err := url.ParseRequestURI(server)
		return err == nil && parsed.Scheme != "" && parsed.Host != "" || isIP(strings.TrimPrefix(server, "udp://"))
	}}
	certificates = syntax{"one or more X.509 certificates in PEM", func(text string) bool {
		var der []byte
		for block, rest := pem.Decode([]byte(text)); block != nil; block, rest = pem.Decode(rest) {
			der = append(der, block.Bytes...)
		}
		parsed, err := x509.ParseCertificates(der)
		return err == nil && len(parsed) > 0
	}}
)

// hostOS checks the OS settings of a machine config. family is that of the field osFamily, or "" while that is unknown.
func hostOS(c *rules.Checker, config *api.HostOSConfiguration, family string) {
	if ntp := config.NtpConfiguration; c.Has(ntp) && c.Require(&ntp.Servers) {
		for server := range rules.Each(ntp.Servers) {
			ntpServer.check(c, server)
		}
	}
	if family != "" && family != bottlerocket {
		const only = "is only for the OS family bottlerocket"
		if len(config.CertBundles) > 0 {
			c.Refuse(&config.CertBundles, only)
		}
		if c.Has(config.BottlerocketConfiguration) {
			c.Refuse(config.BottlerocketConfiguration, only)
		}
	}
	for bundle := range rules.Each(config.CertBundles) {
		c.Require(&bundle.Name)
		certificates.check(c, &bundle.Data)
	}
	bottlerocketConfiguration(c, config.BottlerocketConfiguration)
}

func bottlerocketConfiguration(c *rules.Checker, config *api.BottlerocketConfiguration) {
	kubelet := config.Kubernetes
	for sysctl := range rules.Each(kubelet.AllowedUnsafeSysctls) {
		c.Require(sysctl)
	}
	for address := range rules.Each(kubelet.ClusterDNSIPs) {
		ipAddress.check(c, address)
	}
	rules.AtLeast(c, kubelet.MaxPods, 0)
	for _, period := range []*string{kubelet.CPUManagerReconcilePeriod, kubelet.ShutdownGracePeriod, kubelet.ShutdownGracePeriodCriticalPods} {
		duration.check(c, period)
	}
	for _, entries := range []rules.Place{&config.Kernel.SysctlSettings, &config.Boot.BootKernelParameters} {
		if nameless := entry(entries, ""); c.Has(nameless) {
			c.Refuse(nameless, "the key must not be empty")
		}
	}
}

// known returns a string, or "" while it is unknown.
func known(c *rules.Checker, text *string) string {
	if !c.Has(text) {
		return ""
	}
	return *text
}

func oneOSFamily(c *rules.Checker, cl *cluster, set *rules.Set) {
	sameFamily(c, machinesOf[tinkerbellMachine](c, cl, set, tinkerbell), func(m *tinkerbellMachine) (*string, string) {
		return &m.Spec.OSFamily, known(c, &m.Spec.OSFamily)
	})
	if c.Has(cl.Spec.ExternalEtcdConfiguration) {
		sameFamily(c, machinesOf[vSphereMachine](c, cl, set, vSphere), func(m *vSphereMachine) (*string, string) {
			return &m.Spec.OSFamily, vSphereOS(c, m.Spec)
		})
	}
}

func sameFamily[Config any](c *rules.Checker, all []machines[Config], familyOf func(*Config) (field *string, family string)) {
	if len(all) == 0 || all[0].role != controlPlaneRole {
		return
	}
	first, wanted := familyOf(all[0].config)
	for _, m := range all[1:] {
		if field, family := familyOf(m.config); family != wanted {
			c.Refuse(field, "must be the same as %s of the control plane's machine config", first)
		}
	}
}

func imageNames(c *rules.Checker, cl *cluster, set *rules.Set) {
	for _, m := range machinesOf[cloudStackMachine](c, cl, set, cloudStack) {
		holdsVersion(c, m.config.Spec.Template.Name, m.version)
	}
	for _, m := range machinesOf[nutanixMachine](c, cl, set, nutanix) {
		if image := &m.config.Spec.Image; image.Type == "name" {
			holdsVersion(c, image.Name, m.version)
		}
	}
}
