package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kindform/terraform-provider-k8s/internal/cli/pin"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

var pinnedFile = filepath.Join(supplied.Folder, "cluster.yaml")

func pinCommand() *cobra.Command {
	rules, overrides := clientcmd.NewDefaultClientConfigLoadingRules(), &clientcmd.ConfigOverrides{}
	rules.MigrationRules = nil // they would write to ~/.kube
	command := &cobra.Command{
		Use:   "pin",
		Short: "Record a live cluster, so that plans check against it offline",
		Long: "Writes " + pinnedFile + " from the current kubeconfig context: the release, feature gates, CRDs,\n" +
			"namespaces' labels, and ValidatingAdmissionPolicies with their bindings and parameters.\n" +
			"It only reads, never reads a Secret, and says what it was not allowed to see.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := pinCluster(command, clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides)); err != nil {
				return failure{fmt.Errorf("%s was not written: %w", pinnedFile, err)}
			}
			return nil
		},
	}
	command.Flags().StringVar(&rules.ExplicitPath, "kubeconfig", "", "the kubeconfig `file`, in place of KUBECONFIG and ~/.kube/config")
	command.Flags().StringVar(&overrides.CurrentContext, "context", "", "the `name` of a kubeconfig context, in place of the current one")
	return command
}

func pinCluster(command *cobra.Command, kubeconfig clientcmd.ClientConfig) error {
	config, err := kubeconfig.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return errors.New("no kubeconfig names a cluster; use --kubeconfig and --context, or set KUBECONFIG")
	} else if err != nil {
		return err
	}
	old, err := stream.ReadFile(pinnedFile, limit.SchemaFileBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	snapshot, err := pin.Read(command.Context(), config, old)
	if err != nil {
		return err
	}
	text, err := snapshot.YAML()
	if err != nil {
		return err
	}
	if err := replaceFile(pinnedFile, []byte(text)); err != nil {
		return err
	}
	for _, gap := range snapshot.Gaps {
		warn(command, gap)
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "Wrote %s: %s\n", pinnedFile, snapshot.Summary())
	return err
}

// replaceFile writes a file whole or not at all, through a link if it is one.
func replaceFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	return atomicwriter.WriteFile(path, content, 0o644)
}
