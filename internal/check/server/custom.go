package server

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

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// custom checks a custom resource in the server's order. Schema keywords and
// CEL rules run one place at a time, not over the whole tree: that way only the
// places in use are compiled, and known values are checked beside unknown ones.
func (c *Request) custom() {
	if defaultedSize(c.root, c.Object) > limit.ObjectBytes {
		c.report.Refuse(nil, fault.TooLarge, fmt.Sprintf("with the defaults of its schema, the object passes the limit of %d MiB as JSON", limit.ObjectBytes/limit.MiB))
		return
	}
	structural := c.root.StructuralFor(c.Object)
	// The decoder has refused most unknown keys; this finds those below additionalProperties: true.
	pruned := pruning.PruneWithOptions(c.Object, structural, true, structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})
	for _, name := range pruned {
		path, _ := follow(name, c.input, c.written)
		c.report.Refuse(path, fault.UnknownField, fault.NoFields)
	}
	defaulting.PruneNonNullableNullsWithoutDefaults(c.Object, structural)
	defaulting.Default(c.Object, structural)
	if c.Kind.StatusSubresource {
		delete(c.Object, "status")
	}

	walker := &walker{Request: c, celBudget: celconfig.RuntimeCELCostBudget}
	walker.walk(c.root, c.Object)

	if c.Kind.ClientSide {
		return
	}
	strategy := strategyOf(c.Kind, structural)
	c.create(func(known map[string]any) kinds.Verdict {
		return kinds.RunCreate(kinds.CreateRequest(c.Kind.ID(), known), strategy, &unstructured.Unstructured{Object: known})
	})
}

// strategyOf returns the server's strategy for a kind, less its schema
// validator and CEL. That leaves metadata, scale, embedded resources and list keys.
func strategyOf(k *kinds.Kind, structural *structuralschema.Structural) rest.RESTCreateStrategy {
	var scale *apiextensions.CustomResourceSubresourceScale
	if k.ReplicasPath != "" {
		scale = &apiextensions.CustomResourceSubresourceScale{SpecReplicasPath: k.ReplicasPath, StatusReplicasPath: ".status.replicas"}
	}
	return customresource.NewStrategy(crdserverscheme.NewUnstructuredObjectTyper(), k.Namespaced, k.ID(), nil, nil, structural, nil, scale, nil)
}
