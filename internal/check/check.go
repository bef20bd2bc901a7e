// Package check is the one path from input to a checked object. Data sources,
// functions and commands all take it, and word its results for themselves.
//
// An object is decoded (decode), and a copy of it goes through what a create
// would meet: the API server's own checks (server), the cluster's (admission),
// and those of the project behind the kind (rules).
package check

import (
	"cmp"
	"fmt"
	"maps"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// The summaries of errors that callers tell apart.
const (
	// PanicSummary is for an object on which a check panicked.
	PanicSummary = "Check failed"
	// UnknownKindSummary is for an object whose kind nothing defines.
	UnknownKindSummary = "Unknown kind"
	unservedSummary    = "Kind not available"
)

// Options says what objects are checked against.
type Options struct {
	Kinds  *kinds.Set
	Target target.Target
	// Strict reads texts as the API server would, with no other spelling of a key and no conversion of a value.
	Strict bool
	// Partial takes objects for patches: names and types are checked, and nothing is required.
	Partial bool
	// Cluster is nil where there is no Target.
	Cluster *admission.Cluster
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

	// ruled serves [Options.Bundle], for a kind that has project rules.
	ruled *rules.Object
	// spell returns a path of Kubernetes names as the user wrote it.
	spell func(value.Path) value.Path
	// shapeAt returns the shape by which a value was read, which for an embedded object is not the declared one.
	shapeAt func(value.Path, *schema.Shape, any) *schema.Shape
	// locate is set for an object that was read from a text.
	locate func(value.Path) fault.Position
}

// Name returns the object's name, or else the prefix from which the server makes one.
func (r Result) Name() string {
	return cmp.Or(value.String(r.Object, "metadata", "name"), value.String(r.Object, "metadata", "generateName"))
}

// Arguments checks the arguments of a data source.
func (o Options) Arguments(k *kinds.Kind, arguments map[string]any) Result {
	return o.run(k, arguments, decode.Options{Mode: decode.HCL, Printer: schema.TerraformNames})
}

// Object checks an HCL value that names its own apiVersion and kind. It leaves out what the server sets.
func (o Options) Object(object map[string]any) Result { return o.object(object, decode.HCL) }

func (o Options) object(object map[string]any, mode decode.Mode) Result {
	input := maps.Clone(object)
	versionKey, printer := "apiVersion", schema.KubernetesNames
	if _, both := input[versionKey]; !both && input["api_version"] != nil && mode != decode.Strict {
		versionKey, printer = "api_version", schema.TerraformNames
	}
	if value.IsUnknown(input[versionKey]) || value.IsUnknown(input["kind"]) {
		return Result{}
	}
	for _, key := range []string{versionKey, "kind"} {
		if value.String(input, key) == "" {
			return lacking(input, key)
		}
	}
	version, err := runtimeschema.ParseGroupVersion(value.String(input, versionKey))
	if err != nil {
		return failed(value.Path{value.Key(versionKey)}, fault.InvalidValue, "must be a version, or a group and a version with one / between them")
	}
	id := version.WithKind(value.String(input, "kind"))
	k, err := o.Kinds.Find(id)
	if err != nil && o.Kinds.Defines(id.GroupKind()) {
		return failed(nil, unservedSummary, err.Error())
	} else if err != nil {
		return failed(nil, UnknownKindSummary, err.Error())
	}
	delete(input, versionKey)
	delete(input, "kind")
	dropServerSet(k, input, mode)
	return o.run(k, input, decode.Options{Mode: mode, Printer: printer})
}

func (o Options) run(k *kinds.Kind, input map[string]any, decoder decode.Options) (result Result) {
	// Kubernetes counts on the server to recover for it, and a panic's text may hold a value.
	defer func() {
		if cause := recover(); cause != nil {
			result = failed(nil, PanicSummary, fmt.Sprintf("the checks of %s could not handle this object (%T)", k, cause))
		}
	}()
	server, err := release.Of(o.Target)
	if err != nil {
		return failed(nil, "Target not usable", err.Error())
	}
	k = k.On(server)
	shape, err := k.Input()
	if err != nil {
		return failed(nil, "Schema not loaded", err.Error())
	}
	decoder.BuiltIn, decoder.IgnoreInt32 = k.BuiltIn, !k.BuiltIn && !server.ChecksNumberFormats()
	decoder.AnyCase, decoder.Embedding = k.ClientSide, o.embedding(k)
	if o.substitutes(input) {
		input = value.HideVariables(input)
		defer result.showVariables()
	} else if !o.Target.Substitutions {
		defer result.offerSubstitutions(input)
	}
	decoded := decoder.Object(shape, input)
	result = Result{Kind: k, Object: decoded.Object, Report: decoded.Report, spell: func(path value.Path) value.Path { return decoder.Spell(path, shape, input) }}
	result.shapeAt = decoder.ShapeAt
	if result.Object == nil {
		return result
	}
	result.Object["apiVersion"], result.Object["kind"] = k.APIVersion(), k.Kind
	if o.Partial {
		return result
	}
	report, ruled, err := o.create(k, result.Object, decoder.Printer)
	if err != nil {
		return failed(nil, "Schema not loaded", err.Error())
	}
	result.add(report)
	result.ruled = ruled
	return result
}

// RefuseAt adds a front end's own error to a decoded object. The path has Kubernetes names.
func (r *Result) RefuseAt(path value.Path, summary, message string) {
	var report fault.Report
	report.Refuse(path, summary, message)
	r.add(report)
}

// add takes in faults whose paths have Kubernetes names.
func (r *Result) add(report fault.Report) {
	r.Merge(report, func(f fault.Fault) fault.Fault {
		f.Path = r.spell(f.Path)
		return r.place(f)
	})
}

// lacking refuses an object for a key of its header, at the key that was meant to be it if there is one.
func lacking(input map[string]any, key string) Result {
	if nearest, likely := suggest.Nearest(key, value.Keys(input), 1); likely && nearest[0] != key {
		return failed(value.Path{value.Key(nearest[0])}, fault.UnknownField, fmt.Sprintf("no such field; did you mean %q?", key))
	}
	return failed(value.Path{value.Key(key)}, fault.MissingField, "is required, as a string")
}

func failed(path value.Path, summary, message string) (result Result) {
	result.Refuse(path, summary, message)
	return result
}
