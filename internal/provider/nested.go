package provider

import (
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// detail says how much of a kind an editor gets.
type detail struct {
	depth        int
	descriptions bool
}

type nestedSchema struct {
	schema *tfprotov6.Schema
	// size is close to that of the JSON which the CLI prints. On the wire, the schema takes less.
	size int
}

// The bytes of JSON beside names and descriptions.
const (
	blockOverhead       = len(`"":{"version":0,"block":{"attributes":{},"description_kind":"plain"}},`)
	attributeOverhead   = len(`"":{"type":,"description_kind":"plain","optional":true},`)
	nestingOverhead     = len(`nested_{"attributes":{},"nesting_mode":"single"}`)
	typeOverhead        = len(`"dynamic"`)
	descriptionOverhead = len(`"description":"",`)
)

var outputDescriptions = map[string]string{
	schema.OutputYAML:              "The object as it was written, as YAML.",
	schema.OutputManifest:          "The object in the form that the API server stores, for kubernetes_manifest.",
	schema.ArgumentSensitive:       "Needed if the object holds a credential: true moves the outputs to sensitive_yaml and sensitive_manifest, and false lets a plan show it.",
	schema.OutputSensitiveYAML:     "What yaml would hold, if sensitive is true.",
	schema.OutputSensitiveManifest: "What manifest would hold, if sensitive is true.",
}

// nest replaces the dynamic arguments of a data source's schema with nested types.
func nest(k *kinds.Kind, level detail) (nestedSchema, error) {
	input, err := projects.Index().Documented(k).Input()
	if err != nil {
		return nestedSchema{}, err
	}
	n := &nester{detail: level, size: len(k.Name) + blockOverhead}
	block := &tfprotov6.SchemaBlock{Description: n.describe(k.Description), Deprecated: k.Deprecated != ""}
	for _, attribute := range flatAttributes(k) {
		nested := *attribute
		if i := slices.IndexFunc(input.Struct.Fields(), func(f *schema.Field) bool { return schema.ArgumentName(f.Name) == attribute.Name }); i >= 0 {
			nested = *n.attribute(attribute.Name, input.Struct.Fields()[i], false)
			nested.Sensitive = attribute.Sensitive
		} else {
			nested.Description = n.describe(outputDescriptions[attribute.Name])
			n.size += len(attribute.Name) + attributeOverhead + typeOverhead
		}
		block.Attributes = append(block.Attributes, &nested)
	}
	return nestedSchema{schema: &tfprotov6.Schema{Block: block}, size: n.size}, nil
}

type nester struct {
	detail
	// parents are the structs being expanded; one that recurs is cut.
	parents []*schema.Struct
	size    int
}

func (n *nester) describe(description string) string {
	if !n.descriptions || description == "" {
		return ""
	}
	n.size += len(description) + descriptionOverhead
	return description
}

func (n *nester) describeField(field *schema.Field) string {
	if !n.descriptions {
		return ""
	}
	if allowed := schema.TerraformNames.Allowed(field); allowed != "" {
		return n.describe(strings.TrimSpace(field.Description + "\n\nTakes " + allowed + "."))
	}
	return n.describe(field.Description)
}

func (n *nester) attribute(name string, field *schema.Field, collected bool) *tfprotov6.SchemaAttribute {
	n.size += len(name) + attributeOverhead
	attribute := &tfprotov6.SchemaAttribute{
		Name: name, Required: field.ShownAsRequired(), Optional: !field.ShownAsRequired(), Description: n.describeField(field),
	}
	shape, nesting := field.Shape, tfprotov6.SchemaObjectNestingModeSingle
	switch shape.Type {
	case schema.TypeList:
		shape, nesting = shape.Elem, tfprotov6.SchemaObjectNestingModeList
	case schema.TypeMap:
		shape, nesting = shape.Elem, tfprotov6.SchemaObjectNestingModeMap
	}
	if !n.expands(shape) {
		attribute.Type = n.valueType(field.Shape, collected)
		return attribute
	}
	n.size += nestingOverhead
	attribute.NestedType = &tfprotov6.SchemaObject{Nesting: nesting}
	n.eachField(shape, func(name string, child *schema.Field) {
		attribute.NestedType.Attributes = append(attribute.NestedType.Attributes, n.attribute(name, child, collected || shape != field.Shape))
	})
	return attribute
}

func (n *nester) expands(shape *schema.Shape) bool {
	return len(n.parents) < n.depth && shape.HasFields() && !slices.Contains(n.parents, shape.Writable())
}

func (n *nester) eachField(shape *schema.Shape, visit func(name string, field *schema.Field)) {
	fields := shape.Writable()
	n.parents = append(n.parents, fields)
	for _, field := range fields.Fields() {
		visit(fields.TerraformName(field), field)
	}
	n.parents = n.parents[:len(n.parents)-1]
}

// valueType returns the type of a shape that no nested attribute can express.
// Inside a collection nothing may be dynamic, so it picks the nearest type there.
func (n *nester) valueType(shape *schema.Shape, collected bool) tftypes.Type {
	n.size += typeOverhead
	primitive := tfvalue.Type(shape.Type)
	switch {
	case !primitive.Is(tftypes.DynamicPseudoType):
		return primitive
	case n.expands(shape):
		object := tftypes.Object{AttributeTypes: map[string]tftypes.Type{}}
		n.eachField(shape, func(name string, field *schema.Field) {
			n.size += len(value.JSON(name)) + 2
			object.AttributeTypes[name] = n.valueType(field.Shape, true)
		})
		return object
	case !collected && (shape.Elem == nil || shape.Inner().Type == schema.TypeAny):
		return tftypes.DynamicPseudoType
	case shape.Type == schema.TypeList:
		return tftypes.List{ElementType: n.valueType(shape.Elem, true)}
	case shape.Type == schema.TypeMap:
		return tftypes.Map{ElementType: n.valueType(shape.Elem, true)}
	case shape.Type == schema.TypeObject:
		return tftypes.Map{ElementType: tftypes.String}
	default:
		return tftypes.String
	}
}
