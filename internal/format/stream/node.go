package stream

import (
	"encoding/base64"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// nodeReader turns YAML nodes into values. Unlike the library's decoder it
// keeps numbers exact, marks those whose spelling matters, reads booleans as
// kubectl does, and charges aliases by their size.
type nodeReader struct {
	anchors map[*yaml.Node]*anchored
	// size counts the bytes read so far, with aliases expanded, against budget.
	size, budget int
	deepest      int
	repeated     error
}

// anchored is the value of an anchor, which its aliases share.
type anchored struct {
	value       any
	size, depth int
}

func newNodeReader(textSize int) *nodeReader {
	return &nodeReader{budget: limit.AliasFactor*textSize + limit.AliasBytes}
}

func (r *nodeReader) document(node *yaml.Node) (parsed, error) {
	r.anchors, r.repeated = map[*yaml.Node]*anchored{}, nil
	if len(node.Content) == 0 {
		return parsed{}, nil
	}
	root, err := r.read(node.Content[0], 0)
	return parsed{root, r.repeated}, err
}

func (r *nodeReader) charge(node *yaml.Node, size, depth int) error {
	r.size, r.deepest = r.size+size, max(r.deepest, depth)
	if r.size > r.budget {
		return fmt.Errorf("line %d: aliases expand past the limit of %d times the text's size plus %d MiB", node.Line, limit.AliasFactor, limit.AliasBytes/limit.MiB)
	}
	if depth > limit.DocumentDepth {
		return fmt.Errorf("line %d: %w", node.Line, errTooDeep)
	}
	return nil
}

func (r *nodeReader) read(node *yaml.Node, depth int) (any, error) {
	if node.Kind == yaml.AliasNode {
		anchor := r.anchors[node.Alias]
		if anchor == nil {
			return nil, fmt.Errorf("line %d: an alias must follow the whole of its anchor, in the same document", node.Line)
		}
		return anchor.value, r.charge(node, anchor.size, depth+anchor.depth)
	}
	if node.Anchor == "" {
		return r.content(node, depth)
	}
	size, deepest := r.size, r.deepest
	r.deepest = depth
	v, err := r.content(node, depth)
	r.anchors[node] = &anchored{value: v, size: r.size - size, depth: r.deepest - depth}
	r.deepest = max(r.deepest, deepest)
	return v, err
}

func (r *nodeReader) content(node *yaml.Node, depth int) (any, error) {
	const punctuation = 4 // what a node costs beside its text
	if err := r.charge(node, len(node.Value)+punctuation, depth); err != nil {
		return nil, err
	}
	switch node.Kind {
	case yaml.MappingNode:
		return r.mapping(node, depth)
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, child := range node.Content {
			var err error
			if items[i], err = r.read(child, depth+1); err != nil {
				return nil, err
			}
		}
		return items, nil
	default:
		return scalar(node)
	}
}

func (r *nodeReader) mapping(node *yaml.Node, depth int) (any, error) {
	object := make(map[string]any, len(node.Content)/2)
	var merged []any
	for i := 0; i+1 < len(node.Content); i += 2 {
		keyNode := node.Content[i]
		if _, err := r.read(keyNode, depth); err != nil {
			return nil, err
		}
		if keyNode.Kind == yaml.AliasNode {
			keyNode = keyNode.Alias
		}
		if keyNode.Kind != yaml.ScalarNode {
			return nil, fmt.Errorf("line %d: a key must be a string", keyNode.Line)
		}
		item, err := r.read(node.Content[i+1], depth+1)
		if err != nil {
			return nil, err
		}
		if keyNode.Tag == "!!merge" {
			if sources, ok := item.([]any); ok {
				merged = append(merged, sources...)
			} else {
				merged = append(merged, item)
			}
			continue
		}
		if _, found := object[keyNode.Value]; found && r.repeated == nil {
			r.repeated = fmt.Errorf("line %d: the key %q is given twice", keyNode.Line, keyNode.Value)
		}
		object[keyNode.Value] = item
	}
	for _, source := range merged {
		inherited, ok := source.(map[string]any)
		if !ok {
			return nil, fmt.Errorf("line %d: << takes a mapping or a list of mappings", node.Line)
		}
		for key, item := range inherited {
			if _, found := object[key]; !found {
				object[key] = item
			}
		}
	}
	return object, nil
}

// booleans are those of YAML 1.1, which kubectl follows.
var booleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"true": true, "True": true, "TRUE": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
	"false": false, "False": false, "FALSE": false,
}

func scalar(node *yaml.Node) (any, error) {
	text := node.Value
	if truth, found := booleans[text]; found && (node.Style == 0 || node.Tag == "!!bool") {
		if text == strconv.FormatBool(truth) {
			return truth, nil
		}
		return value.Literal{Value: truth}, nil
	}
	switch node.Tag {
	case "!!null":
		return nil, nil
	case "!!str", "!!timestamp", "!!merge":
		return text, nil
	case "!!int", "!!float":
		return number(text), nil
	case "!!binary":
		if decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), "")); err == nil && utf8.Valid(decoded) {
			return string(decoded), nil
		}
	}
	return nil, fmt.Errorf("line %d: the value has no meaning in JSON under its YAML tag; a string that starts with ! needs quotes", node.Line)
}

// number reads the text of a number exactly. What JSON cannot carry, such as
// .nan, becomes an infinity, which the decoder refuses at its path.
func number(text string) any {
	digits := strings.ReplaceAll(text, "_", "")
	if integer, err := strconv.ParseInt(digits, 0, 64); err == nil {
		if text == strconv.FormatInt(integer, 10) {
			return integer
		}
		return value.Literal{Value: integer}
	}
	if large, err := strconv.ParseUint(digits, 0, 64); err == nil {
		return value.Literal{Value: large}
	}
	exact, ok := value.ParseNumber(digits)
	if !ok {
		exact = new(big.Float).SetInf(false)
	}
	return value.Literal{Value: exact}
}
