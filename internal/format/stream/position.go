package stream

import (
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Locate returns the position of the key or the item at a path, or else of the last one on the way that is written.
func (d Document) Locate(path value.Path) fault.Position {
	at, node := d.node, d.node
	for _, step := range path {
		key, inner := childOf(node, step)
		if key == nil {
			break
		}
		at, node = key, inner
	}
	return positionOf(at)
}

// childOf returns the nodes of a key and its value. An item of a list is both.
func childOf(node *yaml.Node, step value.Step) (key, child *yaml.Node) {
	node = resolved(node)
	if step.IsIndex {
		if node.Kind != yaml.SequenceNode || step.Index < 0 || step.Index >= len(node.Content) {
			return nil, nil
		}
		return node.Content[step.Index], node.Content[step.Index]
	}
	var merged []*yaml.Node
	for i := len(node.Content) - 2; i >= 0 && node.Kind == yaml.MappingNode; i -= 2 {
		key, child = node.Content[i], node.Content[i+1]
		switch {
		case key.Tag == mergeTag && child.Kind == yaml.SequenceNode:
			merged = append(merged, child.Content...)
		case key.Tag == mergeTag:
			merged = append(merged, child)
		case resolved(key).Value == step.Key:
			return key, child
		}
	}
	for _, source := range merged {
		if key, child = childOf(source, step); key != nil {
			return key, child
		}
	}
	return nil, nil
}

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func positionOf(node *yaml.Node) fault.Position {
	return fault.Position{Line: node.Line, Column: node.Column}
}

// cursor turns rising offsets of a text into positions, counted as the YAML library counts them.
type cursor struct {
	text     []byte
	offset   int
	position fault.Position
}

func newCursor(text []byte) cursor {
	return cursor{text: text, position: fault.Position{Line: 1, Column: 1}}
}

func (c *cursor) moveTo(offset int) fault.Position {
	for c.offset < offset {
		r, size := utf8.DecodeRune(c.text[c.offset:])
		c.offset += size
		c.position.Column++
		lonelyReturn := r == '\r' && (c.offset == len(c.text) || c.text[c.offset] != '\n')
		if r == '\n' || lonelyReturn || r == 0x85 || r == 0x2028 || r == 0x2029 {
			c.position = fault.Position{Line: c.position.Line + 1, Column: 1}
		}
	}
	return c.position
}
