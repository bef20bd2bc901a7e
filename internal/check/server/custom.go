package validate

import (
	"fmt"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/crdserverscheme"
	"k8s.io/apiextensions-apiserver/pkg/registry/customresource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kindform/terraform-provider-k8s/internal/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/limit"
)

// custom checks a custom resource in the server's order. Schema keywords and
// CEL rules run one place at a time, not over the whole tree: that way only the
// places in use are compiled, and known values are checked beside unknown ones.
func (c *checker) custom(schema *kind.Shape) {
	if defaultedSize(schema, c.request) > limit.ObjectBytes {
		c.refuse(nil, fault.TooLarge, fmt.Sprintf("with the defaults of its schema, the object passes the limit of %d MiB as JSON", limit.ObjectBytes/limit.MiB))
		return
	}
	structural := schema.StructuralFor(c.request)
	// The decoder has refused most unknown keys; this finds those below additionalProperties: true.
	pruned := pruning.PruneWithOptions(c.request, structural, true, structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})
	for _, name := range pruned {
		path, _ := follow(name, c.input, c.written)
		c.refuse(path, fault.UnknownField, fault.NoFields)
	}
	defaulting.PruneNonNullableNullsWithoutDefaults(c.request, structural)
	defaulting.Default(c.request, structural)
	if c.kind.StatusSubresource {
		delete(c.request, "status")
	}

	walker := &walker{checker: c, celBudget: celconfig.RuntimeCELCostBudget}
	walker.walk(schema, c.request)

	strategy := strategyOf(c.kind, structural)
	c.create(func(known map[string]any) builtin.Verdict {
		return builtin.Run(builtin.Request(c.kind.ID(), known), strategy, &unstructured.Unstructured{Object: known})
	})
}

// strategyOf returns the server's strategy for a kind, less its schema
// validator and CEL. That leaves metadata, scale, embedded resources and list keys.
func strategyOf(k *kind.Kind, structural *structuralschema.Structural) rest.RESTCreateStrategy {
	var scale *apiextensions.CustomResourceSubresourceScale
	if k.ReplicasPath != "" {
		scale = &apiextensions.CustomResourceSubresourceScale{SpecReplicasPath: k.ReplicasPath, StatusReplicasPath: ".status.replicas"}
	}
	return customresource.NewStrategy(crdserverscheme.NewUnstructuredObjectTyper(), k.Namespaced, k.ID(), nil, nil, structural, nil, scale, nil)
}
