package provider

import (
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/shirou/gopsutil/v4/process"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
)

// Address is the source of the provider in a configuration.
const Address = "terraform.local/kindform/k8s"

// Serve runs the provider for the Terraform or OpenTofu process that started it.
func Serve(version string) error {
	if err := silenceUnreadLogs(); err != nil {
		return err
	}
	// A parent that cannot be read is taken for a plan, the safe side.
	parent, _ := (&process.Process{Pid: int32(os.Getppid())}).CmdlineSlice()
	var chosen tfprotov6.ProviderServer
	if asksForSchema(parent) {
		chosen = editorServer{newServer(version, supplied.Roots(), nestedSchemas(replyBudget))}
	} else {
		chosen = newServer(version, supplied.Roots(), flatSchemas)
	}
	return tf6server.Serve(Address, func() tfprotov6.ProviderServer { return chosen })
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

// asksForSchema reports whether a command line runs exactly the subcommand
// "providers schema". Global options such as -chdir=DIR are single words.
func asksForSchema(commandLine []string) bool {
	if len(commandLine) == 0 {
		return false
	}
	words := commandLine[1:]
	for len(words) > 0 && strings.HasPrefix(words[0], "-") {
		words = words[1:]
	}
	return len(words) >= 2 && words[0] == "providers" && words[1] == "schema"
}
