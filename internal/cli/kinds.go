package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

func kindsCommand() *cobra.Command {
	var all bool
	command := &cobra.Command{
		Use:   "kinds [WORD...]",
		Short: "List projects, or data sources and where each comes from",
		Long: "Without a WORD, list the projects. Otherwise list the data sources whose name or project holds\n" +
			"every WORD, whatever the case and punctuation. A plural or a short name finds its kind too.",
		Example: "  terraform-provider-k8s kinds vsphere\n  terraform-provider-k8s kinds flux repository",
		RunE: withOptions(func(_ *cobra.Command, options check.Options, words []string) ([]byte, error) {
			if len(words) == 0 && !all {
				return listProjects(options.Kinds.Served())
			}
			return listKinds(options.Kinds, words)
		}),
	}
	command.Flags().BoolVar(&all, "all", false, "without a WORD, list every data source")
	return command
}

func projectOf(k *kinds.Kind) string { return cmp.Or(k.Origin.Project, "(supplied)") }

// headingOf is the row of the overview that counts a kind. The collection's hundreds of projects share one.
func headingOf(k *kinds.Kind) string {
	if k.Origin.Collected() {
		return "(collected)"
	}
	return projectOf(k)
}

func listProjects(served []*kinds.Kind) ([]byte, error) {
	counts, groups := map[string]int{}, map[string]map[string]int{}
	for _, k := range served {
		project := headingOf(k)
		if counts[project]++; groups[project] == nil {
			groups[project] = map[string]int{}
		}
		groups[project][cmp.Or(k.Group, "core")]++
	}
	rows := []string{"PROJECT\tDATA SOURCES\tAPI GROUPS"}
	for _, project := range slices.Sorted(maps.Keys(counts)) {
		sizes := groups[project]
		largest := slices.MaxFunc(slices.Sorted(maps.Keys(sizes)), func(a, b string) int { return sizes[a] - sizes[b] })
		if len(sizes) > 1 {
			largest += fmt.Sprintf(" and %d more", len(sizes)-1)
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", project, counts[project], largest))
	}
	return table(append(rows, "", fmt.Sprintf("%d data sources. List some with \"kinds WORD\", or all with \"kinds --all\".", len(served))))
}

func listKinds(known *kinds.Set, words []string) ([]byte, error) {
	matches := known.Served()
	for _, word := range words {
		called, folded := known.Called(word), suggest.Fold(word)
		matches = slices.DeleteFunc(matches, func(k *kinds.Kind) bool {
			names := suggest.Fold(k.Name) + " " + suggest.Fold(projectOf(k)) + " " + suggest.Fold(headingOf(k))
			return !strings.Contains(names, folded) && !slices.Contains(called, k)
		})
	}
	if len(matches) == 0 {
		name := strings.Join(words, "")
		return nil, noMatch(known, known.BeforeWithdrawal().Called(name), strings.Join(words, " "), runtimeschema.GroupKind{Kind: name})
	}
	slices.SortFunc(matches, func(a, b *kinds.Kind) int { return cmp.Compare(a.Name, b.Name) })
	rows := []string{"DATA SOURCE\tKIND\tAPI VERSION\tPROJECT\tFROM"}
	for _, k := range matches {
		rows = append(rows, strings.Join([]string{k.Name, k.Kind, k.APIVersion(), projectOf(k), k.Origin.String()}, "\t"))
	}
	return table(rows)
}

// table aligns rows whose cells are separated by tabs.
func table(rows []string) ([]byte, error) {
	var text bytes.Buffer
	writer := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(writer, strings.Join(rows, "\n"))
	err := writer.Flush()
	return text.Bytes(), err
}

// noMatch is the error for a search that found no kind. withdrawn are those that it would have found in a cluster with every kind.
func noMatch(known *kinds.Set, withdrawn []*kinds.Kind, search string, id runtimeschema.GroupKind) error {
	for _, k := range withdrawn {
		if _, err := known.Find(k.ID()); err != nil {
			return err
		}
	}
	return fmt.Errorf("no kind matches %q%s", search, known.Advice(id))
}
