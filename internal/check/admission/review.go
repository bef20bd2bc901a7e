package admission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/common/types"
	"k8s.io/apiserver/pkg/admission"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/kubernetes/pkg/kubeapiserver/admission/exclusion"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
)

// review takes one object through the policies.
type review struct {
	Request
	home       *home
	attributes admission.Attributes
	served     func() any
	// inputs holds, for each version that a policy has asked for, all but the parameter.
	inputs map[*kinds.Kind]inputs

	report *fault.Report
	// said keeps a policy with many bindings or parameters from repeating itself.
	said map[string]bool
}

func (c *Cluster) checkPolicies(request Request, h *home, report *fault.Report) {
	if len(c.bindings) == 0 {
		return
	}
	r := &review{Request: request, home: h, report: report, inputs: map[*kinds.Kind]inputs{}, said: map[string]bool{}}
	r.attributes = r.attributesAs(r.Kind)
	r.served = sync.OnceValue(func() any { return serve(r.Kind, r.Object) })
	// Policies see neither each other nor reviews, so that none can lock a cluster.
	if r.Kind.Group == policyKind.Group && strings.Contains(r.Kind.Kind, "AdmissionPolicy") || slices.Contains(exclusion.Excluded(), r.attributes.GetResource().GroupResource()) {
		return
	}
	for _, b := range c.bindings {
		r.apply(b)
	}
}

func (r *review) isNamespace() bool { return r.Kind.ID().GroupKind() == namespaceKind }

// attributesAs returns what the server's matcher of rules reads: the resource, and whether there is a namespace.
func (r *review) attributesAs(k *kinds.Kind) admission.Attributes {
	var namespace string
	if k.Namespaced {
		namespace = "any"
	}
	return admission.NewAttributesRecord(nil, nil, k.ID(), namespace, "", k.Resource(), "", admission.Create, nil, false, nil)
}

func (r *review) apply(b *binding) {
	if !b.denies && !b.warns && (len(b.AuditAnnotations) == 0 || b.failsOpen()) {
		return
	}
	var matched doubt
	version := b.constraints.match(r, &matched)
	if version == nil || b.resources.match(r, &matched) == nil || matched.pending {
		return
	}
	compiled, err := b.compiled()
	if err != nil {
		r.passOver(b, "it does not compile: "+err.Error())
		return
	}
	in := r.inputsAs(version)
	all := b.parametersFor(r)
	for _, in.params = range all {
		// The server may refuse for want of a parameter, whatever the expressions say.
		switch missing, isMissing := in.params.(offline); {
		case !isMissing:
			r.validate(b, compiled, in, matched)
		case len(all) == 1:
			r.settle(b, doubt{needs: missing})
		default:
			r.warnUnchecked(b, "was not fully checked, as it needs "+string(missing))
		}
	}
}

// validate evaluates a policy for one parameter. matched is the doubt whether it applies.
func (r *review) validate(b *binding, p *programs, in inputs, matched doubt) {
	// The server gives match conditions no namespace.
	conditions := newScope(p, inputs{object: in.object, request: in.request, params: in.params}, celconfig.RuntimeCELCostBudgetMatchConditions)
	broken := -1
	for i, program := range p.conditions {
		result, d := conditions.evaluate(program)
		if result == types.False {
			return
		}
		if matched.add(d); types.IsError(result) && d.none() {
			broken = i
		}
	}
	if broken >= 0 {
		if !b.failsOpen() && r.settle(b, matched) {
			r.fail(b, b.denies, notEvaluated(b.MatchConditions[broken].Expression))
		}
		return
	}

	s := newScope(p, in, celconfig.RuntimeCELCostBudget)
	for i, program := range p.validations {
		result, d := s.evaluate(program)
		failed := types.IsError(result)
		if result == types.True || !b.denies && !b.warns || failed && d.none() && b.failsOpen() {
			continue
		}
		if d.add(matched); !r.settle(b, d) {
			continue
		}
		if failed {
			r.fail(b, b.denies, notEvaluated(b.Validations[i].Expression))
		} else {
			r.fail(b, b.denies, b.message(p, i, in.params))
		}
	}
	// An audit annotation that cannot be evaluated denies, whatever the binding's actions.
	for i := 0; i < len(p.annotations) && !b.failsOpen(); i++ {
		if result, d := s.evaluate(p.annotations[i]); types.IsError(result) && d.none() && r.settle(b, matched) {
			r.fail(b, true, notEvaluated(b.AuditAnnotations[i].ValueExpression))
		}
	}
}

