package rules

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Place stands for a place in an object. It is a pointer into the struct that a
// rule gets, or the result of [At]. An optional field is such a pointer already
// (spec.Count); of any other field or item, take the address (&spec.Taints[i].Key).
type Place any

type below struct {
	place Place
	steps value.Path
}

// At returns a place that no pointer leads to: an entry of a map, or a part of a free-form value.
func At(place Place, steps ...value.Step) Place { return &below{place, steps} }

// node is what is known about one place.
type node struct {
	object *Object
	parent *node
	step   value.Step
	// content is the JSON value, or nil if the place is left out.
	content any
	// unknown holds for the places below too, and partial for those above.
	unknown, partial bool
	// hasOtherKeys is set for an object with keys that its struct lacks.
	hasOtherKeys bool
}

func (n *node) child(step value.Step) *node {
	content, _ := step.In(n.content)
	return &node{object: n.object, parent: n, step: step, content: content}
}

// forget makes the place unknown.
func (n *node) forget() {
	n.unknown = true
	n.markPartial()
}

func (n *node) markPartial() {
	for ; n != nil && !n.partial; n = n.parent {
		n.partial = true
	}
}

// isUnknown also holds for a field that the kind's schema lacks, since a user
// of that schema may have written the same thing in another way.
func (n *node) isUnknown() bool {
	for at := n; at != nil; at = at.parent {
		if at.unknown {
			return true
		}
	}
	return n.content == nil && !n.isWritable()
}

func (n *node) isWritable() bool {
	shape := n.object.shape
	for _, step := range n.path() {
		inner := shape.Child(step.Key)
		if inner == nil {
			return shape.Open()
		}
		shape = inner
	}
	return true
}

func (n *node) path() (path value.Path) {
	for ; n.parent != nil; n = n.parent {
		path = append(path, n.step)
	}
	slices.Reverse(path)
	return path
}

// nameFrom returns the name by which a message about another place calls this
// one: its path, from the last field that both have in common.
func (n *node) nameFrom(other *node) string {
	path, from := n.path(), other.path()
	shared := 0
	for n.object == other.object && shared < min(len(path)-1, len(from)) && path[shared] == from[shared] {
		shared++
	}
	for shared > 0 && path[shared].IsIndex {
		shared--
	}
	shape := n.object.shape
	for i, step := range path {
		if !step.IsIndex {
			path[i].Key = n.object.printer.Name(shape, step.Key)
		}
		shape = shape.Child(step.Key)
	}
	return path[shared:].String()
}
