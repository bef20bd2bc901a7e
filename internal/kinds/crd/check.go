package crd

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

var specPath = field.NewPath("spec")

func schemaPath(version int) *field.Path {
	return specPath.Child("versions").Index(version).Child("schema", "openAPIV3Schema")
}

// check refuses a CRD from which no sound kind follows. It stops short of the
// server's whole validation, which compiles every CEL rule and also refuses
// CRDs that an older cluster holds.
func check(spec *apiextensionsv1.CustomResourceDefinitionSpec) field.ErrorList {
	var faults field.ErrorList
	name := func(path *field.Path, text string, problems []string) {
		if text == "" {
			faults = append(faults, field.Required(path, ""))
		} else if len(problems) > 0 {
			faults = append(faults, field.Invalid(path, text, problems[0]))
		}
	}
	name(specPath.Child("group"), spec.Group, validation.IsDNS1123Subdomain(spec.Group))
	if spec.Group != "" && !strings.Contains(spec.Group, ".") {
		faults = append(faults, field.Invalid(specPath.Child("group"), spec.Group, "needs at least one dot"))
	}
	name(specPath.Child("names", "kind"), spec.Names.Kind, validation.IsDNS1035Label(strings.ToLower(spec.Names.Kind)))
	if scopes := []apiextensionsv1.ResourceScope{apiextensionsv1.ClusterScoped, apiextensionsv1.NamespaceScoped}; spec.Scope != scopes[0] && spec.Scope != scopes[1] {
		faults = append(faults, field.NotSupported(specPath.Child("scope"), spec.Scope, scopes))
	}
	if len(spec.Versions) == 0 {
		faults = append(faults, field.Required(specPath.Child("versions"), ""))
	}
	seen := map[string]bool{}
	for i, version := range spec.Versions {
		path := specPath.Child("versions").Index(i).Child("name")
		name(path, version.Name, validation.IsDNS1035Label(version.Name))
		if seen[version.Name] {
			faults = append(faults, field.Duplicate(path, version.Name))
		}
		seen[version.Name] = true
		// Every version has a schema, so a file that was cut short is caught here.
		if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			faults = append(faults, field.Required(schemaPath(i), ""))
		} else if version.Served {
			faults = append(faults, checkSchema(version.Schema.OpenAPIV3Schema, schemaPath(i))...)
		}
	}
	return faults
}

func checkSchema(root *apiextensionsv1.JSONSchemaProps, path *field.Path) field.ErrorList {
	if faults := checkNodes(root, path, 0); len(faults) > 0 {
		return faults
	}
	structural, err := schema.NewStructural(root)
	if err != nil {
		return field.ErrorList{field.Forbidden(path, err.Error())}
	}
	if root.AdditionalProperties != nil {
		return field.ErrorList{field.Forbidden(path.Child("additionalProperties"), "the root of a resource cannot be a map")}
	}
	return structuralschema.ValidateStructural(path, structural)
}

// checkNodes finds what the structural check lets pass, or reports without a path.
func checkNodes(node *apiextensionsv1.JSONSchemaProps, path *field.Path, depth int) (faults field.ErrorList) {
	if depth > limit.ObjectDepth {
		return field.ErrorList{field.Forbidden(path, fmt.Sprintf("nested deeper than the limit of %d levels", limit.ObjectDepth))}
	}
	switch node.Type {
	case "", "object", "array", "string", "integer", "number", "boolean":
	default:
		faults = append(faults, field.NotSupported(path.Child("type"), node.Type, []string{"array", "boolean", "integer", "number", "object", "string"}))
	}
	if node.Ref != nil {
		faults = append(faults, field.Forbidden(path.Child("$ref"), "a CRD cannot hold references"))
	}
	if len(node.Properties) > 0 && node.AdditionalProperties != nil && (node.AdditionalProperties.Schema != nil || !node.AdditionalProperties.Allows) {
		faults = append(faults, field.Forbidden(path.Child("additionalProperties"), "cannot stand beside properties"))
	}
	for _, name := range slices.Sorted(maps.Keys(node.Properties)) {
		property := node.Properties[name]
		faults = append(faults, checkNodes(&property, path.Child("properties").Key(name), depth+1)...)
	}
	if node.Items != nil && node.Items.Schema != nil {
		faults = append(faults, checkNodes(node.Items.Schema, path.Child("items"), depth+1)...)
	}
	if node.AdditionalProperties != nil && node.AdditionalProperties.Schema != nil {
		faults = append(faults, checkNodes(node.AdditionalProperties.Schema, path.Child("additionalProperties"), depth+1)...)
	}
	return faults
}

func checkArguments(version Version) error {
	seen := map[string]bool{}
	for _, argument := range version.Arguments {
		if seen[argument.Name] {
			return fmt.Errorf("%s.properties: two root fields would both be the argument %s", version.Path, argument.Name)
		}
		seen[argument.Name] = true
	}
	return nil
}

var specKind = sync.OnceValue(func() *kinds.Kind {
	return kinds.FromStruct(kinds.Info{}, reflect.TypeFor[apiextensionsv1.CustomResourceDefinition]())
})

// decodeError explains why a spec did not unmarshal. The decoder gives the path,
// which the JSON library's error lacks.
func decodeError(spec any, cause error) error {
	shape, err := specKind().Input()
	if err != nil {
		return err
	}
	if decoded := (decode.Options{Mode: decode.Text, Printer: schema.KubernetesNames}).Object(shape, map[string]any{"spec": spec}); !decoded.Errors.Empty() {
		return decoded.Errors.Err()
	}
	return fmt.Errorf("spec: %w", cause)
}
