package provider

import (
	"context"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
)

// server is the framework's, but serves the data sources itself. The framework
// would build, log, check and convert each of thousands in every plan.
type server struct {
	tfprotov6.ProviderServer
	provider  *k8sProvider
	schemasOf schemaLister
	// listed picks the kinds whose schemas the CLI gets.
	listed func(*kinds.Set) []*kinds.Kind
	// validated maps the blockKey of each block that is about to be read to its block.
	validated *sync.Map
}

// schemaLister returns the schema of each kind's data source, in order.
type schemaLister func([]*kinds.Kind) ([]*tfprotov6.Schema, error)

// newServer returns the provider, with the CRDs under roots.
func newServer(version string, roots []string, schemasOf schemaLister) server {
	p := newProvider(version, roots)
	return server{ProviderServer: providerserver.NewProtocol6(p)(), provider: p, schemasOf: schemasOf, listed: (*kinds.Set).Offered, validated: &sync.Map{}}
}

func (s server) GetProviderSchema(ctx context.Context, request *tfprotov6.GetProviderSchemaRequest) (*tfprotov6.GetProviderSchemaResponse, error) {
	response, err := s.ProviderServer.GetProviderSchema(ctx, request)
	loaded, loadErr := s.provider.load()
	if err != nil || loadErr != nil {
		return response, err // the response reports loadErr
	}
	listed := s.listed(loaded.options.Kinds)
	schemas, err := s.schemasOf(listed)
	if err != nil {
		response.Diagnostics = append(response.Diagnostics, errorDiagnostic(notLoaded, err.Error()))
		return response, nil
	}
	response.DataSourceSchemas = make(map[string]*tfprotov6.Schema, len(listed))
	for i, k := range listed {
		response.DataSourceSchemas[k.Name] = schemas[i]
	}
	return response, nil
}

func errorDiagnostic(summary, detail string) *tfprotov6.Diagnostic {
	return &tfprotov6.Diagnostic{Severity: tfprotov6.DiagnosticSeverityError, Summary: summary, Detail: detail}
}
