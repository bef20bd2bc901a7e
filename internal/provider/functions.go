package provider

import (
	"context"
	"errors"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
)

// providerFunction takes one argument, and any number of CRD texts after it.
type providerFunction struct {
	name, summary string
	parameter     function.Parameter
	result        function.Return
	call          func(options check.Options, argument any) (tftypes.Value, error)
	layers        *layers
}

var objectParameter = function.DynamicParameter{
	Name: "object", Description: "A Kubernetes object with its apiVersion and kind.", AllowUnknownValues: true,
}

const mustBeObject = "must be an object with apiVersion and kind; for YAML text, use provider::k8s::decode"

var textParameter = function.StringParameter{Name: "text", Description: "Manifests, as YAML or JSON."}

var functions = []providerFunction{
	{
		name: "manifest", summary: "Checks an object and returns it in the form that the API server stores.",
		parameter: objectParameter, result: function.DynamicReturn{}, call: onObject(manifestOf),
	},
	{
		name: "yaml", summary: "Checks an object and returns its YAML.",
		parameter: objectParameter, result: function.StringReturn{}, call: onObject(yamlOf),
	},
	{
		name: "bundle", summary: "Checks a list of objects as a complete set and returns them as one YAML stream.",
		parameter: objectsParameter, result: function.StringReturn{}, call: bundle,
	},
	{
		name: "decode", summary: "Checks the objects of a YAML stream and returns their stored forms, keyed for for_each.",
		parameter: textParameter, result: function.DynamicReturn{}, call: decodeText,
	},
	{
		name: "split", summary: "Checks the objects of a YAML stream and returns them in the groups crds, namespaces, secrets and objects.",
		parameter: textParameter, result: function.DynamicReturn{}, call: splitText,
	},
}

func (f providerFunction) Metadata(_ context.Context, _ function.MetadataRequest, response *function.MetadataResponse) {
	response.Name = f.name
}

func (f providerFunction) Definition(_ context.Context, _ function.DefinitionRequest, response *function.DefinitionResponse) {
	response.Definition = function.Definition{
		Summary:           f.summary,
		Parameters:        []function.Parameter{f.parameter},
		VariadicParameter: function.StringParameter{Name: "crds", Description: "Texts of CRDs, which replace other definitions of their kinds."},
		Return:            f.result,
	}
}

func (f providerFunction) Run(ctx context.Context, request function.RunRequest, response *function.RunResponse) {
	var first attr.Value
	var crds []string
	if response.Error = request.Arguments.Get(ctx, &first, &crds); response.Error != nil {
		return
	}
	options, err := f.layers.with(crds)
	if err != nil {
		response.Error = function.NewFuncError(unended(err))
		return
	}
	result, err := f.evaluate(ctx, options, first)
	if err != nil {
		response.Error = function.NewArgumentFuncError(0, unended(err))
		return
	}
	response.Result = function.NewResultData(result)
}

// unended leaves the last full stop of a message to the CLI, which adds one.
func unended(err error) string { return strings.TrimSuffix(err.Error(), ".") }

func (f providerFunction) evaluate(ctx context.Context, options check.Options, argument attr.Value) (attr.Value, error) {
	raw, err := argument.ToTerraformValue(ctx)
	if err != nil {
		return nil, err
	}
	input, err := tfvalue.Decode(raw)
	if err != nil {
		return nil, err
	}
	result, err := f.call(options, input)
	if err != nil {
		return nil, err
	}
	return f.result.GetType().ValueFromTerraform(ctx, result)
}

func onObject(output func(check.Result) (tftypes.Value, error)) func(check.Options, any) (tftypes.Value, error) {
	return func(options check.Options, argument any) (tftypes.Value, error) {
		if value.IsUnknown(argument) {
			return output(check.Result{})
		}
		object, ok := argument.(map[string]any)
		if !ok {
			return tftypes.Value{}, errors.New(mustBeObject)
		}
		result := options.Object(object)
		if err := result.Errors.Err(); err != nil {
			return tftypes.Value{}, err
		}
		return output(result)
	}
}