// settle reports whether a failure is certain, and warns if only the cluster can tell.
func (r *review) settle(b *binding, d doubt) bool {
	if d.needs != "" && !d.pending {
		r.passOver(b, "it needs "+string(d.needs))
	}
	return d.none()
}

func (r *review) passOver(b *binding, why string) { r.warnUnchecked(b, "was passed over, as "+why) }

func (r *review) warnUnchecked(b *binding, how string) {
	if r.first(b.name) {
		r.report.Warn(nil, "Policy "+b.name+" not checked", fmt.Sprintf("ValidatingAdmissionPolicy %s (%s) %s", b.name, b.place, how))
	}
}

func (r *review) fail(b *binding, denies bool, message string) {
	if denies {
		if message = fmt.Sprintf("ValidatingAdmissionPolicy %s denies this object: %s", b.name, message); r.first(message) {
			r.report.Refuse(nil, "Denied by policy "+b.name, message)
		}
	} else if message = fmt.Sprintf("ValidatingAdmissionPolicy %s warns of this object: %s", b.name, message); b.warns && r.first(message) {
		r.report.Warn(nil, "Warning from policy "+b.name, message)
	}
}

func (r *review) first(key string) bool {
	said := r.said[key]
	r.said[key] = true
	return !said
}

// notEvaluated leaves out CEL's own error, which may hold any piece of a value.
func notEvaluated(expression string) string {
	return "an expression could not be evaluated, as when it reads a field that is not set, and its failurePolicy is Fail: " + oneLine(expression)
}

// message words a failed validation. A computed message is used only if it reads nothing but the parameter.
func (p *policy) message(compiled *programs, index int, params any) string {
	var computed string
	if program := compiled.messages[index]; program != nil {
		s := newScope(compiled, inputs{object: pending, request: pending, namespace: pending, params: params}, celconfig.RuntimeCELCostBudget)
		if result, d := s.evaluate(program); d.none() {
			computed, _ = result.Value().(string)
		}
	}
	validation := p.Validations[index]
	return cmp.Or(oneLine(computed), oneLine(validation.Message), "it must satisfy "+oneLine(validation.Expression))
}

// inputsAs returns the inputs for a policy that names a version of the object's kind.
func (r *review) inputsAs(version *kinds.Kind) inputs {
	in, found := r.inputs[version]
	if found {
		return in
	}
	in = inputs{object: r.served(), request: r.requestAs(version)}
	if version != r.Kind {
		in.object = serveAs(version, r.Kind, r.Object)
	}
	if r.home != nil {
		in.namespace = r.home.value()
	} else if r.Kind.Namespaced {
		in.namespace = pending
	}
	r.inputs[version] = in
	return in
}

// requestAs returns the AdmissionRequest as JSON, which leaves out what is empty.
func (r *review) requestAs(version *kinds.Kind) map[string]any {
	request := map[string]any{
		"operation": string(admission.Create), "dryRun": false, "uid": "", "name": r.metadata("name"),
		"userInfo": offline("the user who applies the object"), "options": offline("the options of the request"),
	}
	describe := func(kindKey, resourceKey string, k *kinds.Kind) {
		request[kindKey] = map[string]any{"group": k.Group, "version": k.Version, "kind": k.Kind}
		request[resourceKey] = map[string]any{"group": k.Group, "version": k.Version, "resource": k.Resource().Resource}
	}
	describe("kind", "resource", version)
	describe("requestKind", "requestResource", r.Kind)
	if r.Kind.Namespaced {
		request["namespace"] = r.metadata("namespace")
	} else if r.isNamespace() {
		request["namespace"] = r.metadata("name")
	}
	return request
}
