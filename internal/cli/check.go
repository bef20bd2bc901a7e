package cli

import (
	"bufio"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kindform/terraform-provider-k8s/internal/check/folder"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

func checkCommand() *cobra.Command {
	var options folder.Options
	var format, release string
	formats := suggest.Join(slices.Sorted(maps.Keys(reporters)), "or")
	command := &cobra.Command{
		Use:   "check FILE|DIR|- ...",
		Short: "Check YAML or JSON manifests as a plan would",
		Long: "Check manifests against the API server's rules, the target cluster and each project's own rules.\n" +
			"Kustomizations and their patches, SOPS files and CRDs among the files are understood. Helm charts\n" +
			"and YAML that is no object are passed over.",
		Example: "  terraform-provider-k8s check .\n" +
			"  kustomize build apps/production | terraform-provider-k8s check --kubernetes-version 1.31 -",
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) (err error) {
			if reporters[format] == nil {
				return fmt.Errorf("--format: must be %s", formats)
			}
			var override target.Release
			if command.Flags().Changed("kubernetes-version") {
				if override, err = target.ParseRelease(release); err != nil {
					return fmt.Errorf("--kubernetes-version: %w", err)
				}
			}
			if options.Options, err = load(command, override); err != nil {
				return err
			}
			options.Strict = true
			return checkPaths(command, options, paths, format)
		},
	}
	readsFolders(command, &options)
	command.Flags().BoolVar(&options.Bundle, "bundle", false, "take each file as a complete set, so that a reference to a missing object is an error")
	command.Flags().StringVar(&format, "format", "text", "the `format` of the report: "+formats)
	command.Flags().StringVar(&release, "kubernetes-version", "", "the `release` to check against, in place of the Target's")
	return command
}

// readsFolders gives a command the flags that fill in options, and completes them before it runs.
func readsFolders(command *cobra.Command, options *folder.Options) {
	command.Flags().StringArrayVar(&options.Exclude, "exclude", nil, "leave out the files and folders that match a `glob`; may be repeated")
	command.Flags().BoolVar(&options.SkipUnknown, "skip-unknown", false, "pass over objects of a custom kind that nothing defines")
	command.PreRunE = func(*cobra.Command, []string) error {
		options.Schemas, options.Stdin = supplied.Roots(), command.InOrStdin()
		for _, glob := range options.Exclude {
			if !folder.ValidGlob(glob) {
				return fmt.Errorf("--exclude: %q is no valid glob", glob)
			}
		}
		return nil
	}
}

func checkPaths(command *cobra.Command, options folder.Options, paths []string, format string) error {
	files, err := options.Check(paths)
	if err != nil {
		return failure{err}
	}
	out := bufio.NewWriter(command.OutOrStdout())
	total := report(files, options.Options, reporters[format](out))
	if err := out.Flush(); err != nil {
		return failure{err}
	}
	if total.Errors > 0 {
		return failure{errReported}
	}
	return nil
}
