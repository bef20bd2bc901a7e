package admission

import (
	"fmt"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/labels"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/predicates/rules"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// matcher says which objects a policy or a binding is for. The server's own
// cannot say "maybe", and needs a client for namespaces.
type matcher struct {
	*admissionv1.MatchResources
	namespaces, objects labels.Requirements
}

func newMatcher(resources *admissionv1.MatchResources) (matcher, error) {
	m := matcher{MatchResources: resources}
	namespaces, err := newSelector(resources.NamespaceSelector)
	if err != nil {
		return m, fmt.Errorf("namespaceSelector: %w", err)
	}
	objects, err := newSelector(resources.ObjectSelector)
	if err != nil {
		return m, fmt.Errorf("objectSelector: %w", err)
	}
	m.namespaces, _ = namespaces.Requirements()
	m.objects, _ = objects.Requirements()
	return m, nil
}

// match returns the version of the object's kind that the rules name, or nil if
// the object does not match. If it may match, d says what that hangs on.
func (m matcher) match(r *review, d *doubt) *kinds.Kind {
	version := r.Kind
	if len(m.ResourceRules) > 0 {
		version = m.version(m.ResourceRules, r, d)
	}
	if version == nil {
		return nil
	}
	var excluded doubt
	if m.version(m.ExcludeResourceRules, r, &excluded) != nil && excluded.none() {
		return nil
	}
	d.add(excluded)
	// A namespace selector does not hold back other cluster-scoped objects.
	if (r.Kind.Namespaced || r.isNamespace()) && !selects(m.namespaces, r.namespaceLabel, d) || !selects(m.objects, r.label, d) {
		return nil
	}
	return version
}

// twins has the kinds that two groups serve from one store, and that count as versions of each other.
var twins = map[runtimeschema.GroupVersionKind]runtimeschema.GroupVersionKind{
	{Version: "v1", Kind: "Event"}:                         {Group: "events.k8s.io", Version: "v1", Kind: "Event"},
	{Group: "events.k8s.io", Version: "v1", Kind: "Event"}: {Version: "v1", Kind: "Event"},
}

func (m matcher) version(named []admissionv1.NamedRuleWithOperations, r *review, d *doubt) *kinds.Kind {
	for _, rule := range named {
		if ruleMatches(rule, r, r.attributes, d) {
			return r.Kind
		}
	}
	if m.MatchPolicy != nil && *m.MatchPolicy == admissionv1.Exact {
		return nil
	}
	id := r.Kind.ID()
	twin, hasTwin := twins[id]
	for _, rule := range named {
		if hasTwin {
			if other := r.Kinds.Lookup(twin); other != nil && ruleMatches(rule, r, r.attributesAs(other), d) {
				return other
			}
		}
		for _, version := range rule.APIVersions {
			if version == id.Version || version == "*" {
				continue
			}
			if other := r.Kinds.Lookup(id.GroupKind().WithVersion(version)); other != nil && ruleMatches(rule, r, r.attributesAs(other), d) {
				return other
			}
		}
	}
	return nil
}

func ruleMatches(rule admissionv1.NamedRuleWithOperations, r *review, attributes admission.Attributes, d *doubt) bool {
	if !(&rules.Matcher{Rule: rule.RuleWithOperations, Attr: attributes}).Matches() {
		return false
	}
	if len(rule.ResourceNames) == 0 {
		return true
	}
	name := r.metadata("name")
	return d.note(name) || slices.ContainsFunc(rule.ResourceNames, func(listed string) bool { return name == listed })
}

// selects is false if a requirement is sure to fail. label gives nil for a label that is not set.
func selects(requirements labels.Requirements, label func(key string) any, d *doubt) bool {
	for _, requirement := range requirements {
		v, set := label(requirement.Key()), labels.Set{}
		if text, ok := v.(string); ok {
			set[requirement.Key()] = text
		}
		if !d.note(v) && !requirement.Matches(set) {
			return false
		}
	}
	return true
}

func (r *review) label(key string) any {
	v, _ := value.Path{value.Key("metadata"), value.Key("labels"), value.Key(key)}.In(r.served())
	return v
}

func (r *review) namespaceLabel(key string) any {
	switch {
	case r.isNamespace():
		return r.label(key)
	case r.home == nil:
		return pending
	default:
		return r.home.label(key)
	}
}
