package admission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
)

// policy is a ValidatingAdmissionPolicy.
type policy struct {
	admissionv1.ValidatingAdmissionPolicySpec
	name, place string
	constraints matcher
	parameters  *parameters
	// compiled is called once the policy matches an object.
	compiled func() (*programs, error)
}

func newPolicy(object supplied.Object, byKind map[runtimeschema.GroupKind][]supplied.Object) (*policy, error) {
	typed, err := unmarshal[admissionv1.ValidatingAdmissionPolicy](object)
	if err != nil {
		return nil, err
	}
	p := &policy{ValidatingAdmissionPolicySpec: typed.Spec, name: object.Name, place: object.Place}
	if p.MatchConstraints == nil || len(p.MatchConstraints.ResourceRules) == 0 {
		return nil, fmt.Errorf("%s: spec.matchConstraints.resourceRules: is required", object.Place)
	}
	if p.constraints, err = newMatcher(p.MatchConstraints); err != nil {
		return nil, fmt.Errorf("%s: spec.matchConstraints.%w", object.Place, err)
	}
	if p.ParamKind != nil {
		id := runtimeschema.FromAPIVersionAndKind(p.ParamKind.APIVersion, p.ParamKind.Kind)
		p.parameters = &parameters{id: id, objects: byKind[id.GroupKind()]}
	}
	p.compiled = sync.OnceValues(func() (*programs, error) { return compile(&p.ValidatingAdmissionPolicySpec) })
	return p, nil
}

// failsOpen reports whether an expression that cannot be evaluated admits the object.
func (p *policy) failsOpen() bool {
	return p.FailurePolicy != nil && *p.FailurePolicy == admissionv1.Ignore
}

// binding puts a policy to use.
type binding struct {
	*policy
	denies, warns bool
	resources     matcher
	reference     *Reference
	leftOut       LeftOut
}

// newBindings returns a binding for each copy of the policy that an object names. The server too ignores one that names none.
func newBindings(object supplied.Object, policies map[string][]*policy) ([]*binding, error) {
	typed, err := unmarshal[admissionv1.ValidatingAdmissionPolicyBinding](object)
	if err != nil {
		return nil, err
	}
	actions := typed.Spec.ValidationActions
	if len(actions) == 0 || slices.ContainsFunc(actions, func(action admissionv1.ValidationAction) bool {
		return action != admissionv1.Deny && action != admissionv1.Warn && action != admissionv1.Audit
	}) {
		return nil, fmt.Errorf("%s: spec.validationActions: must list some of Deny, Warn and Audit", object.Place)
	}
	b := binding{denies: slices.Contains(actions, admissionv1.Deny), warns: slices.Contains(actions, admissionv1.Warn)}
	if b.resources, err = newMatcher(cmp.Or(typed.Spec.MatchResources, &admissionv1.MatchResources{})); err != nil {
		return nil, fmt.Errorf("%s: spec.matchResources.%w", object.Place, err)
	}
	if typed.Spec.ParamRef != nil {
		b.leftOut = LeftOutOf(typed.Annotations)
		if b.reference, err = NewReference(typed.Spec.ParamRef); err != nil {
			return nil, fmt.Errorf("%s: spec.paramRef.selector: %w", object.Place, err)
		}
	}
	var bindings []*binding
	for _, p := range policies[typed.Spec.PolicyName] {
		bound := b
		bound.policy = p
		bindings = append(bindings, &bound)
	}
	return bindings, nil
}

// newSelector takes a missing selector to match everything, as the server's default does.
func newSelector(selector *metav1.LabelSelector) (labels.Selector, error) {
	return metav1.LabelSelectorAsSelector(cmp.Or(selector, &metav1.LabelSelector{}))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
