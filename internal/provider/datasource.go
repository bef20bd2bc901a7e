package provider

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// One implementation serves the data source of every kind. It answers the protocol
// itself, since the framework would first register thousands of them in each process.

// block is a checked data block.
type block struct {
	check.Result
	config tftypes.Value
	// sensitive is the argument of that name: nil, a bool or unknown.
	sensitive any
}

// blockKey identifies a block by all that the CLI sends of it.
type blockKey struct{ dataSource, msgPack, json string }

func keyOfBlock(dataSource string, config *tfprotov6.DynamicValue) blockKey {
	return blockKey{dataSource, string(config.MsgPack), string(config.JSON)}
}

func (s server) ValidateDataResourceConfig(_ context.Context, request *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	b := s.checkBlock(request.TypeName, request.Config)
	// In a plan the CLIs validate each block again just before they read it.
	if s.provider.configured.Load() && b.Errors.Empty() && b.config.IsFullyKnown() {
		s.validated.Store(keyOfBlock(request.TypeName, request.Config), b)
	}
	diagnostics := errorDiagnostics(b.Errors)
	for _, f := range b.Warnings.All() {
		// The CLIs show only the first warning of each summary.
		f.Summary += " (" + cmp.Or(f.Place(), b.Kind.String()) + ")"
		diagnostics = append(diagnostics, diagnosticOf(f, tfprotov6.DiagnosticSeverityWarning))
	}
	return &tfprotov6.ValidateDataResourceConfigResponse{Diagnostics: diagnostics}, nil
}

// ReadDataSource gives no warnings, as the validation before it has.
func (s server) ReadDataSource(_ context.Context, request *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	var b block
	if validated, found := s.validated.LoadAndDelete(keyOfBlock(request.TypeName, request.Config)); found {
		b = validated.(block)
	} else {
		b = s.checkBlock(request.TypeName, request.Config)
	}
	if !b.Errors.Empty() {
		return &tfprotov6.ReadDataSourceResponse{Diagnostics: errorDiagnostics(b.Errors)}, nil
	}
	state, err := b.state()
	if err != nil {
		return &tfprotov6.ReadDataSourceResponse{Diagnostics: []*tfprotov6.Diagnostic{errorDiagnostic("Object not rendered", err.Error())}}, nil
	}
	return &tfprotov6.ReadDataSourceResponse{State: &state}, nil
}

func (s server) checkBlock(dataSource string, config *tfprotov6.DynamicValue) (b block) {
	failed := func(summary string, err error) block {
		b.Refuse(nil, summary, err.Error())
		return b
	}
	loaded, err := s.provider.load()
	if err != nil {
		return failed(notLoaded, err)
	}
	k, err := available(loaded.options.Kinds, dataSource)
	if err != nil {
		return failed("Kind not available", err)
	}
	if b.config, err = config.Unmarshal(flatSchema(k).ValueType()); err != nil {
		return failed("Configuration not read", err)
	}
	input, err := tfvalue.Decode(b.config)
	if err != nil {
		return failed("Configuration not read", err)
	}
	arguments, _ := input.(map[string]any)
	b.sensitive = arguments[schema.ArgumentSensitive]
	for _, attribute := range ownAttributes(k) {
		delete(arguments, attribute.Name)
	}
	b.Result = loaded.options.Arguments(k, arguments)
	if b.sensitive == nil {
		b.guardCredentials()
	}
	return b
}

func available(known *kinds.Set, dataSource string) (*kinds.Kind, error) {
	k := known.Named(dataSource)
	if k == nil {
		return nil, fmt.Errorf("there is no data source %s; have the supplied CRDs changed during this run?", dataSource)
	}
	return known.Find(k.ID())
}

const (
	credentialShown = "Credential would be shown"
	bothChoices     = "Set sensitive = true and use the outputs sensitive_yaml and sensitive_manifest, or set sensitive = false if it may be shown."
)

// guardCredentials fails closed, since Terraform carries no sensitivity from a data source's arguments to its outputs.
func (b *block) guardCredentials() {
	for _, place := range b.Credentials() {
		if place.Pending {
			b.Warn(place.Path, credentialShown, "is not known yet, and will be refused if it is a credential, which a plan would show. "+bothChoices)
		} else {
			b.Refuse(place.Path, credentialShown, "holds a credential, which a plan would show in yaml and manifest. "+bothChoices)
		}
	}
}

// state returns the block's arguments with its outputs.
func (b block) state() (state tfprotov6.DynamicValue, err error) {
	var attributes map[string]tftypes.Value
	if err := b.config.As(&attributes); err != nil {
		return state, err
	}
	attributes = maps.Clone(attributes)
	yaml, manifest := schema.OutputYAML, schema.OutputManifest
	if b.sensitive == true {
		yaml, manifest = schema.OutputSensitiveYAML, schema.OutputSensitiveManifest
	}
	if attributes[yaml], err = yamlOf(b.Result); err != nil {
		return state, err
	}
	if attributes[manifest], err = manifestOf(b.Result); err != nil {
		return state, err
	}
	t := flatSchema(b.Kind).ValueType()
	return tfprotov6.NewDynamicValue(t, tftypes.NewValue(t, attributes))
}
