// Package validate runs the checks that the API server runs on a create, with
// the server's own code, and words their results without the user's values.
package validate

import (
	"cmp"

	"k8s.io/apiserver/pkg/storage/names"

	"github.com/kindform/terraform-provider-k8s/internal/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/memo"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// Report holds the faults of an object, with paths in Kubernetes names.
type Report struct {
	Errors, Warnings fault.List
}

type checker struct {
	Report
	kind  *kind.Kind
	input *kind.Shape
	words kind.Words
	// written is the object under check; request is the copy that the server would see.
	written, request map[string]any
	// pending is set while Terraform does not know all of the object.
	pending bool
	known   memo.Map[string, bool]
}

// Object checks a decoded object, which it leaves unchanged. An unknown value
// causes no fault.
func Object(k *kind.Kind, object map[string]any, words kind.Words) (Report, error) {
	schema, err := k.Schema()
	if err != nil {
		return Report{}, err
	}
	c := &checker{kind: k, words: words, written: object}
	c.input, _ = k.Input() // it fails only where Schema does
	c.pending = value.Contains(object, func(leaf any) bool { return leaf == value.Unknown{} })
	c.request = value.MapObject(object, func(leaf any) (any, bool) { return value.AsParsed(leaf), true })
	c.address()
	if k.Deprecated != "" {
		c.warn(nil, "Deprecated API version", k.Deprecated)
	}
	if k.BuiltIn {
		c.create(func(known map[string]any) builtin.Verdict { return builtin.Create(k.ID(), known) })
	} else {
		c.custom(schema)
	}
	return c.Report, nil
}

// address gives the request the name and the namespace that a create would.
func (c *checker) address() {
	if c.request["metadata"] == nil {
		c.request["metadata"] = map[string]any{}
	}
	metadata, known := c.request["metadata"].(map[string]any)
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
	case !c.kind.Namespaced:
		if value.String(metadata, "namespace") != "" {
			c.warn(value.Path{value.Key("metadata"), value.Key("namespace")}, "Namespace on a cluster-scoped kind",
				c.kind.Kind+" is cluster-scoped, so the server ignores a namespace and the manifest output leaves it out")
		}
		delete(metadata, "namespace")
	case namespace == nil || namespace == "":
		// This stands in for the one that kubectl or Flux will pick.
		metadata["namespace"] = cmp.Or(builtin.RequiredNamespace(c.kind.ID().GroupKind(), c.request), "default")
	}
}

func (c *checker) refuse(path value.Path, summary, message string) {
	c.Errors.Add(func() fault.Fault { return fault.Fault{Path: path.With(), Summary: summary, Message: message} })
}

func (c *checker) warn(path value.Path, summary, message string) {
	c.Warnings.Add(func() fault.Fault { return fault.Fault{Path: path, Summary: summary, Message: message} })
}
