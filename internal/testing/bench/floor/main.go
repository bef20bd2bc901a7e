// Command floor is the least that a plugin-framework provider can do in place
// of the real one: it offers only the data sources that a benchmark uses,
// checks nothing, and hands back outputs that were worked out beforehand.
package main

import (
	"context"
	"encoding/gob"
	"log"
	"maps"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/testing/bench/answers"
)

var prepared answers.File

func main() {
	file, err := os.Open(answers.Name)
	if err == nil {
		err = gob.NewDecoder(file).Decode(&prepared)
	}
	if err == nil {
		err = os.Setenv("TF_LOG_SDK", "off") // as the real provider does
	}
	if err == nil {
		err = providerserver.Serve(context.Background(), func() provider.Provider { return floor{} }, providerserver.ServeOpts{Address: "terraform.local/kindform/k8s"})
	}
	if err != nil {
		log.Fatal(err)
	}
}

type floor struct{}

func (floor) Metadata(_ context.Context, _ provider.MetadataRequest, response *provider.MetadataResponse) {
	response.TypeName = "k8s"
}
func (floor) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse)          {}
func (floor) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {}
func (floor) Resources(context.Context) []func() resource.Resource                              { return nil }

func (floor) DataSources(context.Context) (sources []func() datasource.DataSource) {
	for name := range prepared.Arguments {
		sources = append(sources, func() datasource.DataSource { return dataSource(name) })
	}
	return sources
}

func (floor) Functions(context.Context) []func() function.Function {
	return []func() function.Function{func() function.Function { return manifestFunction{} }}
}

func must[V any](result V, err error) V {
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func as[V string | map[string]tftypes.Value](v tftypes.Value) V {
	var content V
	err := v.As(&content)
	return must(content, err)
}

func manifestOf(answer answers.Answer) tftypes.Value {
	return must(tfprotov6.DynamicValue{MsgPack: answer.Manifest}.Unmarshal(tftypes.DynamicPseudoType))
}

type dataSource string

func (d dataSource) Metadata(_ context.Context, _ datasource.MetadataRequest, response *datasource.MetadataResponse) {
	response.TypeName = string(d)
}

func (d dataSource) Schema(_ context.Context, _ datasource.SchemaRequest, response *datasource.SchemaResponse) {
	response.Schema.Attributes = map[string]schema.Attribute{
		"yaml": schema.StringAttribute{Computed: true}, "manifest": schema.DynamicAttribute{Computed: true},
		"sensitive": schema.BoolAttribute{Optional: true},
	}
	for _, name := range prepared.Arguments[string(d)] {
		response.Schema.Attributes[name] = schema.DynamicAttribute{Optional: true}
	}
}

func (dataSource) Read(_ context.Context, request datasource.ReadRequest, response *datasource.ReadResponse) {
	attributes := maps.Clone(as[map[string]tftypes.Value](request.Config.Raw))
	answer := prepared.ByName[as[string](as[map[string]tftypes.Value](attributes["metadata"])["name"])]
	attributes["yaml"], attributes["manifest"] = tftypes.NewValue(tftypes.String, answer.YAML), manifestOf(answer)
	response.State.Raw = tftypes.NewValue(request.Config.Raw.Type(), attributes)
}

type manifestFunction struct{}

func (manifestFunction) Metadata(_ context.Context, _ function.MetadataRequest, response *function.MetadataResponse) {
	response.Name = "manifest"
}

func (manifestFunction) Definition(_ context.Context, _ function.DefinitionRequest, response *function.DefinitionResponse) {
	response.Definition = function.Definition{Parameters: []function.Parameter{function.DynamicParameter{Name: "object"}}, Return: function.DynamicReturn{}}
}

func (manifestFunction) Run(ctx context.Context, request function.RunRequest, response *function.RunResponse) {
	var object types.Dynamic
	if response.Error = request.Arguments.Get(ctx, &object); response.Error != nil {
		return
	}
	metadata := object.UnderlyingValue().(types.Object).Attributes()["metadata"].(types.Object)
	answer := prepared.ByName[metadata.Attributes()["name"].(types.String).ValueString()]
	response.Result = function.NewResultData(must(types.DynamicType.ValueFromTerraform(ctx, manifestOf(answer))))
}
