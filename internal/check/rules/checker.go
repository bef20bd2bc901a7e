package rules

import (
	"fmt"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// WarningSummary is the summary of a rule's warning.
const WarningSummary = "Project warning"

// Checker answers a rule's questions about places, and takes its faults.
type Checker struct {
	places  map[Place]*node
	reports map[*Object]*fault.Report
	// said saves a rule that meets an object twice from reporting it twice.
	said map[said]bool
}

type said struct {
	object        *Object
	path, message string
}

func newChecker() *Checker {
	return &Checker{places: map[Place]*node{}, reports: map[*Object]*fault.Report{}, said: map[said]bool{}}
}

func (c *Checker) node(place Place) *node {
	inner, ok := place.(*below)
	if !ok {
		n := c.places[place]
		if n == nil {
			panic(fmt.Sprintf("rules: a %T is no place in the object; it may point into a copy", place))
		}
		return n
	}
	n := c.node(inner.place)
	for _, step := range inner.steps {
		n = n.child(step)
		n.unknown = value.IsUnknown(n.content)
	}
	n.partial = n.partial || value.HasUnknown(n.content)
	return n
}

// Has reports whether a place is known to be set, even if to a zero value.
func (c *Checker) Has(place Place) bool {
	n := c.node(place)
	return n.content != nil && !n.isUnknown()
}

// Lacks reports whether a place is known to be left out.
func (c *Checker) Lacks(place Place) bool {
	n := c.node(place)
	return n.content == nil && !n.isUnknown()
}

// Empty reports whether a place is known to be left out, zero or empty.
func (c *Checker) Empty(place Place) bool {
	n := c.node(place)
	return value.IsZero(n.content) && !n.isUnknown()
}

// Written reports whether the user gave a place a value that is not zero.
// [Checker.Has] also holds for one that a default set.
func (c *Checker) Written(place Place) bool {
	n := c.node(place)
	written, _ := n.path().In(n.object.written)
	return !value.IsZero(written)
}

// Known reports whether some places, and all below them, are known. One that is left out is.
func (c *Checker) Known(places ...Place) bool {
	return !slices.ContainsFunc(places, func(place Place) bool {
		n := c.node(place)
		return n.partial || n.isUnknown()
	})
}

// JSON returns the value at a place, or nil. It may be or hold a [value.Unknown], and must not be changed.
func (c *Checker) JSON(place Place) any {
	n := c.node(place)
	if n.isUnknown() {
		return value.Unknown{}
	}
	return n.content
}

// Refuse reports an error, unless at or one of named is unknown. Each %s of the
// message stands for one of named. A single value is unknown to later rules once it is refused.
func (c *Checker) Refuse(at Place, message string, named ...Place) {
	n := c.node(at)
	summary := fault.InvalidValue
	if n.content == nil {
		summary = fault.MissingField
	}
	if c.add(&c.reports[n.object].Errors, n, summary, message, named) && !hasParts(n.content) {
		n.forget()
	}
}

// Warn is [Checker.Refuse] for what the project refuses only by some routes, or takes and should not.
func (c *Checker) Warn(at Place, message string, named ...Place) {
	n := c.node(at)
	c.add(&c.reports[n.object].Warnings, n, WarningSummary, message, named)
}

func (c *Checker) add(list *fault.List, at *node, summary, message string, named []Place) bool {
	if at.isUnknown() || slices.ContainsFunc(named, func(place Place) bool { return c.node(place).isUnknown() }) {
		return false
	}
	key := said{at.object, at.path().String(), message}
	if c.said[key] {
		return true
	}
	c.said[key] = true
	list.Add(func() fault.Fault {
		if len(named) > 0 {
			names := make([]any, len(named))
			for i, place := range named {
				names[i] = c.node(place).nameFrom(at)
			}
			message = fmt.Sprintf(message, names...)
		}
		return fault.Fault{Path: at.path(), Summary: summary, Message: message}
	})
	return true
}
