package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Step is one key or index of a [Path].
type Step struct {
	Key     string
	Index   int
	IsIndex bool
}

// Key is the step to a key of an object.
func Key(key string) Step { return Step{Key: key} }

// Index is the step to an item of a list.
func Index(index int) Step { return Step{Index: index, IsIndex: true} }

// In takes the step in v.
func (s Step) In(v any) (child any, found bool) {
	switch v := v.(type) {
	case map[string]any:
		if !s.IsIndex {
			child, found = v[s.Key]
		}
	case []any:
		if s.IsIndex && s.Index >= 0 && s.Index < len(v) {
			return v[s.Index], true
		}
	}
	return child, found
}

// Path leads from the root of an object to one of its values.
type Path []Step

// With returns a longer copy of the path.
func (p Path) With(steps ...Step) Path {
	return slices.Concat(p, steps)
}

// In follows the path in v. It stops early at an unknown value, and returns that.
func (p Path) In(v any) (target any, found bool) {
	for _, step := range p {
		if IsUnknown(v) {
			break
		}
		if v, found = step.In(v); !found {
			return nil, false
		}
	}
	return v, true
}

// Compare orders paths step by step, and a path before those that extend it.
func (p Path) Compare(other Path) int {
	return slices.CompareFunc(p, other, func(a, b Step) int { return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Index, b.Index)) })
}

// String writes the path as an HCL traversal, such as spec.ports[0].name.
func (p Path) String() string {
	var text strings.Builder
	for i, step := range p {
		switch {
		case step.IsIndex:
			text.WriteString("[" + strconv.Itoa(step.Index) + "]")
		case !IsIdentifier(step.Key):
			text.WriteString("[" + strconv.Quote(step.Key) + "]")
		case i > 0:
			text.WriteString("." + step.Key)
		default:
			text.WriteString(step.Key)
		}
	}
	return text.String()
}

// IsIdentifier reports whether a key is an HCL identifier in ASCII.
func IsIdentifier(key string) bool {
	for i, r := range key {
		if r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && (i == 0 || r != '-' && !unicode.IsDigit(r)) {
			return false
		}
	}
	return key != ""
}
