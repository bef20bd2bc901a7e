// Package terratest runs the built provider through the real Terraform and
// OpenTofu, and its output through hashicorp/kubernetes into a real API server.
package terratest
