package stream

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"

	"go.yaml.in/yaml/v3"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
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
	bareTags     map[fault.Position]bool
	byKustomize  bool
	// current is the document being read, and path leads to the node.
	current *Document
	path    value.Path
}

// anchored is the value of an anchor, which its aliases share.
type anchored struct {
	value       any
	size, depth int
}

func newNodeReader(text []byte, byKustomize bool) *nodeReader {
	return &nodeReader{budget: limit.AliasFactor*len(text) + limit.AliasBytes, bareTags: bareTags(text), byKustomize: byKustomize}
}

// document returns the value of a document's node, and notes the faults of its keys.
func (r *nodeReader) document(d *Document) (any, error) {
	r.anchors, r.current = map[*yaml.Node]*anchored{}, d
	return r.read(d.node, 0)
}

func (r *nodeReader) charge(node *yaml.Node, size, depth int) error {
	r.size, r.deepest = r.size+size, max(r.deepest, depth)
	if r.size > r.budget {
		return errorAt(node, fmt.Errorf("aliases expand past the limit of %d times the text's size plus %d MiB", limit.AliasFactor, limit.AliasBytes/limit.MiB))
	}
	if depth > limit.DocumentDepth {
		return errorAt(node, errTooDeep)
	}
	return nil
}

func (r *nodeReader) read(node *yaml.Node, depth int) (any, error) {
	if node.Kind == yaml.AliasNode {
		anchor := r.anchors[node.Alias]
		if anchor == nil {
			return nil, errorAt(node, errors.New("an alias must follow the whole of its anchor, in the same document"))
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
			if items[i], err = r.child(value.Index(i), child, depth); err != nil {
				return nil, err
			}
		}
		return items, nil
	default:
		if r.bareTags[positionOf(node)] || r.byKustomize && r.isTextToKustomize(node) {
			return node.Value, nil
		}
		return scalar(node)
	}
}

// isTextToKustomize holds for the words that only YAML 1.1 reads as booleans, such as yes,
// and for an object's own annotations, unless an alias may take one to another place.
func (r *nodeReader) isTextToKustomize(scalar *yaml.Node) bool {
	path := r.path
	if len(path) > 2 && path[0].Key == "items" {
		path = path[2:]
	}
	return scalar.Tag == "!!str" || scalar.Anchor == "" && len(path) == 3 && path[0].Key == "metadata" && path[1].Key == "annotations"
}

func (r *nodeReader) child(step value.Step, node *yaml.Node, depth int) (any, error) {
	r.path = append(r.path, step)
	v, err := r.read(node, depth+1)
	r.path = r.path[:len(r.path)-1]
	return v, err
}

func (r *nodeReader) mapping(node *yaml.Node, depth int) (any, error) {
	object := make(map[string]any, len(node.Content)/2)
	var inherited map[string]any
	for i := 0; i+1 < len(node.Content); i += 2 {
		keyNode := node.Content[i]
		key, err := r.key(keyNode, depth)
		if err != nil {
			return nil, err
		}
		if holdsItsValue(node, keyNode, node.Content[i+1]) {
			return nil, errorAt(keyNode, errors.New(`an entry between { and } needs ": " between its key and its value; quote a value that holds a comma`))
		}
		item, err := r.child(value.Key(key), node.Content[i+1], depth)
		if err != nil {
			return nil, err
		}
		if resolved(keyNode).Tag == mergeTag {
			if inherited, err = r.merge(keyNode, item, object, inherited); err != nil {
				return nil, err
			}
			continue
		}
		if _, found := object[key]; found {
			r.note(&r.current.Repeated, keyNode, key, "Key given twice", "is given twice in one mapping")
		}
		object[key] = item
	}
	inherit(object, inherited)
	return object, nil
}

var ordinaryKey = regexp.MustCompile(`^[\w./-]*$`)

// holdsItsValue recognises a slip such as {password:abc}. YAML reads that as one key, and messages show keys.
func holdsItsValue(mapping, key, item *yaml.Node) bool {
	return mapping.Style&yaml.FlowStyle != 0 && key.Style == 0 && item.Tag == "!!null" && item.Value == "" && !ordinaryKey.MatchString(key.Value)
}

func (r *nodeReader) key(node *yaml.Node, depth int) (string, error) {
	v, err := r.read(node, depth)
	if err != nil {
		return "", err
	}
	if resolved(node).Kind != yaml.ScalarNode {
		return "", errorAt(node, errors.New("a key must be a string"))
	}
	key := resolved(node).Value
	if text, ok := v.(string); (!ok || text != key) && keyOfKubectl(v) != key {
		r.note(&r.current.Ambiguous, node, key, ambiguousKey, "kubectl reads this key as a number, a boolean or null, and sends another; quote it")
	}
	return key, nil
}

const ambiguousKey = "Ambiguous key"

// merge returns what a mapping inherits with one more << key. YAML lets the mapping's
// own keys win wherever they stand, but kubectl only those that follow the <<.
func (r *nodeReader) merge(node *yaml.Node, item any, own, earlier map[string]any) (map[string]any, error) {
	sources, isList := item.([]any)
	if !isList {
		sources = []any{item}
	}
	merged := map[string]any{}
	for _, source := range sources {
		members, ok := source.(map[string]any)
		if !ok {
			return nil, errorAt(node, errors.New("<< takes a mapping or a list of mappings"))
		}
		inherit(merged, members)
	}
	for _, key := range value.Keys(merged) {
		before, set := own[key]
		if !set {
			before, set = earlier[key]
		}
		if set && !reflect.DeepEqual(before, merged[key]) {
			r.note(&r.current.Ambiguous, node, key, ambiguousKey, "is set before a << that sets it too, and kubectl would send the merged value; put the << first")
		}
	}
	if earlier == nil {
		return merged, nil
	}
	inherit(earlier, merged)
	return earlier, nil
}

// inherit copies the members that an object lacks.
func inherit(object, from map[string]any) {
	for key, member := range from {
		if _, found := object[key]; !found {
			object[key] = member
		}
	}
}

func (r *nodeReader) note(faults *[]fault.Fault, node *yaml.Node, key, summary, message string) {
	*faults = append(*faults, fault.Fault{Path: r.path.With(value.Key(key)), Position: positionOf(node), Summary: summary, Message: message})
}
