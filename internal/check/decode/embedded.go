package decode

import (
	"maps"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// Embedding gives shapes to objects that a schema leaves free. Such an object may
// be partial, so only its names and types are read. The zero value gives none.
type Embedding struct {
	// Kind returns the shape of an embedded resource of a kind, or nil for a kind that is not known.
	Kind func(apiVersion, kind string) *schema.Shape
	// Mistake says what is wrong with a kind that is not known, or returns "" if it may exist.
	Mistake func(apiVersion, kind string) string
	// Places lists free-form objects that have a shape without naming a kind.
	Places []Place
	// NamesOnly gives keys their Kubernetes names, and refuses nothing.
	NamesOnly bool
}

// Place is a free-form field, and the shape by which its project reads it.
type Place struct {
	// Names lead to the field, passing through lists without a step.
	Names []string
	Shape *schema.Shape
}

func (p Place) isAt(path value.Path) bool {
	names := p.Names
	for _, step := range path {
		if step.IsIndex {
			continue
		}
		if len(names) == 0 || suggest.Fold(step.Key) != suggest.Fold(names[0]) {
			return false
		}
		names = names[1:]
	}
	return len(names) == 0
}

// ShapeAt returns the shape by which the value at a path is read: that of its
// kind or its place if it is embedded, and otherwise the declared one, which may be nil.
func (o Options) ShapeAt(path value.Path, declared *schema.Shape, v any) *schema.Shape {
	object, ok := v.(map[string]any)
	if !ok || declared == nil || declared.Type != schema.TypeObject || !declared.Open() {
		return declared
	}
	for _, place := range o.Embedding.Places {
		if place.isAt(path) {
			return place.Shape
		}
	}
	if o.takesAnyKind(declared) {
		apiVersion, _ := o.apiVersionOf(object).(string)
		if shape := o.Embedding.Kind(apiVersion, value.String(object, "kind")); shape != nil {
			return shape
		}
	}
	return declared
}

// takesAnyKind holds for an embedded resource whose schema has no fields of its own, which would come first.
func (o Options) takesAnyKind(shape *schema.Shape) bool {
	const ofEveryResource = 3 // apiVersion, kind and metadata
	return o.Embedding.Kind != nil && shape.Props.XEmbeddedResource && shape.Open() && len(shape.Writable().Fields()) == ofEveryResource
}

func (o Options) apiVersionOf(object map[string]any) any {
	if object["apiVersion"] == nil && o.Mode == HCL {
		return object["api_version"]
	}
	return object["apiVersion"]
}

// embedded decodes an object, by another shape than the declared one if it has one.
func (d *decoder) embedded(declared *schema.Shape, object map[string]any, open bool) any {
	if shape := d.ShapeAt(d.path, declared, object); shape != declared {
		return d.byShape(shape, declared, object)
	}
	if d.takesAnyKind(declared) {
		if pending := (value.Unknown{}); d.apiVersionOf(object) == pending || object["kind"] == pending {
			return pending // its keys depend on its kind
		}
		apiVersion, _ := d.apiVersionOf(object).(string)
		if mistake := d.Embedding.Mistake(apiVersion, value.String(object, "kind")); mistake != "" && !d.Embedding.NamesOnly {
			d.report.Refuse(d.path, "Embedded kind not known", mistake)
		} else if d.Mode == HCL && hasTerraformNames(object) {
			d.report.Warn(d.path, "Embedded kind not known",
				"is of a kind that is not known, so keys in Terraform spelling are rendered as they are; supply its CRD, or use the Kubernetes names")
		}
	}
	return d.object(declared, object, open)
}

func (d *decoder) byShape(shape, declared *schema.Shape, object map[string]any) map[string]any {
	// The API server itself reads the metadata of an embedded resource, so that is always checked.
	var metadata any
	if d.Embedding.NamesOnly && declared.Props.XEmbeddedResource && object["metadata"] != nil {
		metadata = d.child(value.Key("metadata"), declared.Child("metadata"), object["metadata"], false)
		object = maps.Clone(object)
		delete(object, "metadata")
	}
	defer func(before bool) { d.namesOnly = before }(d.namesOnly)
	d.namesOnly = d.Embedding.NamesOnly
	decoded := d.object(shape, object, shape.Open() || d.namesOnly)
	if metadata != nil {
		decoded["metadata"] = metadata
	}
	return decoded
}

// hasTerraformNames looks at the keys that a CRD is sure to declare: those of the root and of spec.
func hasTerraformNames(object map[string]any) bool {
	spec, _ := object["spec"].(map[string]any)
	for _, fields := range []map[string]any{object, spec} {
		for key := range fields {
			if key != "api_version" && strings.Contains(key, "_") {
				return true
			}
		}
	}
	return false
}

// loosen returns the shape if it can give names to keys of a value, and otherwise one that takes the value as it is.
func loosen(shape *schema.Shape, v any) *schema.Shape {
	switch v.(type) {
	case map[string]any:
		if shape.Type == schema.TypeObject || shape.Type == schema.TypeMap {
			return shape
		}
	case []any:
		if shape.Type == schema.TypeList {
			return shape
		}
	}
	return schema.Free
}
