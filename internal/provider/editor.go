package provider

import (
	"context"
	"math"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// editorServer answers "providers schema" with nested types. A plan on those
// would lose unknown keys, so it evaluates nothing.
type editorServer struct {
	tfprotov6.ProviderServer
	provider *k8sProvider
	// budget bounds the size of the reply.
	budget int
}

// replyBudget leaves room under the 64 MiB at which both CLIs cap a reply.
const replyBudget = 60 * limit.MiB

// NewEditorServer returns the provider that serves editors and code generators.
func NewEditorServer(version string, roots []string) tfprotov6.ProviderServer {
	p := newProvider(version, roots)
	return editorServer{ProviderServer: providerserver.NewProtocol6(p)(), provider: p, budget: replyBudget}
}

// details lists, from the most to the least, what supplied kinds may get.
var details = []detail{
	{depth: math.MaxInt, descriptions: true}, {depth: math.MaxInt},
	{depth: 8}, {depth: 6}, {depth: 4}, {depth: 3}, {depth: 2}, {depth: 1}, {depth: 0},
}

func (s editorServer) GetProviderSchema(ctx context.Context, request *tfprotov6.GetProviderSchemaRequest) (*tfprotov6.GetProviderSchemaResponse, error) {
	response, err := s.ProviderServer.GetProviderSchema(ctx, request)
	loaded, loadErr := s.provider.load()
	if err != nil || loadErr != nil {
		return response, err // the response reports loadErr
	}
	kinds := loaded.Kinds.Offered()
	flat := response.DataSourceSchemas
	for _, level := range details {
		nested, err := parallel.Map(kinds, func(k *kind.Kind) (nestedSchema, error) { return nest(k, flat[k.Name], level) })
		if err != nil {
			response.Diagnostics = append(response.Diagnostics, errorDiagnostic("Supplied CRDs not loaded", err.Error()))
			break
		}
		response.DataSourceSchemas = make(map[string]*tfprotov6.Schema, len(kinds))
		size := 0
		for i, k := range kinds {
			response.DataSourceSchemas[k.Name] = nested[i].schema
			size += nested[i].size
		}
		if size <= s.budget {
			break
		}
	}
	return response, nil
}

const editorRefusal = "This provider process was started for \"providers schema\", so it cannot evaluate a configuration."

func errorDiagnostic(summary, detail string) *tfprotov6.Diagnostic {
	return &tfprotov6.Diagnostic{Severity: tfprotov6.DiagnosticSeverityError, Summary: summary, Detail: detail}
}

func refusal() []*tfprotov6.Diagnostic {
	return []*tfprotov6.Diagnostic{errorDiagnostic("Provider is serving editor schemas", editorRefusal)}
}

func (editorServer) ValidateDataResourceConfig(context.Context, *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return &tfprotov6.ValidateDataResourceConfigResponse{Diagnostics: refusal()}, nil
}

func (editorServer) ReadDataSource(context.Context, *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	return &tfprotov6.ReadDataSourceResponse{Diagnostics: refusal()}, nil
}
