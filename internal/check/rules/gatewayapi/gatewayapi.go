// Package gatewayapi has rules of our own for what the CRDs of Gateway API's
// standard channel check in CEL on a create.
package gatewayapi

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/gatewayapi"
)

const (
	group = "gateway.networking.k8s.io"

	saysListeners = "No two listeners have the same port, protocol and host name. TLS settings and a host name suit the protocol, and terminating TLS needs a certificate or options."
	saysParents   = "A parent is named twice only with a different `sectionName` each time."
	saysPorts     = "A backend that is a Service has a `port`."
	saysFilters   = "A filter has the settings of its `type` and no others, and only mirrors and extensions are repeated."
)

// Kinds returns the definitions of the gateways and the routes.
func Kinds() []*rules.Definition {
	return []*rules.Definition{
		rules.InCEL(group, "Gateway", []rules.Rule[api.GatewayV1]{
			{Says: saysListeners, Check: func(c *rules.Checker, gateway *api.GatewayV1) { listeners(c, gateway.Spec.Listeners) }},
		}),
		rules.InCEL(group, "ListenerSet", []rules.Rule[api.ListenerSetV1]{
			{Says: saysListeners, Check: func(c *rules.Checker, set *api.ListenerSetV1) { listeners(c, set.Spec.Listeners) }},
		}),
		rules.InCEL(group, "HTTPRoute", []rules.Rule[api.HTTPRouteV1]{
			{Says: saysParents, Check: func(c *rules.Checker, route *api.HTTPRouteV1) { parents(c, route.Spec.ParentRefs) }},
			{Says: saysPorts + " " + saysFilters, Check: httpBackends},
			{Says: "A redirect excludes backends and a rewrite. Replacing a prefix needs exactly one match, of the type PathPrefix.", Check: httpRedirects},
			{Says: "A path that is no regular expression is absolute and normal, and has only the characters of a URL's path.", Check: httpPaths},
			{Says: "The timeout `backendRequest` is at most `request`.", Check: httpTimeouts},
		}),
		rules.InCEL(group, "GRPCRoute", []rules.Rule[api.GRPCRouteV1]{
			{Says: saysParents, Check: func(c *rules.Checker, route *api.GRPCRouteV1) { parents(c, route.Spec.ParentRefs) }},
			{Says: saysPorts + " " + saysFilters, Check: grpcBackends},
		}),
		rules.InCEL(group, "TLSRoute", []rules.Rule[api.TLSRouteV1]{
			{Says: saysParents + " " + saysPorts, Check: func(c *rules.Checker, route *api.TLSRouteV1) { plainRoute(c, route.Spec.ParentRefs, route.Spec.Rules) }},
		}),
		rules.InCEL(group, "TCPRoute", []rules.Rule[api.TCPRouteV1]{
			{Says: saysParents + " " + saysPorts, Check: func(c *rules.Checker, route *api.TCPRouteV1) { plainRoute(c, route.Spec.ParentRefs, route.Spec.Rules) }},
		}),
		rules.InCEL(group, "UDPRoute", []rules.Rule[api.UDPRouteV1]{
			{Says: saysParents + " " + saysPorts, Check: func(c *rules.Checker, route *api.UDPRouteV1) { plainRoute(c, route.Spec.ParentRefs, route.Spec.Rules) }},
		}),
	}
}

func listeners(c *rules.Checker, all []api.Listener) {
	type address struct {
		port               int32
		protocol, hostname string
	}
	first := map[address]*api.Listener{}
	for l := range rules.Each(all) {
		key := address{l.Port, l.Protocol, *l.Hostname}
		if earlier := first[key]; earlier != nil && c.Known(&l.Port, &l.Protocol, l.Hostname) {
			c.Refuse(l, "must differ from %s in its port, protocol or host name", earlier)
		} else if c.Known(&l.Port, &l.Protocol, l.Hostname) {
			first[key] = l
		}
		listenerTLS(c, l)
		if *l.Hostname != "" && (l.Protocol == "TCP" || l.Protocol == "UDP") {
			c.Refuse(l.Hostname, "must be left out where %s is TCP or UDP", &l.Protocol)
		}
	}
}

func listenerTLS(c *rules.Checker, l *api.Listener) {
	switch tls := l.TLS; {
	case l.Protocol == "TLS" && c.Lacks(tls):
		c.Refuse(tls, "is required where %s is TLS", &l.Protocol)
	case !c.Has(tls) || !c.Has(&l.Protocol):
	case l.Protocol == "HTTP" || l.Protocol == "TCP" || l.Protocol == "UDP":
		c.Refuse(tls, "must be left out where %s is HTTP, TCP or UDP", &l.Protocol)
	case l.Protocol == "HTTPS" && *tls.Mode != "Terminate":
		c.Refuse(tls.Mode, "must be Terminate where %s is HTTPS", &l.Protocol)
	case *tls.Mode == "Terminate" && c.Empty(&tls.CertificateRefs) && c.Empty(&tls.Options):
		c.Refuse(tls, "must have %s or %s, unless %s is Passthrough", &tls.CertificateRefs, &tls.Options, tls.Mode)
	}
}
