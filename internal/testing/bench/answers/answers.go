// Package answers is the file through which the benchmark tells the floor provider what to return.
package answers

// Name is that of the file, in the root module.
const Name = "answers.gob"

// File is its content, in gob.
type File struct {
	// Arguments lists the arguments of each data source in use.
	Arguments map[string][]string
	// ByName holds the outputs for each object, all of which have different names.
	ByName map[string]Answer
}

// Answer holds the real provider's outputs for one object.
type Answer struct {
	YAML string
	// Manifest is a dynamic value in Terraform's wire format.
	Manifest []byte
}
