// Package server runs the checks that the API server runs on a create, with
// the server's own code, and words their results without the user's values.
package server

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/storage/names"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Request is the copy of an object that the API server would see.
type Request struct {
	Kind *kinds.Kind
	// Object has the name and the namespace that a create would give it. A
	// caller may change it before [Request.Check], as mutating admission does.
	Object map[string]any

	report      *fault.Report
	root, input *schema.Shape
	printer     schema.Printer
	written     map[string]any
	// pending is set while the object has an unknown value on which other fields may hang.
	pending bool
	known   parallel.Memo[string, bool]
	notes   map[*field.Error]note
}

// NewRequest copies a decoded object. Its faults go to report, with paths in Kubernetes names.
func NewRequest(k *kinds.Kind, object map[string]any, printer schema.Printer, report *fault.Report) (*Request, error) {
	root, err := k.Schema()
	if err != nil {
		return nil, err
	}
	c := &Request{Kind: k, report: report, root: root, printer: printer, written: object}
	c.input, _ = k.Input() // it fails only where Schema does
	c.pending = value.Contains(c.withStandIns(object), func(leaf any) bool {
		unknown, ok := leaf.(value.Unknown)
		return ok && !unknown.Refused
	})
	c.Object = value.MapObject(object, func(leaf any) (any, bool) { return value.AsParsed(leaf), true })
	c.address()
	return c, nil
}

// Check runs the checks of a create. An unknown value causes no fault. It leaves
// a custom resource with the defaults of its schema.
func (c *Request) Check() {
	if c.Kind.BuiltIn && !c.isServed() {
		return
	}
	if c.Kind.Deprecated != "" {
		c.report.Warn(nil, "Deprecated API version", c.Kind.Deprecated)
	}
	if c.Kind.BuiltIn {
		c.builtIn()
	} else {
		c.custom()
	}
}

// address gives the request the name and the namespace that a create would.
func (c *Request) address() {
	if c.Object["metadata"] == nil {
		c.Object["metadata"] = map[string]any{}
	}
	metadata, known := c.Object["metadata"].(map[string]any)
	if !known {
		return
	}
	if name := metadata["name"]; name == nil || name == "" {
		if prefix := value.String(metadata, "generateName"); prefix != "" {
			metadata["name"] = prefix[:min(len(prefix), names.MaxGeneratedNameLength)] + "xxxxx"
		} else if value.IsUnknown(metadata["generateName"]) {
			metadata["name"] = metadata["generateName"]
		}
	}
	namespace := metadata["namespace"]
	switch {
	case !c.Kind.Namespaced:
		if value.String(metadata, "namespace") != "" {
			c.report.Warn(value.Path{value.Key("metadata"), value.Key("namespace")}, "Namespace on a cluster-scoped kind",
				c.Kind.Kind+" is cluster-scoped, so the server ignores a namespace and the manifest output leaves it out")
		}
		delete(metadata, "namespace")
	case namespace == nil || namespace == "":
		metadata["namespace"] = metav1.NamespaceDefault // in place of the one that kubectl or Flux will pick
		if c.Kind.BuiltIn {
			metadata["namespace"] = cmp.Or(c.Kind.Strategy.RequiredNamespace(c.Object), metav1.NamespaceDefault)
		}
	}
}
