// Package limit states how much input the product takes. docs/guides/limits.md
// gives users the same figures.
package limit

const (
	// MiB is the unit in which sizes are stated.
	MiB = 1 << 20

	// ObjectBytes bounds one object as JSON. It is the API server's request limit.
	ObjectBytes = 3 * MiB
	// StoredBytes is etcd's default limit for one object.
	StoredBytes = 3 * MiB / 2
	// DocumentBytes bounds the text of one object, without its indentation and lines of comment.
	DocumentBytes = 2 * ObjectBytes
	// ObjectDepth bounds the nesting of one object, and of the fields of one schema.
	ObjectDepth = 100
	// DocumentDepth bounds the nesting of a YAML or JSON document. A schema spends two
	// levels on each level of the object that it describes.
	DocumentDepth = 3 * ObjectDepth

	// PodPortsAndPaths bounds the ports and volume paths of a pod for which Kubernetes' warnings are worked out.
	PodPortsAndPaths = 300

	// RulePlaces bounds the fields and items of one object, set or not, that project rules read.
	RulePlaces = 500_000

	// Overlays bounds the different ways in which kustomizations change one file.
	Overlays = 1000

	// StreamBytes bounds a stream of manifests.
	StreamBytes = 64 * MiB
	// SchemaFileBytes bounds one file of CRDs.
	SchemaFileBytes = 256 * MiB
	// AliasBytes bounds what aliases may add to a YAML stream, beyond
	// AliasFactor times its own size.
	AliasBytes  = 8 * MiB
	AliasFactor = 10

	// ShownFaults is the number of errors, and of warnings, listed for one object.
	ShownFaults = 50
	// ShownPathBytes and ShownMessageBytes bound the two parts of a fault's text.
	ShownPathBytes    = 2000
	ShownMessageBytes = 10000
)
