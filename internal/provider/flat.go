package provider

import (
	"slices"
	"strings"

	datasourceschema "github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// flatAttributes takes structured arguments whole, as dynamic values: the CLIs
// would drop the unknown keys of a nested attribute before the provider saw them.
// None is required here, so that a missing one is reported beside the block's other faults.
func flatAttributes(k *kinds.Kind) []*tfprotov6.SchemaAttribute {
	attributes := []*tfprotov6.SchemaAttribute{
		{Name: schema.OutputYAML, Type: tftypes.String, Computed: true, Sensitive: k.Sensitive},
		{Name: schema.OutputManifest, Type: tftypes.DynamicPseudoType, Computed: true, Sensitive: k.Sensitive},
	}
	for _, argument := range k.Arguments() {
		t := tfvalue.Type(argument.Type)
		sensitive := argument.Password || k.Sensitive && t.Is(tftypes.DynamicPseudoType) && argument.Name != "metadata"
		attributes = append(attributes, &tfprotov6.SchemaAttribute{Name: argument.Name, Type: t, Optional: true, Sensitive: sensitive})
	}
	slices.SortFunc(attributes, func(a, b *tfprotov6.SchemaAttribute) int { return strings.Compare(a.Name, b.Name) })
	return attributes
}

// flatSchemas lists the schemas that a plan runs on.
func flatSchemas(all []*kinds.Kind) ([]*tfprotov6.Schema, error) {
	return parallel.Map(all, func(k *kinds.Kind) (*tfprotov6.Schema, error) {
		return &tfprotov6.Schema{Block: &tfprotov6.SchemaBlock{Attributes: flatAttributes(k)}}, nil
	})
}

func frameworkAttribute(a *tfprotov6.SchemaAttribute) datasourceschema.Attribute {
	switch {
	case a.Type.Is(tftypes.String):
		return datasourceschema.StringAttribute{Optional: a.Optional, Computed: a.Computed, Sensitive: a.Sensitive}
	case a.Type.Is(tftypes.Number):
		return datasourceschema.NumberAttribute{Optional: a.Optional, Sensitive: a.Sensitive}
	case a.Type.Is(tftypes.Bool):
		return datasourceschema.BoolAttribute{Optional: a.Optional, Sensitive: a.Sensitive}
	default:
		return datasourceschema.DynamicAttribute{Optional: a.Optional, Computed: a.Computed, Sensitive: a.Sensitive}
	}
}
