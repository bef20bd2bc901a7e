package provider

import (
	"os"
	"slices"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
)

// nestedVariable asks for nested types on behalf of any editor or code generator.
const nestedVariable = "TF_K8S_NESTED_SCHEMA"

var languageServers = []string{"terraform-ls", "tofu-ls"}

func cliProcess() *process.Process { return &process.Process{Pid: int32(os.Getppid())} }

// cliCommandLine returns that of the CLI that started the provider, or nil if it cannot be read.
func cliCommandLine() []string {
	commandLine, _ := cliProcess().CmdlineSlice()
	return commandLine
}

// servesEditor reports whether the CLI that started the provider wants nested
// types. Remote runs ask for "providers schema" too, and render a plan with the
// answer, so they need the plan's own schema. That is also the safe answer
// where a process cannot be read.
func servesEditor() bool {
	if !runs(cliCommandLine(), "providers", "schema") {
		return false
	}
	if os.Getenv(nestedVariable) == "1" {
		return true
	}
	callerID, err := cliProcess().Ppid()
	if err != nil {
		return false
	}
	name, _ := (&process.Process{Pid: callerID}).Name()
	return isLanguageServer(name)
}

func isLanguageServer(program string) bool {
	return slices.Contains(languageServers, strings.TrimSuffix(strings.ToLower(program), ".exe"))
}

// runs reports whether a command line runs a subcommand. Global options such as -chdir=DIR are single words.
func runs(commandLine []string, subcommand ...string) bool {
	if len(commandLine) == 0 {
		return false
	}
	words := commandLine[1:]
	for len(words) > 0 && strings.HasPrefix(words[0], "-") {
		words = words[1:]
	}
	return slices.Equal(words[:min(len(words), len(subcommand))], subcommand)
}
