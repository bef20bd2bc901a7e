// Package kind says what a kind is: its identity, its schema and its Terraform
// names.
//
// A schema is a tree of [Shape] values. It comes from a Go struct (generated
// from a CRD, or one of k8s.io/api) or from the OpenAPI schema of a CRD, and
// the rest of the product cannot tell which. Shapes are built when a kind is
// first used, and never change afterwards.
package schema
