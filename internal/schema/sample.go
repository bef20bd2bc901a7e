package schema

// Sample returns a value of the shape's type that is not zero, to stand in for one that is not known. It is nil for an object or a list.
func (s *Shape) Sample() any {
	if s == nil {
		return nil
	}
	switch s.Type {
	case TypeString, TypeQuantity:
		return "1111" // also an image, a quantity and base64
	case TypeInteger, TypeIntOrString:
		return int64(1)
	case TypeBoolean:
		return true
	case TypeMap:
		return map[string]any{"cpu": s.Elem.Sample()} // also a label and a resource
	default:
		return nil
	}
}
