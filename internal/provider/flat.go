package provider

import (
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// flatAttributes takes structured arguments whole, as dynamic values: the CLIs
// would drop the unknown keys of a nested attribute before the provider saw them.
// None is required here, so that a missing one is reported beside the block's other faults.
func flatAttributes(k *kinds.Kind) []*tfprotov6.SchemaAttribute {
	attributes := ownAttributes(k)
	for _, argument := range k.Arguments() {
		t := tfvalue.Type(argument.Type)
		sensitive := argument.Password || k.Sensitive && t.Is(tftypes.DynamicPseudoType) && argument.Name != "metadata"
		attributes = append(attributes, &tfprotov6.SchemaAttribute{Name: argument.Name, Type: t, Optional: true, Sensitive: sensitive})
	}
	slices.SortFunc(attributes, func(a, b *tfprotov6.SchemaAttribute) int { return strings.Compare(a.Name, b.Name) })
	return attributes
}

// ownAttributes returns those that are no field of the kind.
func ownAttributes(k *kinds.Kind) []*tfprotov6.SchemaAttribute {
	return []*tfprotov6.SchemaAttribute{
		{Name: schema.OutputYAML, Type: tftypes.String, Computed: true, Sensitive: k.Sensitive},
		{Name: schema.OutputManifest, Type: tftypes.DynamicPseudoType, Computed: true, Sensitive: k.Sensitive},
		{Name: schema.ArgumentSensitive, Type: tftypes.Bool, Optional: true},
		{Name: schema.OutputSensitiveYAML, Type: tftypes.String, Computed: true, Sensitive: true},
		{Name: schema.OutputSensitiveManifest, Type: tftypes.DynamicPseudoType, Computed: true, Sensitive: true},
	}
}

func flatSchema(k *kinds.Kind) *tfprotov6.Schema {
	return &tfprotov6.Schema{Block: &tfprotov6.SchemaBlock{Attributes: flatAttributes(k)}}
}

// flatSchemas lists the schemas that a plan runs on.
func flatSchemas(all []*kinds.Kind) ([]*tfprotov6.Schema, error) {
	schemas := make([]*tfprotov6.Schema, len(all))
	for i, k := range all {
		schemas[i] = flatSchema(k)
	}
	return schemas, nil
}
