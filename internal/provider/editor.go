package provider

import (
	"context"
	"math"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// editorServer answers "providers schema" with nested types. A plan on those
// would lose unknown keys, so it evaluates nothing.
type editorServer struct{ server }

// replyBudget leaves room under the 64 MiB at which both CLIs cap a reply.
const replyBudget = 60 * limit.MiB

// details lists, from the most to the least, what supplied kinds may get.
var details = []detail{
	{depth: math.MaxInt, descriptions: true}, {depth: math.MaxInt},
	{depth: 8}, {depth: 6}, {depth: 4}, {depth: 3}, {depth: 2}, {depth: 1}, {depth: 0},
}

// nestedSchemas lists schemas in the most detail that fits into budget bytes.
func nestedSchemas(budget int) schemaLister {
	return func(all []*kinds.Kind) ([]*tfprotov6.Schema, error) {
		schemas := make([]*tfprotov6.Schema, len(all))
		for _, level := range details {
			nested, err := parallel.Map(all, func(k *kinds.Kind) (nestedSchema, error) { return nest(k, level) })
			if err != nil {
				return nil, err
			}
			size := 0
			for i, n := range nested {
				schemas[i], size = n.schema, size+n.size
			}
			if size <= budget {
				break
			}
		}
		return schemas, nil
	}
}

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
