package check

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// Text is a stream of manifests.
type Text struct {
	// Name is that of a file, or of a function's argument.
	Name    string
	Content []byte
}

// Source says where an object was read.
type Source struct {
	// Name is that of the text.
	Name string
	// Document locates the object in it: "document 2" or "document 1, item 7".
	Document string
	// Position is where the object starts.
	Position fault.Position
	// Object names the object as it is written, valid or not: "Deployment shop/web".
	Object string
}

func (s Source) String() string { return strings.TrimSuffix(s.Name+": "+s.Document, ": ") }

// Texts checks every object of some streams. CRDs and Namespaces among them serve the other
// documents. It fails as a whole only for a text that does not parse.
func (o Options) Texts(texts ...Text) ([]Result, error) {
	type named struct {
		stream.Document
		name string
	}
	var documents []named
	var definitions []crd.Definition
	var namespaces []admission.Namespace
	for _, text := range texts {
		if err := stream.CheckObjectSizes(text.Content); err != nil {
			return nil, fmt.Errorf("%s: %w", text.Name, err)
		}
		for document, err := range stream.Documents(text.Content, limit.StreamBytes) {
			if err != nil {
				return nil, fmt.Errorf("%s: %w", text.Name, err)
			}
			found, err := crd.FromDocument(text.Name, document)
			if err != nil {
				return nil, fault.Abridge(err)
			}
			definitions = append(definitions, found...)
			if admission.IsNamespace(document.Object) {
				namespaces = append(namespaces, o.Namespace(text.Name+": "+document.Place, document.Object))
			}
			documents = append(documents, named{document, text.Name})
		}
	}
	var err error
	if o.Kinds, err = crd.Layer(o.Kinds, definitions); err != nil {
		return nil, fault.Abridge(err)
	}
	o.Cluster = o.Cluster.WithNamespaces(namespaces)
	return parallel.Map(documents, func(document named) (Result, error) { return o.Document(document.name, document.Document), nil })
}

// Document checks one object of a named text. Its faults have positions.
func (o Options) Document(name string, document stream.Document) Result {
	mode, keyFaults := decode.Text, document.Repeated
	if o.Strict {
		mode, keyFaults = decode.Strict, slices.Concat(keyFaults, document.Ambiguous)
	}
	result := o.object(document.Object, mode)
	for _, f := range keyFaults {
		result.Errors.Add(func() fault.Fault { return f })
	}
	result.Source = Source{Name: name, Document: document.Place, Position: document.Locate(nil), Object: nameOf(document.Object)}
	result.locate = document.Locate
	result.Report = result.Map(result.place)
	return result
}

func nameOf(object map[string]any) string {
	name := path.Join(value.String(object, "metadata", "namespace"), cmp.Or(value.String(object, "metadata", "name"), value.String(object, "metadata", "generateName")))
	return strings.TrimSpace(value.String(object, "kind") + " " + name)
}

// place gives a fault, whose path is in the user's spelling, its position.
func (r *Result) place(f fault.Fault) fault.Fault {
	switch {
	case r.locate == nil || f.Position != (fault.Position{}):
	case f.Summary == UnknownKindSummary:
		f.Position = r.locate(value.Path{value.Key("kind")})
	case f.Summary == unservedSummary:
		f.Position = r.locate(value.Path{value.Key("apiVersion")})
	default:
		f.Position = r.locate(f.Path)
	}
	return f
}

// Gather joins the faults of some results, each with its source in its message.
func Gather(results []Result) (all fault.Report) {
	for _, result := range results {
		all.Merge(result.Report, func(f fault.Fault) fault.Fault {
			message := fmt.Sprintf("%s: %s", result.Source, f)
			if f.Position.Line > 0 {
				message += fmt.Sprintf(" (line %d)", f.Position.Line)
			}
			return fault.Fault{Summary: f.Summary, Message: message}
		})
	}
	return all
}
