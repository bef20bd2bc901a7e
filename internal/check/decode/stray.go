package decode

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// stray reports a key that selects no single field. The field that it probably
// meant counts as refused, so that it is not reported as missing too.
func (d *decoder) stray(shape *schema.Shape, key string, decoded map[string]any) {
	var message string
	var meant []string
	if !d.report.Errors.Full() { // the search is slow, and a fault that is only counted needs no message
		message, meant = d.explainStray(shape, key)
	}
	d.report.Refuse(d.path.With(value.Key(key)), fault.UnknownField, message)
	for _, name := range meant {
		if field := shape.Writable().Select(name, false)[0]; decoded[field.Name] == nil {
			decoded[field.Name] = refused
		}
	}
}

// explainStray also returns the fields of the object that the key is likely to mean.
func (d *decoder) explainStray(shape *schema.Shape, key string) (message string, meant []string) {
	fields := shape.Writable()
	var names []string
	for _, field := range fields.Select(key, false) {
		names = append(names, field.Name)
	}
	switch {
	case len(names) > 1:
		return "could mean " + suggest.Join(quoted(names), "or") + "; use one of these names", nil
	case len(names) == 1:
		return fmt.Sprintf("no such field; the API server takes only the spelling %q", names[0]), names
	case shape == schema.Metadata() && schema.IsServerSet(key):
		return "is set by the API server; leave it out", nil
	case shape == schema.Metadata() && strings.Contains(key, "/"):
		return "no such field here; it belongs in labels or annotations", nil
	case len(fields.Fields()) == 0:
		return fault.NoFields, nil
	}
	nearest, likely := d.Printer.Nearest(shape, key)
	// A longer or a shorter name that merely holds the key is a weaker guess than the key itself, nearby.
	if slip := len(suggest.Fold(nearest[0])) - len(suggest.Fold(key)); !likely || slip < -1 || slip > 1 {
		if home := d.homeOf(key); home != "" {
			return "no such field here; it belongs " + home, nil
		}
	}
	if !likely {
		return "no such field; the nearest: " + strings.Join(quoted(nearest), ", "), nil
	}
	return "no such field; did you mean " + suggest.Join(quoted(nearest), "or") + "?", nearest[:1]
}

// homeOf says where, near the current object, a key is a field, or returns "". It
// tries the objects above, nearest first, and for each the objects directly in it.
func (d *decoder) homeOf(key string) string {
	const farthest = 3
	has := func(shape *schema.Shape) bool {
		return shape.HasFields() && len(shape.Writable().Select(key, false)) == 1
	}
	for up := range min(farthest+1, len(d.parents)) {
		p := d.parents[len(d.parents)-1-up]
		path := d.path[:p.depth]
		if has(p.shape) {
			return levelsUp(up) + placeOf(path)
		}
		homes := slices.DeleteFunc(slices.Clone(p.shape.Writable().Fields()), func(f *schema.Field) bool { return !has(f.Shape.Inner()) })
		// Of several, the namesake of the current object is the one: a pod's securityContext for a container's.
		// A field that is not written is likely an alternative to the current one, such as another type of volume.
		if up > 0 && (len(homes) != 1 || !d.path[len(d.path)-1].IsIndex && p.input[d.keyFor(homes[0].Name, p.shape, p.input)] == nil) {
			homes = slices.DeleteFunc(homes, func(f *schema.Field) bool { return suggest.Fold(f.Name) != suggest.Fold(d.path[len(d.path)-1].Key) })
		}
		if len(homes) == 1 {
			// A sibling's fields count as those of the object that has it, so a pod's are one level above a container's.
			return levelsUp(min(up, max(1, up-1))) + placeOf(path.With(value.Key(d.Printer.Name(p.shape, homes[0].Name))))
		}
	}
	return ""
}

func levelsUp(levels int) string {
	switch {
	case levels < 1:
		return ""
	case levels == 1:
		return "one level up, "
	default:
		return fmt.Sprintf("%d levels up, ", levels)
	}
}

func placeOf(path value.Path) string {
	if len(path) == 0 {
		return "at the root"
	}
	return "in " + path.String()
}

func quoted(names []string) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = fmt.Sprintf("%q", name)
	}
	return texts
}
