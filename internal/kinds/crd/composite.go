package crd

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	strictjson "sigs.k8s.io/json"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// The scopes of an XRD. Only the legacy one has claims.
const (
	scopeNamespaced = "Namespaced"
	scopeCluster    = "Cluster"
	scopeLegacy     = "LegacyCluster"
)

// XRD is the part of the spec of a Crossplane CompositeResourceDefinition from which its kinds follow.
type XRD struct {
	Group        string                                         `json:"group"`
	Names        apiextensionsv1.CustomResourceDefinitionNames  `json:"names"`
	ClaimNames   *apiextensionsv1.CustomResourceDefinitionNames `json:"claimNames"`
	Scope        string                                         `json:"scope"`
	UpdatePolicy string                                         `json:"defaultCompositionUpdatePolicy"`
	DeletePolicy string                                         `json:"defaultCompositeDeletePolicy"`
	Conversion   *apiextensionsv1.CustomResourceConversion      `json:"conversion"`
	Versions     []XRDVersion                                   `json:"versions"`
}

// XRDVersion is a version as a CRD has it, but for the name of the stored one.
type XRDVersion struct {
	apiextensionsv1.CustomResourceDefinitionVersion
	Referenceable bool `json:"referenceable"`
}

// ParseXRD reads an XRD of either API version, and fills in its defaults.
func ParseXRD(object map[string]any) (*XRD, error) {
	x := &XRD{}
	text, err := json.Marshal(object["spec"])
	if err == nil {
		err = strictjson.UnmarshalCaseSensitivePreserveInts(text, x)
	}
	if err != nil {
		return nil, decodeError(schemasOnly(object), err)
	}
	scope := scopeNamespaced
	if value.String(object, "apiVersion") == xrdGroup+"/v1" {
		scope = scopeLegacy
	}
	x.Scope, x.UpdatePolicy, x.DeletePolicy = cmp.Or(x.Scope, scope), cmp.Or(x.UpdatePolicy, "Automatic"), cmp.Or(x.DeletePolicy, "Background")
	return x, nil
}

// schemasOnly returns the spec of a CRD that has an XRD's schemas at the same paths.
func schemasOnly(object map[string]any) map[string]any {
	var versions []any
	for version := range value.Members(versionsOf(object)) {
		written, _ := value.Key("schema").In(version)
		versions = append(versions, map[string]any{"schema": written})
	}
	return map[string]any{"versions": versions}
}

func versionsOf(object map[string]any) []any {
	found, _ := value.Path{value.Key("spec"), value.Key("versions")}.In(object)
	versions, _ := found.([]any)
	return versions
}

// check finds what stops an XRD from giving CRDs at all. It takes the legacy
// scope in either API version, as kubectl lists a legacy XRD in the newer one.
func (x *XRD) check() (faults field.ErrorList) {
	if scopes := []string{scopeCluster, scopeLegacy, scopeNamespaced}; !slices.Contains(scopes, x.Scope) {
		faults = append(faults, field.NotSupported(specPath.Child("scope"), field.OmitValueType{}, scopes))
	}
	switch claims := specPath.Child("claimNames"); {
	case x.ClaimNames == nil:
	case x.Scope != scopeLegacy:
		faults = append(faults, field.Forbidden(claims, "claims need the scope "+scopeLegacy))
	case x.ClaimNames.Kind == x.Names.Kind:
		faults = append(faults, field.Forbidden(claims.Child("kind"), "must differ from the kind of the composite resource"))
	}
	return faults
}

// Composite returns the spec of the CRD that Crossplane makes for the composite resource.
func (x *XRD) Composite() *apiextensionsv1.CustomResourceDefinitionSpec {
	scope := apiextensionsv1.ClusterScoped
	if x.Scope == scopeNamespaced {
		scope = apiextensionsv1.NamespaceScoped
	}
	return x.derive(x.Names, scope, x.compositeFields())
}

// Claim returns the spec of the CRD that Crossplane makes for claims, or nil if it makes none.
func (x *XRD) Claim() *apiextensionsv1.CustomResourceDefinitionSpec {
	if x.ClaimNames == nil {
		return nil
	}
	return x.derive(*x.ClaimNames, apiextensionsv1.NamespaceScoped, x.claimFields())
}

func (x *XRD) derive(names apiextensionsv1.CustomResourceDefinitionNames, scope apiextensionsv1.ResourceScope, added properties) *apiextensionsv1.CustomResourceDefinitionSpec {
	spec := &apiextensionsv1.CustomResourceDefinitionSpec{Group: x.Group, Names: names, Scope: scope, Conversion: x.Conversion}
	for _, written := range x.Versions {
		version := written.CustomResourceDefinitionVersion
		version.Storage = written.Referenceable
		version.Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
		if written.Subresources != nil {
			version.Subresources.Scale = written.Subresources.Scale
		}
		if written.Schema != nil && written.Schema.OpenAPIV3Schema != nil {
			version.Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: x.deriveSchema(written.Schema.OpenAPIV3Schema, added)}
		}
		spec.Versions = append(spec.Versions, version)
	}
	return spec
}

// deriveSchema keeps what Crossplane keeps of a schema: spec and status, and few keywords of those and of the root.
func (x *XRD) deriveSchema(written *schema.Props, added properties) *schema.Props {
	// The name becomes the value of a label.
	longest := int64(validation.DNS1123LabelMaxLength)
	if own := written.Properties["metadata"].Properties["name"].MaxLength; own != nil {
		longest = min(longest, *own)
	}
	spec := extend(written.Properties["spec"], added)
	spec.XPreserveUnknownFields = written.Properties["spec"].XPreserveUnknownFields
	root := objectOf(properties{
		"apiVersion": anyString, "kind": anyString,
		"metadata": objectOf(properties{"name": {Type: "string", MaxLength: &longest}}),
		"spec":     spec,
		"status":   extend(written.Properties["status"], x.statusFields()),
	}, "spec")
	root.Description, root.XValidations = written.Description, written.XValidations
	return &root
}

func extend(written schema.Props, added properties) schema.Props {
	extended := objectOf(properties{}, written.Required...)
	extended.Description, extended.XValidations, extended.OneOf = written.Description, written.XValidations, written.OneOf
	maps.Copy(extended.Properties, written.Properties)
	maps.Copy(extended.Properties, added)
	return extended
}
