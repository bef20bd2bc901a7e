package provider

import (
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/used"
)

// Address is the source of the provider in a configuration.
const Address = "terraform.local/kindform/k8s"

// Serve runs the provider for the Terraform or OpenTofu process that started it.
// With debug, it prints how a CLI attaches to it, and runs until it is interrupted.
func Serve(version string, debug bool) error {
	if err := silenceUnreadLogs(); err != nil {
		return err
	}
	var chosen tfprotov6.ProviderServer
	if servesEditor() {
		named, _ := used.DataSources(".")
		chosen = editorServer{newServer(version, supplied.Roots(), nestedSchemas(editorBudget, named))}
	} else {
		flat := newServer(version, supplied.Roots(), flatSchemas)
		if runs(cliCommandLine(), "plan") {
			flat.listed = listedForPlan
		}
		chosen = flat
	}
	var options []tf6server.ServeOpt
	if debug {
		options = append(options, tf6server.WithManagedDebug())
	}
	return tf6server.Serve(Address, func() tfprotov6.ProviderServer { return chosen }, options...)
}

// silenceUnreadLogs turns off the plugin libraries' logs unless the user has
// asked for logs. They would be written anyway, for the CLI to parse and drop.
func silenceUnreadLogs() error {
	for _, variable := range os.Environ() {
		if name, level, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TF_LOG") && level != "" {
			return nil
		}
	}
	return os.Setenv("TF_LOG_SDK", "off")
}
