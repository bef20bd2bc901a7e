package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// File is a checked file.
type File struct {
	Name    string
	Results []check.Result
	// Faults are errors of the text, which belong to no object.
	Faults []fault.Fault
	// PassedOver says why some or all of the file was not checked, each reason once.
	PassedOver []string
}

type fileChecker struct {
	Options
	File
	in   input
	role role
	// includers are the kustomizations that have the file among their resources.
	includers []includer
	// isComponent is that of [surveyed].
	isComponent map[string]bool
	overlay     overlay
}

// checkFile checks a file under each of its overlays, as far as the first that gives an error.
func (o Options) checkFile(in input, s *surveyed) (file File) {
	o.Kinds = s.kindsFor(in)
	overlays := s.overlaysOf(in)
	switch {
	case o.WholeOnly:
		overlays = asWritten
	case o.Cluster == nil: // only admission tells one namespace, label or image from another
		overlays = overlays[:1]
	case len(overlays) > limit.Overlays:
		c := fileChecker{File: File{Name: in.name}}
		c.refuse(fmt.Errorf("has more than the limit of %d overlays; check each with kustomize build", limit.Overlays))
		return c.File
	}
	for _, given := range overlays {
		file = (&fileChecker{Options: o, File: File{Name: in.name}, in: in, role: s.roleOf(in), includers: s.includers[in.path], isComponent: s.isComponent, overlay: given}).check()
		if len(file.Faults) > 0 || slices.ContainsFunc(file.Results, func(r check.Result) bool { return !r.Errors.Empty() }) {
			break
		}
	}
	return file
}

func (c *fileChecker) check() File {
	switch {
	case c.role == chartsOwn:
		c.passOver("part of a Helm chart")
	case c.role == kustomizeInput:
		c.passOver("data or settings that a kustomization reads")
	case c.isPatch() && c.WholeOnly:
		c.passOver("a patch, which is no whole object")
	default:
		if text, err := c.in.read(); err != nil {
			c.refuse(err)
		} else if c.in.path == "" && len(text) == 0 && !c.WholeOnly {
			c.refuse(errors.New("is empty; has the command before this one failed?"))
		} else {
			c.checkText(text)
		}
	}
	return c.File
}

func (c *fileChecker) isPatch() bool { return c.role == patch || c.role == targetedPatch }

func (c *fileChecker) passOver(reason string) {
	if !slices.Contains(c.PassedOver, reason) {
		c.PassedOver = append(c.PassedOver, reason)
	}
}

// refuse records that the file cannot be read or parsed.
func (c *fileChecker) refuse(err error) {
	f := fault.Fault{Severity: fault.Error, Summary: "File not read", Message: err.Error(), Position: fault.Position{Line: 1, Column: 1}}
	if located, ok := errors.AsType[*stream.Error](err); ok {
		f.Message, f.Position = located.Cause.Error(), fault.Position{Line: max(1, located.Position.Line), Column: max(1, located.Position.Column)}
	} else if ofPath, ok := errors.AsType[*fs.PathError](err); ok {
		f.Message = ofPath.Err.Error()
	}
	c.Faults = append(c.Faults, f)
}

func (c *fileChecker) checkText(text []byte) {
	documents, others := c.parse(text)
	options := c.Options.Options
	options.Partial = c.isPatch()
	results, _ := parallel.Map(documents, func(d stream.Document) (check.Result, error) { return options.Document(c.in.name, d), nil })
	for i, result := range results {
		if reason := c.reasonToDrop(documents[i].Object, result); reason != "" {
			c.passOver(reason)
			continue
		}
		if result.Kind == nil {
			result.Report = result.Map(forCommandLine)
		}
		if !c.WholeOnly {
			c.checkForKustomize(documents[i], &result)
		}
		if !c.WholeOnly && !c.isPatch() && result.Kind != nil {
			c.checkInlinePatches(documents[i], result.Kind.Group)
		}
		c.Results = append(c.Results, result)
	}
	c.settle(others)
	// What was not read may hold what the rest refers to.
	if c.Bundle && c.role == manifest && len(c.Faults) == 0 {
		options.Bundle(c.Results)
	}
}

// parse returns the documents to check, and where those start that are no objects.
func (c *fileChecker) parse(text []byte) (documents []stream.Document, others []fault.Position) {
	if err := stream.CheckObjectSizes(text); err != nil {
		c.refuse(err)
		return nil, nil
	}
	read := stream.Documents
	if c.isPatch() || c.includers != nil {
		read = stream.KustomizeDocuments
	}
	for document, err := range read(text, limit.StreamBytes) {
		noMapping := errors.Is(err, stream.ErrNotObject)
		empty := (err == nil || noMapping) && value.IsZero(document.Object) && value.IsZero(document.Other)
		switch {
		case noMapping && c.isPatch():
			c.checkJSONPatch(document)
		case empty && c.includers != nil && c.role == manifest:
			// kustomize takes {} and [] for empty documents.
		case noMapping, err == nil && c.role != kustomization && !isObject(document.Object):
			others = append(others, document.Locate(nil))
		case errors.Is(err, stream.ErrTag) && c.role == manifest && !bytes.Contains(text, []byte("apiVersion")):
			others = append(others, fault.Position{Line: 1, Column: 1})
		case err != nil:
			c.refuse(err)
		default:
			if reason := c.prepare(&document); reason != "" {
				c.passOver(reason)
			} else {
				documents = append(documents, document)
			}
		}
	}
	return documents, others
}

// settle passes over the documents that are no objects, unless the file is one that kubectl or kustomize will be given.
func (c *fileChecker) settle(others []fault.Position) {
	for _, at := range others {
		if c.WholeOnly || c.role != manifest || len(c.Results) == 0 && !c.isListed() {
			c.passOver(noObject)
		} else {
			c.refuse(&stream.Error{Position: at, Cause: errors.New("this document has no apiVersion and kind, so kubectl and kustomize refuse the file")})
		}
	}
}
