// Package typed holds the types that generated structs use where Go has none of its own.
//
// Every generated struct depends on this package, so a change here recompiles
// them all. Code that works on these types belongs in package schema.
package typed

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Type is the sort of value that a field takes. Package schema lists them.
type Type string

// Resource is embedded in the struct of a kind, and in that of an embedded resource.
type Resource struct {
	APIVersion string            `json:"apiVersion,omitzero"`
	Kind       string            `json:"kind,omitzero"`
	Metadata   metav1.ObjectMeta `json:"metadata,omitzero"`
}

// Object is a free-form object, or the keys of an object that its struct does not declare.
type Object map[string]any

// IntOrString is an integer or a string.
type IntOrString struct {
	Int    int64
	Text   string
	IsText bool
}

// Quantity is an integer, or a string with the pattern that CRDs give a quantity.
type Quantity IntOrString

// Nullable is a value for which null differs from leaving it out. Its zero value is left out.
type Nullable[T any] struct {
	Value *T
	Null  bool
}
