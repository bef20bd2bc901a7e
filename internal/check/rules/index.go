package rules

import (
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Index finds definitions by group and kind. The nil Index has none.
type Index map[runtimeschema.GroupKind][]*Definition

// NewIndex returns the index of some projects' definitions.
func NewIndex(projects ...[]*Definition) Index {
	index := Index{}
	for _, d := range slices.Concat(projects...) {
		id := runtimeschema.GroupKind{Group: d.Group, Kind: d.Kind}
		index[id] = append(index[id], d)
	}
	return index
}

// Lookup returns the first definition that holds for a kind, or nil.
func (x Index) Lookup(k *kinds.Kind) *Definition {
	for _, d := range x[k.ID().GroupKind()] {
		if len(d.Versions) == 0 || slices.Contains(d.Versions, k.Version) {
			return d
		}
	}
	return nil
}

// Check runs the rules on object, the copy of written that the server's checks have
// seen, and adds their faults to those in report, with paths in Kubernetes names.
// It returns what [CheckSet] takes, or nil for a kind without a definition.
func (x Index) Check(k *kinds.Kind, written, object map[string]any, printer schema.Printer, report *fault.Report) *Object {
	d := x.Lookup(k)
	if d == nil || d.onlyCEL && !k.OmitsRules {
		return nil
	}
	o := &Object{definition: d, kind: k, printer: printer, written: written, content: withoutRefused(object, report.Errors.All())}
	o.shape, _ = k.Input() // the object was decoded by it
	c := newChecker()
	c.reports[o] = report
	d.check(c, o)
	return o
}

// withoutRefused returns an object in which each single or missing value that has an error is unknown.
func withoutRefused(object map[string]any, errors []fault.Fault) map[string]any {
	if len(errors) == 0 {
		return object
	}
	object = value.MapObject(object, func(leaf any) (any, bool) { return leaf, true })
	for _, f := range errors {
		if len(f.Path) == 0 {
			continue
		}
		last := f.Path[len(f.Path)-1]
		parent, _ := f.Path[:len(f.Path)-1].In(object)
		refused, found := last.In(parent)
		if hasParts(refused) {
			continue
		}
		if fields, ok := parent.(map[string]any); ok {
			fields[last.Key] = value.Unknown{Refused: true}
		} else if items, ok := parent.([]any); ok && found {
			items[last.Index] = value.Unknown{Refused: true}
		}
	}
	return object
}

// hasParts reports whether a value is a list or an object with something in it.
// Those parts can still be judged after the whole is refused.
func hasParts(v any) bool {
	fields, _ := v.(map[string]any)
	items, _ := v.([]any)
	return len(fields)+len(items) > 0
}
