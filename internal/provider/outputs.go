package provider

import (
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/engine"
	"github.com/kindform/terraform-provider-k8s/internal/render"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// yamlOf returns the YAML of a checked object, which is unknown while any part of it is.
func yamlOf(outcome engine.Outcome) (tftypes.Value, error) {
	if outcome.Kind == nil || value.HasUnknown(outcome.Object) {
		return tftypes.NewValue(tftypes.String, tftypes.UnknownValue), nil
	}
	text, err := render.YAML(outcome.Object)
	return tftypes.NewValue(tftypes.String, text), err
}

// manifestOf returns the stored form of a checked object.
func manifestOf(outcome engine.Outcome) (tftypes.Value, error) {
	if outcome.Kind == nil {
		return render.Terraform(value.Unknown{}, nil), nil
	}
	stored, err := render.Stored(outcome.Kind, outcome.Object)
	if err != nil {
		return tftypes.Value{}, err
	}
	shape, err := outcome.Kind.Input()
	return render.Terraform(stored, shape), err
}
