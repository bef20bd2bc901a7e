package check

import (
	"fmt"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check/decode"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/crossplane"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// embedding says how the objects inside one of a kind are read. The API server takes
// anything there, so without project rules they get their names and nothing is refused.
func (o Options) embedding(k *kinds.Kind) decode.Embedding {
	return decode.Embedding{Kind: o.embeddedShape, Mistake: o.embeddedMistake, Places: crossplane.Places(k), NamesOnly: o.Target.SkipProjectRules}
}

// embeddedMistake finds only a slip in a built-in API version. Any other kind may
// be installed where the object goes, or be a placeholder that a patch replaces.
func (o Options) embeddedMistake(apiVersion, kind string) string {
	id := runtimeschema.FromAPIVersionAndKind(apiVersion, kind)
	if kind == "" || strings.HasSuffix(kind, "List") || !o.Kinds.IsBuiltIn(id.GroupVersion()) {
		return ""
	}
	for _, k := range o.Kinds.Nearest(id.GroupKind()) {
		if k.BuiltIn {
			return fmt.Sprintf("names a kind that its API version lacks; did you mean %s?", k)
		}
	}
	return ""
}

var embeddedShapes parallel.Memo[*kinds.Kind, *schema.Shape]

// embeddedShape also finds a kind that the target's cluster lacks: an embedded
// object may be meant for another cluster, or for none, as a function's input is.
func (o Options) embeddedShape(apiVersion, kind string) *schema.Shape {
	id := runtimeschema.FromAPIVersionAndKind(apiVersion, kind)
	k := o.Kinds.Named(schema.DataSourceName(id))
	if k == nil || k.ID() != id {
		return nil
	}
	return embeddedShapes.Get(k, func() *schema.Shape {
		root, err := k.Schema()
		if err != nil {
			return nil
		}
		props := &schema.Props{Type: "object", XEmbeddedResource: true, XPreserveUnknownFields: new(root.Open())}
		return &schema.Shape{Type: schema.TypeObject, Props: props, Struct: root.Struct}
	})
}
