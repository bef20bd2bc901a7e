package value

import runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

// IDOf returns the group, version and kind that an object names.
func IDOf(object map[string]any) runtimeschema.GroupVersionKind {
	return runtimeschema.FromAPIVersionAndKind(String(object, "apiVersion"), String(object, "kind"))
}
