// Command terraform-provider-k8s is a Terraform and OpenTofu provider that checks
// Kubernetes objects offline and renders them. Run by hand, it is a command line.
package main

import (
	"fmt"
	"os"

	"github.com/kindform/terraform-provider-k8s/internal/cli"
	_ "github.com/kindform/terraform-provider-k8s/internal/parallel/collector"
	"github.com/kindform/terraform-provider-k8s/internal/provider"
)

// version is set by the release build.
var version = "dev"

func main() {
	attach := len(os.Args) == 2 && (os.Args[1] == "-debug" || os.Args[1] == "--debug")
	// The CLIs start a plugin without arguments, and with this variable.
	if !attach && (len(os.Args) > 1 || os.Getenv("TF_PLUGIN_MAGIC_COOKIE") == "") {
		os.Exit(cli.Run(version, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	if err := provider.Serve(version, attach); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
