package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// editorServer answers "providers schema" with nested types. A plan on those
// would lose unknown keys, so it evaluates nothing.
type editorServer struct{ server }

const editorRefusal = "This provider process was started for \"providers schema\", so it cannot evaluate a configuration."

func refusal() []*tfprotov6.Diagnostic {
	return []*tfprotov6.Diagnostic{errorDiagnostic("Provider is serving editor schemas", editorRefusal)}
}

func (editorServer) ValidateDataResourceConfig(context.Context, *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return &tfprotov6.ValidateDataResourceConfigResponse{Diagnostics: refusal()}, nil
}

func (editorServer) ReadDataSource(context.Context, *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	return &tfprotov6.ReadDataSourceResponse{Diagnostics: refusal()}, nil
}
