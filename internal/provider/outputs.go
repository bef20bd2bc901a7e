package provider

import (
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
)

// isPending reports whether any part of a checked object is unknown.
func isPending(result check.Result) bool {
	return result.Kind == nil || value.HasUnknown(result.Object)
}

// yamlOf returns the YAML of a checked object, which is unknown while any part of it is.
func yamlOf(result check.Result) (tftypes.Value, error) {
	if isPending(result) {
		return tftypes.NewValue(tftypes.String, tftypes.UnknownValue), nil
	}
	text, err := render.YAML(result.Object)
	return tftypes.NewValue(tftypes.String, text), err
}

// manifestOf returns the stored form of a checked object.
func manifestOf(result check.Result) (tftypes.Value, error) {
	if result.Kind == nil {
		return tfvalue.Encode(value.Unknown{}, nil), nil
	}
	stored, err := render.Stored(result.Kind, result.Object)
	if err != nil {
		return tftypes.Value{}, err
	}
	shape, err := result.Kind.Input()
	return tfvalue.Encode(stored, shape), err
}
