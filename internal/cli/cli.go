// Package cli is the command line. Each command has a file of its name.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// failure is an error of a command that was called properly.
type failure struct{ error }

// errReported is the failure of a command whose result already says what is wrong.
var errReported = errors.New("faults were found")

func (f failure) Unwrap() error { return f.error }

// Run runs a command line and returns its exit code.
func Run(version string, arguments []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:     "terraform-provider-k8s",
		Version: version,
		Long: "A Terraform and OpenTofu provider that checks Kubernetes objects offline and renders them.\n" +
			"Terraform starts it by itself; these commands help to write its configuration.\n" +
			"With -debug alone, it serves as a provider that a debugger and a CLI can attach to.\n\n" +
			"They see the CRDs under ./" + supplied.Folder + " and under the paths in " + supplied.Variable + ".",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(checkCommand(), convertCommand(), explainCommand(), kindsCommand(), pinCommand(), pullCommand())
	root.SetArgs(append([]string{}, arguments...)) // for nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	command, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(stderr, "Error:", err)
	}
	if errors.As(err, &failure{}) {
		return exitFailure
	}
	fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return exitUsage
}

// load returns the options that the provider would have here, for another release if one is given.
func load(command *cobra.Command, release target.Release) (check.Options, error) {
	options, warning, err := check.LoadFor(supplied.Roots(), release)
	if err != nil {
		return options, failure{err}
	}
	if warning != "" {
		warn(command, warning)
	}
	return options, nil
}

// withOptions runs a command with those options. Its result is printed whole or not at all.
func withOptions(run func(command *cobra.Command, options check.Options, arguments []string) ([]byte, error)) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, arguments []string) error {
		options, err := load(command, 0)
		if err != nil {
			return err
		}
		result, err := run(command, options, arguments)
		if err == nil {
			_, err = command.OutOrStdout().Write(result)
		}
		if err != nil {
			return failure{err}
		}
		return nil
	}
}

func warn(command *cobra.Command, message string) { command.PrintErrln("Warning:", message) }
