package schema

// Place is a shape, and the way to it from where a walk began.
type Place struct {
	Shape *Shape
	// Parent is nil where the walk began, and Field is nil for the items of a list or a map.
	Parent *Place
	Field  *Field
}

// Walk visits a shape and, where visit returns true, the shapes that it declares below it.
func (s *Shape) Walk(visit func(*Place) bool) {
	(&Place{Shape: s}).walk(func(object *Shape) *Struct { return object.Struct }, visit)
}

// WalkWritable is [Shape.Walk] over the fields that a user may write.
func (s *Shape) WalkWritable(visit func(*Place) bool) {
	(&Place{Shape: s}).walk((*Shape).Writable, visit)
}

func (p *Place) walk(fieldsOf func(*Shape) *Struct, visit func(*Place) bool) {
	switch {
	case !visit(p):
	case p.Shape.Elem != nil:
		(&Place{Shape: p.Shape.Elem, Parent: p}).walk(fieldsOf, visit)
	case p.Shape.Type == TypeObject:
		for _, field := range fieldsOf(p.Shape).Fields() {
			(&Place{Shape: field.Shape, Parent: p, Field: field}).walk(fieldsOf, visit)
		}
	}
}

// OpenAPIPath returns the place in the OpenAPI schema, as in .properties[ports].items.
func (p *Place) OpenAPIPath() string {
	switch {
	case p.Parent == nil:
		return ""
	case p.Field != nil:
		return p.Parent.OpenAPIPath() + ".properties[" + p.Field.Name + "]"
	case p.Parent.Shape.Type == TypeList:
		return p.Parent.OpenAPIPath() + ".items"
	default:
		return p.Parent.OpenAPIPath() + ".additionalProperties"
	}
}

// MapLeaves copies a value of a shape, which may be nil, passing each leaf through
// change. keys are those on the way to the leaf; a list adds none.
func (s *Shape) MapLeaves(v any, change func(leaf any, shape *Shape, keys []string) any) any {
	var visit func(v any, shape *Shape, keys []string) any
	visit = func(v any, shape *Shape, keys []string) any {
		switch v := v.(type) {
		case map[string]any:
			members := make(map[string]any, len(v))
			for key, member := range v {
				members[key] = visit(member, shape.Child(key), append(keys, key))
			}
			return members
		case []any:
			items := make([]any, len(v))
			for i, item := range v {
				items[i] = visit(item, shape.Item(), keys)
			}
			return items
		default:
			return change(v, shape, keys)
		}
	}
	return visit(v, s, nil)
}
