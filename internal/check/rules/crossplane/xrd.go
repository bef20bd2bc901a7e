package crossplane

import (
	"slices"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/check/server"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/crossplane"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// xrd holds either API version, which differ only in the scopes that they allow.
type xrd = api.CompositeResourceDefinitionV1

func legacyFields(c *rules.Checker, x *xrd) {
	c.OnlyWhere(x.Spec.ClaimNames, x.Spec.Scope, "LegacyCluster")
	c.OnlyWhere(&x.Spec.ConnectionSecretKeys, x.Spec.Scope, "LegacyCluster")
}

func claimNames(c *rules.Checker, x *xrd) {
	claim, own := x.Spec.ClaimNames, &x.Spec.Names
	for _, pair := range [][2]*string{{&claim.Kind, &own.Kind}, {&claim.Plural, &own.Plural}, {claim.Singular, own.Singular}, {claim.ListKind, own.ListKind}} {
		if *pair[0] != "" && *pair[0] == *pair[1] {
			c.Refuse(pair[0], "must differ from %s", pair[1])
		}
	}
}

func versions(c *rules.Checker, x *xrd) {
	if !c.Require(x.Spec) {
		return
	}
	var referenceable []rules.Place
	for version := range rules.Each(x.Spec.Versions) {
		if version.Referenceable || !c.Has(&version.Referenceable) {
			referenceable = append(referenceable, &version.Referenceable)
		}
		if c.Lacks(&version.Schema.OpenAPIV3Schema) {
			c.Require(&version.Schema.OpenAPIV3Schema)
		}
		at := rules.At(&version.Schema.OpenAPIV3Schema, value.Key("properties"))
		properties, _ := c.JSON(at).(map[string]any)
		for _, name := range value.Keys(properties) {
			if !slices.Contains([]string{"apiVersion", "kind", "metadata", "spec", "status"}, name) {
				c.Warn(rules.At(at, value.Key(name)), "has no effect: Crossplane keeps only spec and status of the root's properties")
			}
		}
	}
	if c.AtMostOne(referenceable...); len(referenceable) == 0 {
		c.Refuse(&x.Spec.Versions, "must have a version that is referenceable")
	}
}

func derivedCRDs(c *rules.Checker, x *xrd) {
	object, _ := c.JSON(x).(map[string]any)
	if !c.Known(x.Spec, &x.Metadata.Name) {
		return
	}
	parsed, err := crd.ParseXRD(value.Known(object))
	if err != nil {
		c.Refuse(x.Spec, "cannot be read as the spec of an XRD")
		return
	}
	for _, f := range verdictOn(x.Metadata.Name, parsed.Composite()) {
		// The rule on versions has reported what the server says of the stored one.
		if place := f.Path.String(); place != "spec.versions" && (len(f.Path) == 0 || f.Path[0].Key != "status") {
			c.Refuse(rules.At(x, f.Path...), f.Message)
		}
	}
	if claim := parsed.Claim(); claim != nil {
		claim.Versions = nil // they have been judged with the composite resource
		for _, f := range verdictOn(claim.Names.Plural+"."+claim.Group, claim) {
			if len(f.Path) > 1 && f.Path[1].Key == "names" {
				c.Refuse(rules.At(x.Spec.ClaimNames, f.Path[2:]...), f.Message)
			}
		}
	}
}

var crdKind = sync.OnceValue(func() *kinds.Kind {
	all := builtin.Kinds()
	return all[slices.IndexFunc(all, func(k *kinds.Kind) bool { return k.Kind == "CustomResourceDefinition" })]
})

// verdictOn returns the errors that the API server has for a CRD.
func verdictOn(name string, spec *apiextensionsv1.CustomResourceDefinitionSpec) []fault.Fault {
	var report fault.Report
	object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&apiextensionsv1.CustomResourceDefinition{
		TypeMeta:   metav1.TypeMeta{APIVersion: crdKind().APIVersion(), Kind: crdKind().Kind},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       *spec,
	})
	if err != nil {
		return []fault.Fault{{Message: "cannot be written as a CRD"}}
	}
	request, _ := server.NewRequest(crdKind(), object, schema.KubernetesNames, &report) // a built-in schema always loads
	request.Check()
	return report.Errors.All()
}
