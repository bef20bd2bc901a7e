// Package crd turns the text of CustomResourceDefinitions, and of Crossplane's
// XRDs, into kinds, for the generator and at run time alike.
package crd

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	strictjson "sigs.k8s.io/json"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Definition is one CRD. All of it but the schemas is small and can be cached.
type Definition struct {
	ID runtimeschema.GroupKind
	// Source names the file, and Place the document in it.
	Source, Place string
	// Digest is equal for definitions that give the same kinds.
	Digest string
	// ConvertsAsIs is that of each [kinds.Kind].
	ConvertsAsIs bool
	// Versions are the served ones.
	Versions []Version
	// Faults say why the CRD cannot be used, if it cannot.
	Faults []string
	// FromXRD is set for a CRD that Crossplane would make of an XRD.
	FromXRD bool
}

// Version is one served version of a CRD.
type Version struct {
	Info      kinds.Info
	Arguments []kinds.Argument
	// Path locates the schema in the CRD.
	Path   string
	Schema func() (*apiextensionsv1.JSONSchemaProps, error)
}

// Read is [Parse] where every CRD has to be usable.
func Read(source string, text []byte) ([]Definition, error) {
	definitions, err := Parse(source, text)
	errs := []error{err}
	for _, d := range definitions {
		errs = append(errs, d.Err())
	}
	return definitions, errors.Join(errs...)
}

// Parse returns the CRDs of a file, passing over objects of other kinds. Errors begin with source.
func Parse(source string, text []byte) ([]Definition, error) {
	var definitions []Definition
	var errs []error
	for document, err := range stream.Documents(text, limit.SchemaFileBytes) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		found, err := FromDocument(source, document)
		definitions, errs = append(definitions, found...), append(errs, err)
	}
	return definitions, errors.Join(errs...)
}

// FromDocument returns the CRD that a document holds or those of its XRD, or nil if it holds another kind.
// A CRD that cannot be used comes with its faults, if it says which kind it defines.
func FromDocument(source string, document stream.Document) ([]Definition, error) {
	object := document.Object
	if isXRD(object) {
		return fromXRD(source, document), nil
	}
	apiVersion, kindName := value.String(object, "apiVersion"), value.String(object, "kind")
	// A CRD with a slip in its header must not pass as some other kind.
	if !strings.EqualFold(kindName, "CustomResourceDefinition") && !strings.HasPrefix(apiVersion, apiextensionsv1.GroupName) &&
		(kindName != "" || value.String(object, "spec", "names", "kind") == "") {
		return nil, nil
	}
	definition := Definition{Source: source, Place: document.Place}
	var errs []error
	switch {
	case apiVersion == apiextensionsv1.GroupName+"/v1beta1":
		errs = append(errs, errors.New("apiVersion: a v1beta1 CRD is not supported, as Kubernetes has not served one since 1.22; use its apiextensions.k8s.io/v1 form"))
	case apiVersion != apiextensionsv1.SchemeGroupVersion.String() || kindName != "CustomResourceDefinition":
		errs = append(errs, errors.New("a CRD needs apiVersion: apiextensions.k8s.io/v1 and kind: CustomResourceDefinition"))
	case document.Repeated != nil:
		errs = append(errs, document.RepeatedErr())
	default:
		errs = definition.read(object["spec"])
	}
	if len(errs) == 0 {
		return []Definition{definition}, nil
	}
	return definition.unusable(object["spec"], errs)
}

func (d *Definition) read(raw any) []error {
	var spec apiextensionsv1.CustomResourceDefinitionSpec
	text, err := json.Marshal(raw)
	if err == nil {
		err = strictjson.UnmarshalCaseSensitivePreserveInts(text, &spec)
	}
	if err != nil {
		return []error{decodeError(raw, err)}
	}
	if spec.PreserveUnknownFields {
		modernize(&spec)
	}
	return d.define(&spec)
}

func (d *Definition) define(spec *apiextensionsv1.CustomResourceDefinitionSpec) []error {
	var errs []error
	for _, failure := range check(spec) {
		failure.BadValue = field.OmitValueType{}
		errs = append(errs, failure)
	}
	if len(errs) > 0 {
		return errs
	}
	d.ID = runtimeschema.GroupKind{Group: spec.Group, Kind: spec.Names.Kind}
	d.ConvertsAsIs = spec.Conversion == nil || spec.Conversion.Strategy != apiextensionsv1.WebhookConverter
	digest := sha256.New()
	for i, version := range spec.Versions {
		if !version.Served {
			continue
		}
		root := version.Schema.OpenAPIV3Schema
		shape := schema.FromOpenAPI(root)
		info := describe(spec, &version, shape)
		served := Version{
			Info:      info,
			Arguments: kinds.FromShape(info, shape).Arguments(),
			Path:      schemaPath(i).String(),
			Schema:    func() (*apiextensionsv1.JSONSchemaProps, error) { return root, nil },
		}
		if err := checkArguments(served); err != nil {
			return []error{err}
		}
		encoded, err := root.Marshal()
		if err != nil {
			return []error{err}
		}
		digest.Write([]byte(value.JSON(info)))
		digest.Write(encoded)
		d.Versions = append(d.Versions, served)
	}
	d.Digest = hex.EncodeToString(digest.Sum(nil)[:16])
	return nil
}

func describe(spec *apiextensionsv1.CustomResourceDefinitionSpec, version *apiextensionsv1.CustomResourceDefinitionVersion, root *schema.Shape) kinds.Info {
	info := kinds.Info{
		Group: spec.Group, Version: version.Name, Kind: spec.Names.Kind,
		Plural: spec.Names.Plural, ShortNames: spec.Names.ShortNames,
		Namespaced:  spec.Scope == apiextensionsv1.NamespaceScoped,
		Description: version.Schema.OpenAPIV3Schema.Description,
	}
	info.RequiredParameters = requiredParameters(version.Schema.OpenAPIV3Schema)
	root.Walk(func(at *schema.Place) bool {
		info.Sensitive = info.Sensitive || at.Shape.IsPassword()
		return at.Field == nil || at.Field != root.Struct.Field("status")
	})
	if version.Deprecated {
		info.Deprecated = DeprecationWarning(info)
		if version.DeprecationWarning != nil {
			info.Deprecated = cmp.Or(*version.DeprecationWarning, info.Deprecated)
		}
	}
	if subresources := version.Subresources; subresources != nil {
		info.StatusSubresource = subresources.Status != nil
		if subresources.Scale != nil {
			info.ReplicasPath = subresources.Scale.SpecReplicasPath
		}
	}
	return info
}

// DeprecationWarning is the warning for a deprecated version whose CRD words none.
func DeprecationWarning(info kinds.Info) string { return info.String() + " is deprecated" }
