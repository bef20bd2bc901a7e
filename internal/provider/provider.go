// Package provider is the glue between the checks and Terraform's plugin framework.
package provider

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// module is what the files of the root module give.
type module struct {
	options check.Options
	warning string
}

type k8sProvider struct {
	version string
	load    func() (module, error)
	// configured is set in a plan or an apply, and not while a module is only validated.
	configured atomic.Bool
}

func newProvider(version string, roots []string) *k8sProvider {
	load := sync.OnceValues(func() (module, error) {
		options, warning, err := check.Load(roots)
		return module{options, warning}, err
	})
	// The kinds load while the CLI and the plugin library shake hands.
	go func() { _, _ = load() }()
	return &k8sProvider{version: version, load: load}
}

const notLoaded = "Supplied files not loaded"

// module returns what was loaded, or reports why nothing was.
func (p *k8sProvider) module(diagnostics *diag.Diagnostics) module {
	loaded, err := p.load()
	if err != nil {
		diagnostics.AddError(notLoaded, err.Error())
	}
	return loaded
}

func (p *k8sProvider) Metadata(_ context.Context, _ provider.MetadataRequest, response *provider.MetadataResponse) {
	response.TypeName, response.Version = schema.ProviderType, p.version
}

func (p *k8sProvider) Schema(_ context.Context, _ provider.SchemaRequest, response *provider.SchemaResponse) {
	response.Schema.Description = "Checks Kubernetes objects offline and renders them as YAML. It needs no configuration."
	p.module(&response.Diagnostics)
}

func (p *k8sProvider) Configure(_ context.Context, _ provider.ConfigureRequest, response *provider.ConfigureResponse) {
	p.configured.Store(true)
	if warning := p.module(&response.Diagnostics).warning; warning != "" {
		response.Diagnostics.AddWarning("Supplied files without a CRD", warning)
	}
}

// DataSources has none for the framework, as [server] answers for them.
func (p *k8sProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (p *k8sProvider) Resources(context.Context) []func() resource.Resource { return nil }

func (p *k8sProvider) Functions(context.Context) []func() function.Function {
	layers := &layers{load: p.load}
	constructors := make([]func() function.Function, len(functions))
	for i, f := range functions {
		f.layers = layers
		constructors[i] = func() function.Function { return f }
	}
	return constructors
}
