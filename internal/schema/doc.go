// Package schema describes the values that an object may hold, and their Terraform names.
//
// A schema is a tree of [Shape] values. It comes from a Go struct (generated
// from a CRD, or one of k8s.io/api) or from the OpenAPI schema of a CRD, and
// the rest of the product cannot tell which. Shapes are built when a kind is
// first used, and never change afterwards.
//
// # Generated structs
//
// [Holder.Declare] writes a schema as Go struct members, and [FromStruct] reads
// it back. [Fill] puts an object into such a struct, and [ObjectOf] takes it out.
//
// The Go type says most of it: int32 is an integer of that format, a slice is a
// list, any is a free-form value, and package typed has the types that Go lacks.
// A field without omitzero is required. Each OpenAPI keyword that the type does
// not imply is a tag:
//
//	Ports []Port   `json:"ports,omitzero" list-type:"map" list-map-keys:"['name']"`
//	Modes []string `json:"modes" maxItems:"8" items.enum:"['TCP','UDP']"`
//
// The grammar of those tags is
//
//	tag     = { "items." | "values." } keyword ":" Go string
//	keyword = an OpenAPI keyword; an extension loses its "x-kubernetes-"
//
// The prefixes lead to the items of a list and the values of a map. The value of
// type, format, pattern, list-type and map-type is plain text. Any other value is
// JSON with ' and " swapped, and null takes back a keyword that the type implies.
// The keywords of a kind's root stand in the tag of a first field named _.
//
// These tags are no keywords:
//
//	name         a Kubernetes name that the json tag cannot hold
//	description  the field's description
//	presence     "required", where a default lets the user leave the field out
//	declares     on typed.Resource: the schema of apiVersion, kind and metadata, where it is not the usual one
//	json:"-"     marks the typed.Object that holds undeclared keys
package schema
