package cli

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// fieldNode is a field and the way to it. The root has no parent.
type fieldNode struct {
	field  *schema.Field
	parent *fieldNode
	depth  int
}

func rootNode(k *kinds.Kind) (*fieldNode, error) {
	input, err := k.Input()
	return &fieldNode{field: &schema.Field{Shape: input, Description: k.Description}}, err
}

func (n *fieldNode) child(field *schema.Field) *fieldNode {
	return &fieldNode{field: field, parent: n, depth: n.depth + 1}
}

func (n *fieldNode) names() (terraform, kubernetes string) {
	return schema.TerraformNames.Name(n.parent.field.Shape.Inner(), n.field.Name), n.field.Name
}

func (n *fieldNode) paths() (terraform, kubernetes string) {
	terraform, kubernetes = n.names()
	if n.depth == 1 {
		return terraform, kubernetes
	}
	aboveTerraform, aboveKubernetes := n.parent.paths()
	return aboveTerraform + "." + terraform, aboveKubernetes + "." + kubernetes
}

// in writes the place as explain takes it: Pod.spec.host_ipc.
func (n *fieldNode) in(k *kinds.Kind) string {
	if n.parent == nil {
		return k.Kind
	}
	path, _ := n.paths()
	return k.Kind + "." + path
}

// walk visits every field below, parents first. It does not enter a type inside itself.
func (n *fieldNode) walk(visit func(below *fieldNode, recurs bool)) {
	var enter func(*fieldNode)
	entered := map[*schema.Struct]bool{}
	enter = func(at *fieldNode) {
		inner := at.field.Shape.Inner()
		if !inner.HasFields() {
			return
		}
		entered[inner.Writable()] = true
		defer delete(entered, inner.Writable())
		for _, field := range inner.Writable().Fields() {
			below, recurs := at.child(field), field.Shape.Inner().HasFields() && entered[field.Shape.Inner().Writable()]
			if visit(below, recurs); !recurs {
				enter(below)
			}
		}
	}
	enter(n)
}

// summary gives on one line what a reader needs to write a field.
func summary(field *schema.Field) string {
	line := "<" + schema.TerraformNames.Type(field.Shape) + ">"
	var facts []string
	if field.ShownAsRequired() {
		facts = append(facts, "required")
	}
	if allowed := schema.TerraformNames.Allowed(field); allowed != "" {
		facts = append(facts, allowed)
	}
	return strings.TrimSpace(line + " " + strings.Join(facts, "; "))
}

func writeTree(text *bytes.Buffer, at *fieldNode) {
	at.walk(func(below *fieldNode, recurs bool) {
		fmt.Fprintf(text, "%s%s %s", strings.Repeat("  ", below.depth-at.depth), bothSpellings(below.names()), summary(below.field))
		if recurs {
			text.WriteString(" (recursive)")
		}
		text.WriteByte('\n')
	})
}
