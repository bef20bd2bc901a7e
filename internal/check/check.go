// Package engine is the one path from input to a checked object: decode, then
// validate. Data sources, functions and the command line all take it.
package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/decode"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/validate"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// PanicSummary is that of the error for an object on which a check panicked.
const PanicSummary = "Check failed"

// Outcome is a checked object.
type Outcome struct {
	// Kind is nil while the object's apiVersion or kind is unknown or wrong.
	Kind *kind.Kind
	// Object has Kubernetes names. It is of use only if there are no errors.
	Object map[string]any
	// Errors and Warnings have paths in the user's spelling.
	Errors, Warnings fault.List
}

// Arguments checks the arguments of a data source.
func Arguments(k *kind.Kind, arguments map[string]any) Outcome {
	return check(k, arguments, kind.Plain)
}

// Object checks an object that names its own apiVersion and kind. It leaves
// out the status and the metadata that the server sets.
func Object(kinds *kind.Set, object map[string]any) Outcome {
	input := maps.Clone(object)
	versionKey, words := "apiVersion", kind.PlainKubernetes
	if _, both := input[versionKey]; !both && input["api_version"] != nil {
		versionKey, words = "api_version", kind.Plain
	}
	if value.IsUnknown(input[versionKey]) || value.IsUnknown(input["kind"]) {
		return Outcome{}
	}
	for _, key := range []string{versionKey, "kind"} {
		if value.String(input, key) == "" {
			return failed(value.Path{value.Key(key)}, fault.MissingField, "is required, as a string")
		}
	}
	version, err := schema.ParseGroupVersion(value.String(input, versionKey))
	if err != nil {
		return failed(value.Path{value.Key(versionKey)}, fault.InvalidValue, "must be a version, or a group and a version with one / between them")
	}
	k, err := kinds.Find(version.WithKind(value.String(input, "kind")))
	if err != nil {
		return failed(nil, "Unknown kind", err.Error())
	}
	delete(input, versionKey)
	delete(input, "kind")
	if !slices.ContainsFunc(k.Arguments(), func(a kind.Argument) bool { return a.Name == "status" }) {
		delete(input, "status")
	}
	if metadata, ok := input["metadata"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		maps.DeleteFunc(metadata, func(key string, _ any) bool { return kind.IsServerSet(key) })
		input["metadata"] = metadata
	}
	return check(k, input, words)
}

func check(k *kind.Kind, input map[string]any, words kind.Words) (outcome Outcome) {
	// Kubernetes counts on the server to recover for it, and a panic's text may hold a value.
	defer func() {
		if cause := recover(); cause != nil {
			outcome = failed(nil, PanicSummary, fmt.Sprintf("the checks of %s could not handle this object (%T)", k, cause))
		}
	}()
	shape, err := k.Input()
	if err != nil {
		return failed(nil, "Schema not loaded", err.Error())
	}
	decoded := decode.Object(shape, input, words)
	outcome = Outcome{Kind: k, Object: decoded.Object, Errors: decoded.Errors}
	if outcome.Object == nil {
		return outcome
	}
	outcome.Object["apiVersion"], outcome.Object["kind"] = k.APIVersion(), k.Kind
	report, err := validate.Object(k, outcome.Object, words)
	if err != nil {
		return failed(nil, "Schema not loaded", err.Error())
	}
	spell := func(f fault.Fault) fault.Fault {
		f.Path = decode.Spell(f.Path, shape, input, words)
		return f
	}
	outcome.Errors.Merge(report.Errors, spell)
	outcome.Warnings.Merge(report.Warnings, spell)
	return outcome
}

func failed(path value.Path, summary, message string) (outcome Outcome) {
	outcome.Errors.Add(func() fault.Fault { return fault.Fault{Path: path, Summary: summary, Message: message} })
	return outcome
}

// Name returns the object's name, or else the prefix from which the server makes one.
func (o Outcome) Name() string {
	return cmp.Or(value.String(o.Object, "metadata", "name"), value.String(o.Object, "metadata", "generateName"))
}
