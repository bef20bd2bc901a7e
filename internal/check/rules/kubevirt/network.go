package kubevirt

import (
	"net"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/kubevirt"
)

func networkName(network *api.Network) *string  { return &network.Name }
func interfaceName(card *api.Interface) *string { return &card.Name }

func interfacesAndNetworks(c *rules.Checker, spec *instance) {
	devices := &spec.Domain.Devices
	networks, sureOfNetworks := rules.ByName(c, &spec.Networks, networkName)
	cards, sureOfCards := rules.ByName(c, &devices.Interfaces, interfaceName)
	rules.Unique(c, devices.Interfaces, interfaceName)
	rules.Unique(c, spec.Networks, networkName)
	for card := range rules.Each(devices.Interfaces) {
		switch network := networks[card.Name]; {
		case network == nil && sureOfNetworks:
			c.Refuse(&card.Name, "must be the name of an item of %s", &spec.Networks)
		case network != nil && c.Has(card.Masquerade) && c.Lacks(network.Pod):
			c.Refuse(card.Masquerade, "works only on the pod network")
		}
	}
	var defaults []rules.Place
	for network := range rules.Each(spec.Networks) {
		if cards[network.Name] == nil && sureOfCards {
			c.Refuse(&network.Name, "must be the name of an item of %s", &devices.Interfaces)
		}
		c.ExactlyOne(network, network.Pod, network.Multus)
		if c.Has(network.Multus) {
			c.Require(&network.Multus.NetworkName)
		}
		if defaults = append(defaults, network.Pod); *network.Multus.Default {
			defaults = append(defaults, network.Multus.Default)
		}
	}
	c.AtMostOne(defaults...)
}

var isInterfaceName = rules.Matches(`^[-\w]+$`)

func interfaceSettings(c *rules.Checker, spec *instance) {
	networks, _ := rules.ByName(c, &spec.Networks, networkName)
	for card := range rules.Each(spec.Domain.Devices.Interfaces) {
		c.Require(&card.Name)
		c.Must(&card.Name, isInterfaceName, "must have only letters, digits, - and _")
		binding(c, card, spec.complete)
		optional(c, card.Model, "virtio", "e1000", "e1000e", "igb", "ne2k_pci", "pcnet", "rtl8139")
		c.Must(card.MacAddress, isMAC, "must be a MAC address of six bytes")
		c.Must(card.PciAddress, isPCIAddress, mustBePCIAddress)
		optional(c, card.State, "up", "down", "absent")
		if *card.State == "absent" && c.Lacks(card.Bridge) {
			c.Refuse(card.State, "may be absent only with %s", card.Bridge)
		}
		if network := networks[card.Name]; network != nil && c.Has(&card.Name) && c.Has(network.Pod) {
			ports(c, card.Ports)
		}
		dhcp := card.DhcpOptions
		for server := range rules.Each(dhcp.NtpServers) {
			c.Require(server)
			c.Must(server, func(text string) bool { return net.ParseIP(text).To4() != nil }, "must be an IPv4 address")
		}
		for option := range rules.Each(dhcp.PrivateOptions) {
			rules.Between(c, &option.Option, 224, 254)
		}
		rules.Unique(c, dhcp.PrivateOptions, func(option *api.PrivateOption) *int { return &option.Option })
	}
}

func binding(c *rules.Checker, card *api.Interface, complete bool) {
	current := []rules.Place{card.Masquerade, card.Bridge, card.Sriov, card.Binding}
	removed := []rules.Place{card.Slirp, card.Passt, card.Macvtap}
	c.AtMostOne(current...)
	for _, field := range removed {
		if c.Has(field) {
			c.Refuse(field, "was removed in KubeVirt 1.3; name a plugin in %s", card.Binding)
		}
	}
	// Older releases choose a binding themselves.
	if complete && !c.HasOtherKeys(card) && !slices.ContainsFunc(removed, func(field rules.Place) bool { return !c.Lacks(field) }) && !slices.ContainsFunc(current, c.Has) {
		c.Warn(card, "should have %s, %s, %s or %s, which newer releases of KubeVirt require", current...)
	}
}

func isMAC(text string) bool {
	address, err := net.ParseMAC(text)
	return err == nil && len(address) == 6
}

func ports(c *rules.Checker, all []api.Port) {
	var names []*string
	for port := range rules.Each(all) {
		rules.Between(c, &port.Port, 1, 65535)
		optional(c, port.Protocol, "TCP", "UDP")
		c.Must(port.Name, rules.Passes(validation.IsValidPortName), "must be at most 15 lower-case letters, digits and single inner hyphens, with a letter among them")
		if *port.Name != "" {
			names = append(names, port.Name)
		}
	}
	rules.Unique(c, names, func(name **string) *string { return *name })
}

func names(c *rules.Checker, spec *instance) {
	c.Must(spec.Hostname, isLabel, mustBeLabel)
	c.Must(spec.Subdomain, isDomain, mustBeDomain)
	optional(c, spec.DNSPolicy, "ClusterFirst", "ClusterFirstWithHostNet", "Default", "None")
	dns := spec.DNSConfig
	if *spec.DNSPolicy == "None" && len(dns.Nameservers) == 0 {
		c.Refuse(&dns.Nameservers, "is required where %s is None", spec.DNSPolicy)
	}
	if len(dns.Nameservers) > 3 {
		c.Refuse(&dns.Nameservers, "must have at most 3 items")
	}
	for server := range rules.Each(dns.Nameservers) {
		c.Require(server)
		c.Must(server, func(text string) bool { return net.ParseIP(text) != nil }, "must be an IP address")
	}
	if len(dns.Searches) > 6 || len(strings.Join(dns.Searches, " ")) > 256 {
		c.Refuse(&dns.Searches, "must have at most 6 items, and at most 256 characters with a space between each two")
	}
	for search := range rules.Each(dns.Searches) {
		domainName(c, search)
	}
	for option := range rules.Each(dns.Options) {
		c.Require(option.Name)
	}
}

func probes(c *rules.Checker, spec *instance) {
	// An instance without networks gets the pod network, unless it says otherwise.
	offPodNetwork := c.Empty(&spec.Networks) && isOff(c, spec.Domain.Devices.AutoattachPodInterface)
	if len(spec.Networks) > 0 {
		offPodNetwork = true
		for network := range rules.Each(spec.Networks) {
			offPodNetwork = offPodNetwork && c.Lacks(network.Pod)
		}
	}
	check := func(at rules.Place, probe *api.LivenessProbe) {
		if !c.Has(at) {
			return
		}
		c.ExactlyOne(at, probe.Exec, probe.GuestAgentPing, probe.HTTPGet, probe.TCPSocket)
		optional(c, probe.HTTPGet.Scheme, "HTTP", "HTTPS")
		for _, handler := range []rules.Place{probe.HTTPGet, probe.TCPSocket} {
			if offPodNetwork && c.Has(handler) {
				c.Refuse(handler, "needs the pod network in %s", &spec.Networks)
			}
		}
	}
	check(spec.LivenessProbe, spec.LivenessProbe)
	check(spec.ReadinessProbe, (*api.LivenessProbe)(spec.ReadinessProbe))
}

func isOff(c *rules.Checker, flag *bool) bool { return c.Has(flag) && !*flag }
