package cli

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

type explainFlags struct {
	apiVersion, search string
	recursive          bool
}

func explainCommand() *cobra.Command {
	var flags explainFlags
	command := &cobra.Command{
		Use:   "explain KIND[.path]",
		Short: "Show the fields of a kind, with their types and constraints",
		Long: "Show the fields of a kind, or of a place in it, in both spellings.\n" +
			"KIND is a kind, its plural or a short name, in any case, or the name of a data source. The path takes either spelling.",
		Example: "  terraform-provider-k8s explain Qemu.spec.for_provider\n" +
			"  terraform-provider-k8s explain hpa.spec --recursive\n" +
			"  terraform-provider-k8s explain deploy --search fs_group\n" +
			"  terraform-provider-k8s explain Cluster.spec --api-version anywhere.eks.amazonaws.com/v1alpha1",
		Args: func(command *cobra.Command, arguments []string) error {
			if command.Flags().Changed("search") && suggest.Fold(flags.search) == "" {
				return errors.New("--search needs a word of letters or digits")
			}
			if flags.search != "" {
				return cobra.MaximumNArgs(1)(command, arguments)
			}
			return cobra.ExactArgs(1)(command, arguments)
		},
		RunE: withOptions(flags.run),
	}
	command.Flags().StringVar(&flags.apiVersion, "api-version", "", "the `group`, or group/version, of a kind that several groups have")
	command.Flags().BoolVarP(&flags.recursive, "recursive", "r", false, "show all levels of fields, without their descriptions")
	command.Flags().StringVarP(&flags.search, "search", "s", "", "list the fields whose name holds a `word`; without KIND, list the kinds that have one")
	command.MarkFlagsMutuallyExclusive("recursive", "search")
	return command
}

func (flags *explainFlags) run(command *cobra.Command, options check.Options, arguments []string) ([]byte, error) {
	if len(arguments) == 0 {
		return searchKinds(flags.filter(options.Kinds.Served()), flags.search)
	}
	steps := strings.Split(indexes.ReplaceAllString(arguments[0], ""), ".")
	k, err := flags.pickKind(command, options.Kinds, steps[0])
	if err != nil {
		return nil, err
	}
	k = projects.Index().Documented(k)
	at, err := descend(k, steps[1:])
	switch {
	case err != nil:
		return nil, err
	case flags.search != "":
		return searchFields(k, at, flags.search)
	default:
		return explain(k, at, flags.recursive), nil
	}
}

// indexes matches what a path from a diagnostic has beside its fields.
var indexes = regexp.MustCompile(`\[[^]]*]`)

// filter keeps the kinds that --api-version allows.
func (flags *explainFlags) filter(list []*kinds.Kind) []*kinds.Kind {
	return slices.DeleteFunc(list, func(k *kinds.Kind) bool {
		return flags.apiVersion != "" && flags.apiVersion != k.APIVersion() && flags.apiVersion != k.Group
	})
}

// matching returns the kinds that a name may stand for, each in its newest version.
func (flags *explainFlags) matching(known *kinds.Set, name string) []*kinds.Kind {
	named := slices.DeleteFunc(known.Served(), func(k *kinds.Kind) bool { return k.Name != name })
	return kinds.Newest(flags.filter(append(named, known.Called(name)...)))
}

// pickKind finds one kind. Like kubectl, it prefers a built-in kind to its namesakes.
func (flags *explainFlags) pickKind(command *cobra.Command, known *kinds.Set, name string) (*kinds.Kind, error) {
	matches := flags.matching(known, name)
	if len(matches) == 0 {
		group, _, _ := strings.Cut(flags.apiVersion, "/")
		return nil, noMatch(known, flags.matching(known.BeforeWithdrawal(), name), strings.TrimSpace(flags.apiVersion+" "+name), runtimeschema.GroupKind{Group: group, Kind: name})
	}
	if len(matches) == 1 {
		return matches[0], nil
	}
	choices := "several groups have this kind; pick one with --api-version, or by its data source:"
	for _, k := range matches {
		choices += fmt.Sprintf("\n  %s  %s", k.APIVersion(), k.Name)
	}
	if !matches[0].BuiltIn {
		return nil, errors.New(choices)
	}
	warn(command, choices)
	return matches[0], nil
}

// descend returns the field that some steps lead to.
func descend(k *kinds.Kind, steps []string) (*fieldNode, error) {
	at, err := rootNode(k)
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		field, err := selectField(at.field.Shape.Inner(), step)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", at.in(k), err)
		}
		at = at.child(field)
	}
	return at, nil
}

func explain(k *kinds.Kind, at *fieldNode, recursive bool) []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "KIND:         %s\nDATA SOURCE:  %s\nFROM:         %s\n", k, k.Name, k.Origin)
	if at.parent != nil {
		text.WriteString("\nFIELD:\n")
		describe(&text, bothSpellings(at.paths()), at.field)
	} else if at.field.Description != "" {
		text.WriteString("\n" + indented(at.field.Description, ""))
	}
	if inner := at.field.Shape.Inner(); inner.HasFields() {
		text.WriteString("\nFIELDS:\n")
		if recursive {
			writeTree(&text, at)
		} else {
			for _, field := range inner.Writable().Fields() {
				describe(&text, bothSpellings(at.child(field).names()), field)
			}
		}
	}
	if k.OmitsRules {
		text.WriteString("\nThe CRD also has descriptions and CEL rules. To see them and have the rules checked, run\n  " + k.PullCommand() + "\n")
	} else if k.Origin.File != "" {
		text.WriteString("\nFor the descriptions in the CRD, run\n  " + k.PullCommand() + "\n")
	}
	return text.Bytes()
}

func selectField(parent *schema.Shape, step string) (*schema.Field, error) {
	if !parent.HasFields() {
		return nil, fmt.Errorf("has no fields; its type is %s", schema.TerraformNames.Type(parent))
	}
	if selected := parent.Writable().Select(step, false); len(selected) == 1 {
		return selected[0], nil
	}
	nearest, _ := schema.TerraformNames.Nearest(parent, step)
	return nil, fmt.Errorf("has no field %q; the nearest: %s", step, strings.Join(nearest, ", "))
}

func bothSpellings(terraformName, kubernetesName string) string {
	if kubernetesName == terraformName {
		return terraformName
	}
	return terraformName + " (" + kubernetesName + ")"
}

func describe(text *bytes.Buffer, name string, field *schema.Field) {
	fmt.Fprintf(text, "  %s <%s>\n", name, schema.TerraformNames.Type(field.Shape))
	if constraints := schema.TerraformNames.Constraints(field); len(constraints) > 0 {
		fmt.Fprintf(text, "    %s\n", strings.Join(constraints, "; "))
	}
	if field.Description != "" {
		text.WriteString(indented(field.Description, "    ") + "\n")
	}
}

func indented(description, indent string) string {
	const width = 96
	var text strings.Builder
	for line := range strings.Lines(wordwrap.WrapString(description, width) + "\n") {
		text.WriteString(strings.TrimRight(indent+line, " \n") + "\n")
	}
	return text.String()
}
