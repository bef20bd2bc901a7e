package eksanywhere

import (
	"cmp"
	"net"
	"net/url"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

// addressRange returns the place and the network of the one block in a list, or nil for both.
func addressRange(c *rules.Checker, blocks []string) (*string, *net.IPNet) {
	if len(blocks) != 1 || !c.Has(&blocks[0]) {
		return nil, nil
	}
	return &blocks[0], network(blocks[0])
}

func addressRanges(c *rules.Checker, cl *cluster) {
	const defaultNodeMask, mostBits = 24, 16
	clusterNetwork := cl.Spec.ClusterNetwork
	if !c.Require(clusterNetwork) {
		return
	}
	for _, blocks := range []*[]string{&clusterNetwork.Pods.CIDRBlocks, &clusterNetwork.Services.CIDRBlocks} {
		rules.RequireOne(c, blocks)
		for block := range rules.Each(*blocks) {
			cidrBlock.check(c, block)
		}
	}
	at, pods := addressRange(c, clusterNetwork.Pods.CIDRBlocks)
	if pods == nil {
		return
	}
	podMask, _ := pods.Mask.Size()
	nodeMask := clusterNetwork.Nodes.CIDRMaskSize
	fits := func(mask int) bool { return podMask < mask && mask <= podMask+mostBits }
	if c.Has(nodeMask) && !fits(*nodeMask) {
		c.Refuse(nodeMask, "must be 1 to 16 more than the prefix length of %s", at)
	} else if c.Lacks(nodeMask) && !fits(defaultNodeMask) {
		c.Refuse(at, "must have a prefix length from 8 to 23, unless %s is set", nodeMask)
	}
}

// separateRanges only warns, since EKS Anywhere does not compare the two.
func separateRanges(c *rules.Checker, cl *cluster) {
	podsAt, pods := addressRange(c, cl.Spec.ClusterNetwork.Pods.CIDRBlocks)
	servicesAt, services := addressRange(c, cl.Spec.ClusterNetwork.Services.CIDRBlocks)
	if pods != nil && services != nil && (pods.Contains(services.IP) || services.Contains(pods.IP)) {
		c.Warn(servicesAt, "overlaps %s; give pods and Services ranges of their own", podsAt)
	}
}

func endpointOutsideRanges(c *rules.Checker, cl *cluster) {
	host, p, report := &cl.Spec.ControlPlaneConfiguration.Endpoint.Host, providerOf(c, cl), c.Warn
	if p == snow {
		report = c.Refuse
	}
	address := *host
	if withoutPort, _, err := net.SplitHostPort(address); err == nil {
		address = withoutPort
	}
	for _, blocks := range [][]string{cl.Spec.ClusterNetwork.Pods.CIDRBlocks, cl.Spec.ClusterNetwork.Services.CIDRBlocks} {
		if at, block := addressRange(c, blocks); block != nil && block.Contains(net.ParseIP(address)) {
			report(host, "lies inside %s, whose addresses the cluster hands out itself", at)
		}
	}
}

func cni(c *rules.Checker, cl *cluster) {
	const kindnetd = "kindnetd"
	older, config := cl.Spec.ClusterNetwork.Cni, cl.Spec.ClusterNetwork.CniConfig
	switch {
	case c.Has(config):
		c.ExactlyOne(config, config.Cilium, config.Kindnetd)
		if given(c, older) {
			c.Refuse(older, "must be left out where %s is set", config)
		}
	case c.Empty(older):
		c.Refuse(config, "is required, with %s or %s in it", config.Cilium, config.Kindnetd)
	default:
		c.Among(older, "cilium", "cilium-enterprise", kindnetd)
	}
	if providerOf(c, cl).isNot(docker) {
		const onlyDocker = "Kindnetd is only for Docker; use Cilium"
		if c.Has(config.Kindnetd) {
			c.Refuse(config.Kindnetd, onlyDocker)
		} else if *older == kindnetd {
			c.Refuse(older, onlyDocker)
		}
	}
}

func cilium(c *rules.Checker, cl *cluster) {
	config := cl.Spec.ClusterNetwork.CniConfig.Cilium
	c.Among(config.PolicyEnforcementMode, "", "default", "always", "never")
	if *config.SkipUpgrade && given(c, config.PolicyEnforcementMode) {
		c.Refuse(config.PolicyEnforcementMode, "must be left out where %s is true", config.SkipUpgrade)
	}
	switch *config.RoutingMode {
	case "direct":
		if c.Empty(config.Ipv4NativeRoutingCIDR) {
			c.Refuse(config.Ipv4NativeRoutingCIDR, "is required where %s is direct", config.RoutingMode)
		}
	case "", "overlay":
	default:
		c.Warn(config.RoutingMode, `has no effect unless it is "direct"; the other mode is "overlay"`)
	}
}

var proxyAddress = syntax{"a host and a port, alone or in an http:// or https:// URL", func(address string) bool {
	if strings.HasPrefix(address, "http") {
		parsed, err := url.ParseRequestURI(address)
		if err != nil {
			return false
		}
		address = parsed.Host
	}
	host, port, _ := net.SplitHostPort(address)
	return host != "" && isPort(port)
}}

func proxies(c *rules.Checker, cl *cluster) {
	if proxy := cl.Spec.ProxyConfiguration; c.Has(proxy) {
		proxyAddress.require(c, proxy.HTTPProxy)
		proxyAddress.require(c, proxy.HTTPSProxy)
	}
}

var isCuratedRegistry = rules.Matches(`783794618700\.dkr\.ecr\..*\.amazonaws\.com`)

func registryMirror(c *rules.Checker, cl *cluster) {
	mirror := cl.Spec.RegistryMirrorConfiguration
	if !c.Has(mirror) {
		return
	}
	c.Require(mirror.Endpoint)
	portNumber.optional(c, mirror.Port)
	var curated *string
	for namespace := range rules.Each(mirror.OciNamespaces) {
		registry := &namespace.Registry
		if !c.Require(registry) || !isCuratedRegistry(*registry) {
			continue
		}
		if curated != nil {
			c.Refuse(registry, "is a registry of curated packages, like %s; only one may be mirrored", curated)
		}
		curated = cmp.Or(curated, registry)
	}
}
