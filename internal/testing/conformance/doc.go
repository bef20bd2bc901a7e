// Package conformance compares the provider with real API servers. Its tests
// send the same inputs to both: manifests, mutants with one fault each, objects
// that set one field each, and YAML texts. They take a seeded sample, or with
// -whole (make conformance) everything.
package conformance
