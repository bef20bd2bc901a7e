// Package check is the one path from input to a checked object. Data sources,
// functions and commands all take it, and word its results for themselves.
//
// An object is decoded (decode), and a copy of it goes through what a create
// would meet: the API server's own checks (server), and those of the project
// behind the kind (rules).
package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// PanicSummary is that of the error for an object on which a check panicked.
const PanicSummary = "Check failed"

// Options says what objects are checked against.
type Options struct {
	Kinds  *kinds.Set
	Target target.Target
}

// Result is a checked object.
type Result struct {
	// Kind is nil while the object's apiVersion or kind is unknown or wrong.
	Kind *kinds.Kind
	// Object has Kubernetes names. It is of use only if there are no errors.
	Object map[string]any
	// Source is set for an object that was read from a text.
	Source Source
	// Report has paths in the user's spelling.
	fault.Report

	// ruled and respell serve [Options.Bundle], for a kind that has project rules.
	ruled   *rules.Object
	respell func(fault.Fault) fault.Fault
}

// Name returns the object's name, or else the prefix from which the server makes one.
func (r Result) Name() string {
	return cmp.Or(value.String(r.Object, "metadata", "name"), value.String(r.Object, "metadata", "generateName"))
}

// Arguments checks the arguments of a data source.
func (o Options) Arguments(k *kinds.Kind, arguments map[string]any) Result {
	return o.run(k, arguments, schema.TerraformNames)
}

// Object checks an object that names its own apiVersion and kind. It leaves
// out the status and the metadata that the server sets.
func (o Options) Object(object map[string]any) Result {
	input := maps.Clone(object)
	versionKey, printer := "apiVersion", schema.KubernetesNames
	if _, both := input[versionKey]; !both && input["api_version"] != nil {
		versionKey, printer = "api_version", schema.TerraformNames
	}
	if value.IsUnknown(input[versionKey]) || value.IsUnknown(input["kind"]) {
		return Result{}
	}
	for _, key := range []string{versionKey, "kind"} {
		if value.String(input, key) == "" {
			return failed(value.Path{value.Key(key)}, fault.MissingField, "is required, as a string")
		}
	}
	version, err := runtimeschema.ParseGroupVersion(value.String(input, versionKey))
	if err != nil {
		return failed(value.Path{value.Key(versionKey)}, fault.InvalidValue, "must be a version, or a group and a version with one / between them")
	}
	k, err := o.Kinds.Find(version.WithKind(value.String(input, "kind")))
	if err != nil {
		return failed(nil, "Unknown kind", err.Error())
	}
	delete(input, versionKey)
	delete(input, "kind")
	if !slices.ContainsFunc(k.Arguments(), func(a kinds.Argument) bool { return a.Name == "status" }) {
		delete(input, "status")
	}
	if metadata, ok := input["metadata"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		maps.DeleteFunc(metadata, func(key string, _ any) bool { return schema.IsServerSet(key) })
		input["metadata"] = metadata
	}
	return o.run(k, input, printer)
}

func (o Options) run(k *kinds.Kind, input map[string]any, printer schema.Printer) (result Result) {
	// Kubernetes counts on the server to recover for it, and a panic's text may hold a value.
	defer func() {
		if cause := recover(); cause != nil {
			result = failed(nil, PanicSummary, fmt.Sprintf("the checks of %s could not handle this object (%T)", k, cause))
		}
	}()
	shape, err := k.Input()
	if err != nil {
		return failed(nil, "Schema not loaded", err.Error())
	}
	decoded := decode.Object(shape, input, printer)
	result = Result{Kind: k, Object: decoded.Object, Report: fault.Report{Errors: decoded.Errors}}
	if result.Object == nil {
		return result
	}
	result.Object["apiVersion"], result.Object["kind"] = k.APIVersion(), k.Kind
	report, ruled, err := o.create(k, result.Object, printer)
	if err != nil {
		return failed(nil, "Schema not loaded", err.Error())
	}
	respell := func(f fault.Fault) fault.Fault {
		f.Path = decode.Spell(f.Path, shape, input, printer)
		return f
	}
	result.Merge(report, respell)
	if ruled != nil {
		result.ruled, result.respell = ruled, respell
	}
	return result
}

func failed(path value.Path, summary, message string) (result Result) {
	result.Refuse(path, summary, message)
	return result
}
