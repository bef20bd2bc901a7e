// Package conformance compares the provider with a real API server. Its tests
// send manifests, and mutants with one fault each, to both. They take a seeded
// sample of the corpus, or with -whole (make conformance) all of it.
package conformance
