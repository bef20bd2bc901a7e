// Package admission runs what a cluster's validating admission runs on a create:
// Pod Security and ValidatingAdmissionPolicies.
//
// It gives an error only where the cluster is sure to refuse. A value that
// Terraform does not know yet leaves a verdict open in silence, as the object is
// checked again once it is known. What only the cluster knows gives a warning.
package admission

import (
	"errors"
	"fmt"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	strictjson "sigs.k8s.io/json"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

var (
	namespaceKind = runtimeschema.GroupKind{Kind: "Namespace"}
	policyKind    = runtimeschema.GroupKind{Group: admissionv1.GroupName, Kind: "ValidatingAdmissionPolicy"}
	bindingKind   = runtimeschema.GroupKind{Group: admissionv1.GroupName, Kind: "ValidatingAdmissionPolicyBinding"}
)

// Cluster holds the objects that take part in admission. A nil Cluster admits everything.
type Cluster struct {
	namespaces map[string]*namespace
	bindings   []*binding
}

// New returns the cluster of the objects beside a Target. It compiles nothing yet.
func New(objects []supplied.Object) (*Cluster, error) {
	byKind := map[runtimeschema.GroupKind][]supplied.Object{}
	for _, object := range objects {
		byKind[object.ID.GroupKind()] = append(byKind[object.ID.GroupKind()], object)
	}
	var errs []error
	policies := map[string][]*policy{}
	for _, object := range byKind[policyKind] {
		p, err := newPolicy(object, byKind)
		if errs = append(errs, err); err == nil {
			policies[object.Name] = append(policies[object.Name], p)
		}
	}
	c := &Cluster{namespaces: newNamespaces(byKind[namespaceKind])}
	for _, object := range byKind[bindingKind] {
		bindings, err := newBindings(object, policies)
		c.bindings, errs = append(c.bindings, bindings...), append(errs, err)
	}
	return c, fault.Abridge(errors.Join(errs...))
}

// Request is a create that has passed the server's own checks.
type Request struct {
	Target target.Target
	Kinds  *kinds.Set
	Kind   *kinds.Kind
	// Object has its name and its namespace, and a custom resource has its defaults.
	Object map[string]any
}

// Check adds the faults of a request to a report, with paths in Kubernetes names.
func (c *Cluster) Check(request Request, report *fault.Report) {
	if c == nil {
		return
	}
	home, err := c.namespaceOf(request)
	if err == nil {
		err = checkPodSecurity(request, home, report)
	}
	if err != nil {
		report.Refuse(nil, "Namespace not read", err.Error())
		return
	}
	c.checkPolicies(request, home, report)
}

func (r Request) metadata(key string) any {
	v, _ := value.Path{value.Key("metadata"), value.Key(key)}.In(r.Object)
	return v
}

// unmarshal reads a supplied object into its Go type, and refuses a mistyped key.
func unmarshal[T any](object supplied.Object) (typed T, err error) {
	if object.Fault != "" {
		return typed, fmt.Errorf("%s: %s", object.Place, object.Fault)
	}
	unknown, err := strictjson.UnmarshalStrict(object.JSON, &typed)
	if err = errors.Join(append(unknown, err)...); err != nil {
		return typed, fmt.Errorf("%s: %w", object.Place, err)
	}
	return typed, nil
}
