// Package crossplane has the rules of Crossplane: for its own kinds, and for the
// managed resources of every provider.
package crossplane

import (
	"reflect"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/crossplane"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

const (
	group   = "apiextensions.crossplane.io"
	xrdKind = "CompositeResourceDefinition"
)

// Kinds returns the definitions of XRDs and Compositions.
func Kinds() []*rules.Definition {
	return []*rules.Definition{
		rules.For(rules.Kind[api.CompositeResourceDefinitionV1]{
			Group: group, Kind: xrdKind,
			Rules: []rules.Rule[api.CompositeResourceDefinitionV1]{
				{Says: "Only the scope LegacyCluster, of `v1`, has `claimNames` and `connectionSecretKeys`.", Check: legacyFields, InCEL: true},
				{Says: "The names of the claim differ from those of the composite resource.", Check: claimNames},
				{Says: "Exactly one version is `referenceable`, and each has a schema.", Check: versions},
				{Says: "The API server would take the CRDs that Crossplane makes of it: their names, schemas, defaults and CEL rules.", Check: derivedCRDs},
			},
		}),
		rules.InCEL(group, "Composition", []rules.Rule[api.CompositionV1]{
			{Says: "There is a `pipeline`. A step's credentials come from a Secret, and a required resource has no `name` beside `matchLabels`.", Check: pipeline},
		}),
	}
}

// Places returns the free-form fields of a kind that Crossplane reads by a fixed shape.
func Places(k *kinds.Kind) []decode.Place {
	if k.Group != group || k.Kind != xrdKind && k.Kind != "ManagedResourceDefinition" {
		return nil
	}
	return []decode.Place{{Names: []string{"spec", "versions", "schema", "openAPIV3Schema"}, Shape: openAPIShape()}}
}

var openAPIShape = sync.OnceValue(func() *schema.Shape { return schema.FromStruct(reflect.TypeFor[schema.Props]()) })

func pipeline(c *rules.Checker, composition *api.CompositionV1) {
	spec := composition.Spec
	if c.Has(spec) && c.Lacks(&spec.Pipeline) {
		c.Require(&spec.Pipeline)
	}
	for step := range rules.Each(spec.Pipeline) {
		for credential := range rules.Each(step.Credentials) {
			c.Among(&credential.Source, "Secret")
			c.Require(credential.SecretRef)
		}
		for resource := range rules.Each(step.Requirements.RequiredResources) {
			c.AtMostOne(resource.Name, &resource.MatchLabels)
		}
	}
}
