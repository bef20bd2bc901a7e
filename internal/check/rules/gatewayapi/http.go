package gatewayapi

import (
	"slices"
	"time"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/gatewayapi"
)

func httpBackends(c *rules.Checker, route *api.HTTPRouteV1) {
	for rule := range rules.Each(route.Spec.Rules) {
		httpFilters(c, rule.Filters)
		for backend := range rules.Each(rule.BackendRefs) {
			servicePort(c, backend.Group, backend.Kind, backend.Port)
			httpFilters(c, backend.Filters)
		}
	}
}

func httpFilters(c *rules.Checker, filters []api.HTTPRouteFilter) {
	var types []*string
	var redirect, rewrite *api.HTTPRouteFilter
	for f := range rules.Each(filters) {
		commonFilter(c, &f.Type, f.RequestHeaderModifier, f.ResponseHeaderModifier, f.ExtensionRef, f.RequestMirror)
		c.ExactlyWhere(f.Cors, &f.Type, "CORS")
		c.ExactlyWhere(f.RequestRedirect, &f.Type, "RequestRedirect")
		c.ExactlyWhere(f.URLRewrite, &f.Type, "URLRewrite")
		for _, path := range []*api.Path{f.RequestRedirect.Path, f.URLRewrite.Path} {
			c.ExactlyWhere(path.ReplaceFullPath, &path.Type, "ReplaceFullPath")
			c.ExactlyWhere(path.ReplacePrefixMatch, &path.Type, "ReplacePrefixMatch")
		}
		for _, allowed := range []*[]string{&f.Cors.AllowHeaders, &f.Cors.AllowMethods, &f.Cors.AllowOrigins} {
			if len(*allowed) > 1 && slices.Contains(*allowed, "*") {
				c.Refuse(allowed, `must have "*" alone, or not at all`)
			}
		}
		switch types = append(types, &f.Type); f.Type {
		case "RequestRedirect":
			redirect = f
		case "URLRewrite":
			rewrite = f
		}
	}
	if unrepeated(c, types); redirect != nil && rewrite != nil {
		c.Refuse(rewrite, "must not be set together with the redirect in %s", redirect)
	}
}

func httpRedirects(c *rules.Checker, route *api.HTTPRouteV1) {
	for rule := range rules.Each(route.Spec.Rules) {
		for f := range rules.Each(rule.Filters) {
			if len(rule.BackendRefs) > 0 {
				c.AtMostOne(&rule.BackendRefs, f.RequestRedirect)
			}
			for _, path := range []*api.Path{f.RequestRedirect.Path, f.URLRewrite.Path} {
				if path.Type == "ReplacePrefixMatch" && (len(rule.Matches) != 1 || *rule.Matches[0].Path.Type != "PathPrefix") && c.Known(&rule.Matches) {
					c.Refuse(path, "replaces a prefix, so %s must have exactly one item, with a path of the type PathPrefix", &rule.Matches)
				}
			}
		}
	}
}

var (
	isURLPath  = rules.Matches(`^/([-\w/.~!$&'()*+,;=:@]|%[[:xdigit:]]{2})*$`)
	isAbnormal = rules.Matches(`//|/\.\.?(/|$)|%2[fF]`)
)

func httpPaths(c *rules.Checker, route *api.HTTPRouteV1) {
	for rule := range rules.Each(route.Spec.Rules) {
		for match := range rules.Each(rule.Matches) {
			switch path := match.Path; {
			case *path.Type != "Exact" && *path.Type != "PathPrefix":
			case !isURLPath(*path.Value):
				c.Refuse(path.Value, "must begin with / and have only the characters of a URL's path, unless %s is RegularExpression", path.Type)
			case isAbnormal(*path.Value):
				c.Refuse(path.Value, "must have no empty segment, no segment . or .. and no encoded slash")
			}
		}
	}
}

func httpTimeouts(c *rules.Checker, route *api.HTTPRouteV1) {
	for rule := range rules.Each(route.Spec.Rules) {
		// The schema has checked their form, and 0 stands for no limit.
		whole, _ := time.ParseDuration(*rule.Timeouts.Request)
		backend, _ := time.ParseDuration(*rule.Timeouts.BackendRequest)
		if whole > 0 && backend > whole {
			c.Refuse(rule.Timeouts.BackendRequest, "must be at most %s", rule.Timeouts.Request)
		}
	}
}
