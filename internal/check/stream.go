package engine

import (
	"fmt"

	"github.com/kindform/terraform-provider-k8s/internal/crd"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/stream"
)

// Text is a stream of manifests.
type Text struct {
	// Name is that of a file, or of a function's argument.
	Name    string
	Content []byte
}

// Document is a checked object of a stream.
type Document struct {
	Outcome
	// Place names the text and the document in it.
	Place string
}

// Texts checks every object of some streams. CRDs among them serve the other
// documents. It fails as a whole only for a text that does not parse.
func Texts(kinds *kind.Set, texts ...Text) ([]Document, error) {
	var documents []stream.Document
	var definitions []crd.Definition
	for _, text := range texts {
		for document, err := range stream.Documents(text.Content, limit.StreamBytes) {
			if err != nil {
				return nil, fmt.Errorf("%s: %w", text.Name, err)
			}
			definition, err := crd.FromDocument(text.Name, document)
			if err != nil {
				return nil, fault.Abridge(err)
			}
			if definition != nil {
				definitions = append(definitions, *definition)
			}
			document.Place = text.Name + ": " + document.Place
			documents = append(documents, document)
		}
	}
	kinds, err := crd.Layer(kinds, definitions)
	if err != nil {
		return nil, fault.Abridge(err)
	}
	return parallel.Map(documents, func(document stream.Document) (Document, error) {
		outcome := Object(kinds, document.Object)
		if document.Repeated != nil {
			outcome.Errors.Add(func() fault.Fault { return fault.Fault{Summary: "Key given twice", Message: document.Repeated.Error()} })
		}
		return Document{Outcome: outcome, Place: document.Place}, nil
	})
}

// Faults gathers the errors and the warnings of documents, each with its place.
func Faults(documents []Document) (errs, warnings fault.List) {
	for _, document := range documents {
		place := func(f fault.Fault) fault.Fault {
			return fault.Fault{Summary: f.Summary, Message: document.Place + ": " + f.String()}
		}
		errs.Merge(document.Errors, place)
		warnings.Merge(document.Warnings, place)
	}
	return errs, warnings
}
