// Package startup shortens the start of the provider, which a plan pays for
// three times. Import it for that effect.
//
// Most of a start is the Kubernetes packages initialising. Go initialises
// packages in the order of their import paths as far as their imports allow, so
// this one, which imports little, comes before them.
package startup
