package admission

import (
	"cmp"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Reference is a binding's paramRef.
type Reference struct {
	// Namespace is "" where it is that of the object being admitted, and Name where Selector picks the parameters.
	Namespace, Name string
	Selector        labels.Selector
}

// NewReference fails for a selector that is not valid.
func NewReference(written *admissionv1.ParamRef) (*Reference, error) {
	selector, err := newSelector(written.Selector)
	return &Reference{written.Namespace, written.Name, selector}, err
}

// Takes reports whether an object of the policy's paramKind is a parameter, for the requests of some namespace.
func (r *Reference) Takes(namespace, name string, set labels.Set) bool {
	return (namespace == "" || cmp.Or(r.Namespace, namespace) == namespace) && cmp.Or(r.Name, name) == name && r.Selector.Matches(set)
}
