package check

import (
	"fmt"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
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
}

func (s Source) String() string { return s.Name + ": " + s.Document }

// Texts checks every object of some streams. CRDs among them serve the other
// documents. It fails as a whole only for a text that does not parse.
func (o Options) Texts(texts ...Text) ([]Result, error) {
	type named struct {
		stream.Document
		name string
	}
	var documents []named
	var definitions []crd.Definition
	for _, text := range texts {
		for document, err := range stream.Documents(text.Content, limit.StreamBytes) {
			if err != nil {
				return nil, fmt.Errorf("%s: %w", text.Name, err)
			}
			found, err := crd.FromDocument(text.Name, document)
			if err != nil {
				return nil, fault.Abridge(err)
			}
			definitions = append(definitions, found...)
			documents = append(documents, named{document, text.Name})
		}
	}
	var err error
	if o.Kinds, err = crd.Layer(o.Kinds, definitions); err != nil {
		return nil, fault.Abridge(err)
	}
	return parallel.Map(documents, func(document named) (Result, error) {
		result := o.Object(document.Object)
		if document.Repeated != nil {
			result.Refuse(nil, "Key given twice", document.Repeated.Error())
		}
		result.Source = Source{document.name, document.Place}
		return result, nil
	})
}

// Gather joins the faults of some results, each with its source in its message.
func Gather(results []Result) (all fault.Report) {
	for _, result := range results {
		all.Merge(result.Report, func(f fault.Fault) fault.Fault {
			return fault.Fault{Summary: f.Summary, Message: result.Source.String() + ": " + f.String()}
		})
	}
	return all
}
