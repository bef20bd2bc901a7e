package gatewayapi

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/gatewayapi"
)

func parents(c *rules.Checker, refs []api.ParentRef) {
	type parent struct{ group, kind, namespace, name string }
	type section struct {
		parent
		name string
	}
	first, sections := map[parent]*api.ParentRef{}, map[section]*api.ParentRef{}
	for ref := range rules.Each(refs) {
		if !c.Known(ref.Group, ref.Kind, ref.Namespace, &ref.Name, ref.SectionName) {
			continue
		}
		key := section{parent{*ref.Group, *ref.Kind, *ref.Namespace, ref.Name}, *ref.SectionName}
		earlier := sections[key]
		if other := first[key.parent]; other == nil {
			first[key.parent] = ref
		} else if *other.SectionName == "" || key.name == "" {
			earlier = other
		}
		if sections[key] = ref; earlier != nil {
			c.Refuse(ref, "names the same parent as %s, so each needs a different %s", earlier, ref.SectionName)
		}
	}
}

func servicePort(c *rules.Checker, group, kind *string, port *int32) {
	if c.Empty(group) && *kind == "Service" && c.Lacks(port) {
		c.Refuse(port, "is required where the backend is a Service")
	}
}

func plainRoute(c *rules.Checker, refs []api.ParentRef, all []api.Rule) {
	parents(c, refs)
	for rule := range rules.Each(all) {
		for backend := range rules.Each(rule.BackendRefs) {
			servicePort(c, backend.Group, backend.Kind, backend.Port)
		}
	}
}

func grpcBackends(c *rules.Checker, route *api.GRPCRouteV1) {
	for rule := range rules.Each(route.Spec.Rules) {
		grpcFilters(c, rule.Filters)
		for backend := range rules.Each(rule.BackendRefs) {
			servicePort(c, backend.Group, backend.Kind, backend.Port)
			grpcFilters(c, backend.Filters)
		}
	}
}

func grpcFilters(c *rules.Checker, filters []api.Filter) {
	var types []*string
	for f := range rules.Each(filters) {
		commonFilter(c, &f.Type, f.RequestHeaderModifier, f.ResponseHeaderModifier, f.ExtensionRef, f.RequestMirror)
		types = append(types, &f.Type)
	}
	unrepeated(c, types)
}

// commonFilter checks the types of filter that HTTP and gRPC share.
func commonFilter(c *rules.Checker, filterType *string, requestHeaders, responseHeaders, extension rules.Place, mirror *api.RequestMirror) {
	c.ExactlyWhere(requestHeaders, filterType, "RequestHeaderModifier")
	c.ExactlyWhere(responseHeaders, filterType, "ResponseHeaderModifier")
	c.ExactlyWhere(extension, filterType, "ExtensionRef")
	c.ExactlyWhere(mirror, filterType, "RequestMirror")
	servicePort(c, mirror.BackendRef.Group, mirror.BackendRef.Kind, mirror.BackendRef.Port)
	c.AtMostOne(mirror.Percent, mirror.Fraction)
	if fraction := mirror.Fraction; fraction.Numerator > *fraction.Denominator {
		c.Refuse(&fraction.Numerator, "must be at most %s", fraction.Denominator)
	}
}

func unrepeated(c *rules.Checker, types []*string) {
	types = slices.DeleteFunc(types, func(name *string) bool { return *name == "RequestMirror" || *name == "ExtensionRef" })
	rules.Unique(c, types, func(name **string) *string { return *name })
}
