package provider

import (
	"cmp"
	"context"
	"maps"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	datasourceschema "github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// dataSource is the data source of every kind.
type dataSource struct {
	kind    *kinds.Kind
	options check.Options
}

func (d dataSource) Metadata(_ context.Context, _ datasource.MetadataRequest, response *datasource.MetadataResponse) {
	response.TypeName = d.kind.Name
}

func (d dataSource) Schema(_ context.Context, _ datasource.SchemaRequest, response *datasource.SchemaResponse) {
	response.Schema.Attributes = map[string]datasourceschema.Attribute{}
	for _, attribute := range flatAttributes(d.kind) {
		response.Schema.Attributes[attribute.Name] = frameworkAttribute(attribute)
	}
}

func (d dataSource) ValidateConfig(_ context.Context, request datasource.ValidateConfigRequest, response *datasource.ValidateConfigResponse) {
	result := d.check(request.Config.Raw, &response.Diagnostics)
	// The CLIs validate again before each read, so warnings are given here alone.
	for _, f := range result.Warnings.All() {
		// They also show only the first warning of each summary.
		summary := f.Summary + " (" + cmp.Or(f.Place(), d.kind.String()) + ")"
		response.Diagnostics.Append(locate(f, diag.NewWarningDiagnostic(summary, f.String())))
	}
}

func (d dataSource) Read(_ context.Context, request datasource.ReadRequest, response *datasource.ReadResponse) {
	result := d.check(request.Config.Raw, &response.Diagnostics)
	if response.Diagnostics.HasError() {
		return
	}
	state, err := withOutputs(request.Config.Raw, result)
	if err != nil {
		response.Diagnostics.AddError("Object not rendered", err.Error())
		return
	}
	response.State.Raw = state
}

func (d dataSource) check(config tftypes.Value, diagnostics *diag.Diagnostics) check.Result {
	if _, err := d.options.Kinds.Find(d.kind.ID()); err != nil {
		diagnostics.AddError("Kind not available", err.Error())
		return check.Result{}
	}
	input, err := tfvalue.Decode(config)
	if err != nil {
		diagnostics.AddError("Configuration not read", err.Error())
		return check.Result{}
	}
	arguments, _ := input.(map[string]any)
	delete(arguments, schema.OutputYAML)
	delete(arguments, schema.OutputManifest)
	result := d.options.Arguments(d.kind, arguments)
	for _, f := range result.Errors.All() {
		diagnostics.Append(locate(f, diag.NewErrorDiagnostic(f.Summary, f.String())))
	}
	return result
}

func withOutputs(config tftypes.Value, result check.Result) (tftypes.Value, error) {
	var attributes map[string]tftypes.Value
	err := config.As(&attributes)
	if err != nil {
		return config, err
	}
	attributes = maps.Clone(attributes)
	if attributes[schema.OutputYAML], err = yamlOf(result); err != nil {
		return config, err
	}
	if attributes[schema.OutputManifest], err = manifestOf(result); err != nil {
		return config, err
	}
	return tftypes.NewValue(config.Type(), attributes), nil
}

// locate gives a diagnostic the attribute path of its fault.
func locate(f fault.Fault, diagnostic diag.Diagnostic) diag.Diagnostic {
	if len(f.Path) == 0 {
		return diagnostic
	}
	at := path.Empty()
	for _, step := range f.Path {
		if len(step.Key) > limit.ShownPathBytes {
			break
		}
		if step.IsIndex {
			at = at.AtListIndex(step.Index)
		} else {
			at = at.AtName(step.Key)
		}
	}
	return diag.WithPath(at, diagnostic)
}
