package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kindform/terraform-provider-k8s/internal/check"

	"github.com/spf13/cobra"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

func kindsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "kinds [WORD]",
		Short:   "List data sources, and where each comes from",
		Long:    "List the data sources whose name or project holds WORD, whatever the case and punctuation.",
		Example: "  terraform-provider-k8s kinds vsphere",
		Args:    cobra.MaximumNArgs(1),
		RunE:    withOptions(listKinds),
	}
}

func listKinds(_ *cobra.Command, options check.Options, arguments []string) ([]byte, error) {
	word := strings.Join(arguments, "")
	matches := slices.DeleteFunc(options.Kinds.Served(), func(k *kinds.Kind) bool {
		return !strings.Contains(suggest.Fold(k.Name)+" "+suggest.Fold(k.Origin.Project), suggest.Fold(word))
	})
	if len(matches) == 0 {
		return nil, noSuchKind(options.Kinds, word)
	}
	slices.SortFunc(matches, func(a, b *kinds.Kind) int { return cmp.Compare(a.Name, b.Name) })
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "DATA SOURCE\tKIND\tAPI VERSION\tPROJECT\tFROM")
	for _, k := range matches {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", k.Name, k.Kind, k.APIVersion(), cmp.Or(k.Origin.Project, "(supplied)"), k.Origin)
	}
	err := table.Flush()
	return text.Bytes(), err
}

func noSuchKind(known *kinds.Set, word string) error {
	var names []string
	for _, k := range known.Served() {
		names = append(names, k.Kind)
	}
	slices.Sort(names)
	const shown = 3
	nearest, _ := suggest.Nearest(word, slices.Compact(names), shown)
	return fmt.Errorf("no kind matches %q; the nearest: %s. %s", word, strings.Join(nearest, ", "), kinds.HowToSupply)
}
