package server

import (
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// locate finds where the user wrote the field that the server names.
func (c *Request) locate(name string) (path value.Path, rest string) {
	if name == "metadata.name" && value.String(c.written, "metadata", "name") == "" && value.String(c.Object, "metadata", "name") != "" {
		name = "metadata.generateName"
	}
	path, rest = follow(name, c.input, c.Object)
	if !c.Kind.BuiltIn {
		return path, rest
	}
	if _, written := path.In(c.written); !written && name == "spec.clusterIPs[0]" {
		return follow("spec.clusterIP", c.input, c.Object)
	}
	if earlier, moved := c.Kind.Strategy.MovedFrom(name); moved {
		if movedPath, movedRest := follow(earlier, c.input, c.Object); movedRest == "" || len(movedRest) < len(rest) {
			return movedPath, movedRest
		}
	}
	return path, rest
}

// follow takes a field name of the server, such as spec.ports[0].name or
// data[tls.crt], through a value and its shape. It returns the path as far as
// it leads to keys that are written or declared, and the rest of the name.
func follow(name string, shape *schema.Shape, v any) (path value.Path, rest string) {
	if name == "<nil>" {
		return nil, ""
	}
	for rest = name; rest != ""; {
		step, after, found := firstStep(rest, shape, v)
		if !found {
			break
		}
		path, rest, shape = append(path, step), after, shape.Child(step.Key)
		if !value.IsUnknown(v) {
			v, _ = step.In(v)
		}
	}
	return path, rest
}

// firstStep reads one step. Keys may hold dots and brackets, so it tries each
// place where the key could end, as far as that is quick.
func firstStep(name string, shape *schema.Shape, v any) (step value.Step, rest string, found bool) {
	const longestKey = 4096
	name, bracketed := strings.CutPrefix(strings.TrimPrefix(name, "."), "[")
	for end := min(len(name), longestKey); end >= 0; end-- {
		key, rest := name[:end], name[end:]
		if bracketed {
			var closed bool
			if rest, closed = strings.CutPrefix(rest, "]"); !closed {
				continue
			}
		} else if rest != "" && rest[0] != '.' && rest[0] != '[' {
			continue
		}
		step = value.Key(key)
		if _, isList := v.([]any); isList {
			index, err := strconv.Atoi(key)
			if err != nil {
				continue
			}
			step = value.Index(index)
		}
		if _, written := step.In(v); written {
			return step, rest, true
		}
		if shape != nil && shape.Type == schema.TypeObject && !strings.ContainsAny(key, ".[") {
			if fields := shape.Writable().Select(key, false); len(fields) == 1 {
				return value.Key(fields[0].Name), rest, true
			}
		}
	}
	return value.Step{}, "", false
}

func (c *Request) shapeAt(path value.Path) *schema.Shape {
	shape := c.input
	for _, step := range path {
		shape = shape.Child(step.Key)
	}
	return shape
}

func isMap(shape *schema.Shape) bool { return shape != nil && shape.Type == schema.TypeMap }
