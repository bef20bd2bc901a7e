package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kindform/terraform-provider-k8s/internal/cli/pull"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/used"
)

func pullCommand() *cobra.Command {
	request := pull.Request{Folder: supplied.Folder}
	command := &cobra.Command{
		Use:   "pull [KIND|PROJECT...]",
		Short: "Download the CRDs of compiled kinds, for their descriptions and CEL rules",
		Long: "Writes a CRD into " + supplied.Folder + "/ for each named kind, for each kind of a named project or, without an\n" +
			"argument, for each kind that the module uses. The files come from the commits that the provider was\n" +
			"built from, and their checksums are verified. No file is replaced that this command did not write.",
		Example: "  terraform-provider-k8s pull\n  terraform-provider-k8s pull HTTPRoute cert-manager\n" +
			"  terraform-provider-k8s pull gateway-api --ref v1.3.0",
		RunE: func(command *cobra.Command, words []string) error {
			if len(words) == 0 && request.Ref != "" {
				return errors.New("--ref needs a project or a kind")
			}
			if err := pullKinds(command, request, words); err != nil {
				return failure{fmt.Errorf("nothing was written: %w", err)}
			}
			return nil
		},
	}
	command.Flags().StringVar(&request.Ref, "ref", "", "take a directly pinned project at this `tag`, branch or commit; no checksum is known for it")
	command.Flags().StringVar(&request.Client.BaseURL, "base-url", upstream.FilesURL, "the `URL` of a mirror that has OWNER/REPOSITORY/REVISION/PATH")
	return command
}

func pullKinds(command *cobra.Command, request pull.Request, words []string) error {
	found, err := supplied.Load(supplied.Roots())
	if err != nil {
		return err
	}
	request.Compiled, request.Supplied, request.KeepRefs = registry.Compiled(), found.Definitions, len(words) == 0
	request.Progress = func(line string) { command.PrintErrln(line) }
	request.Warn = func(message string) { warn(command, message) }
	var wanted []*kinds.Kind
	if len(words) == 0 {
		wanted = used.Kinds(".", request.Compiled)
	} else if wanted, err = pull.Named(request.Compiled, words); err != nil {
		return err
	}
	paths, err := request.Run(command.Context(), wanted)
	if err != nil {
		return err
	}
	for _, path := range paths {
		fmt.Fprintln(command.OutOrStdout(), "Wrote", path)
	}
	if len(paths) == 0 {
		command.PrintErrln("There is no CRD to pull. Name a kind or a project that the module has no CRD for.")
	}
	return nil
}
