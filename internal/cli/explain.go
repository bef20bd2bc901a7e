package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

func explainCommand() *cobra.Command {
	var apiVersion string
	command := &cobra.Command{
		Use:   "explain KIND[.path]",
		Short: "Show the fields of a kind, with their types and constraints",
		Long: "Show the fields of a kind, or of a place in it, in both spellings.\n" +
			"KIND is a kind in any case, or the name of a data source. The path takes either spelling.",
		Example: "  terraform-provider-k8s explain Qemu.spec.for_provider\n" +
			"  terraform-provider-k8s explain Cluster.spec --api-version anywhere.eks.amazonaws.com/v1alpha1",
		Args: cobra.ExactArgs(1),
		RunE: withOptions(func(command *cobra.Command, options check.Options, arguments []string) ([]byte, error) {
			steps := strings.Split(indexes.ReplaceAllString(arguments[0], ""), ".")
			k, err := pickKind(command, options.Kinds, steps[0], apiVersion)
			if err != nil {
				return nil, err
			}
			return explain(projects.Index().Documented(k), steps[1:])
		}),
	}
	command.Flags().StringVar(&apiVersion, "api-version", "", "the `group`, or group/version, of a kind that several groups have")
	return command
}

// indexes matches what a path from a diagnostic has beside its fields.
var indexes = regexp.MustCompile(`\[[^]]*]`)

// pickKind finds a kind in its newest version. Like kubectl, it prefers a built-in kind to its namesakes.
func pickKind(command *cobra.Command, known *kinds.Set, name, apiVersion string) (*kinds.Kind, error) {
	matches := slices.DeleteFunc(known.Served(), func(k *kinds.Kind) bool {
		named := k.Name == name || suggest.Fold(k.Kind) == suggest.Fold(name)
		return !named || apiVersion != "" && apiVersion != k.APIVersion() && apiVersion != k.Group
	})
	if len(matches) == 0 {
		return nil, noSuchKind(known, strings.TrimSpace(apiVersion+" "+name))
	}
	slices.SortStableFunc(matches, func(a, b *kinds.Kind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), version.CompareKubeAwareVersionStrings(b.Version, a.Version))
	})
	picked := matches[max(0, slices.IndexFunc(matches, func(k *kinds.Kind) bool { return k.BuiltIn }))]
	if matches[0].Group == matches[len(matches)-1].Group {
		return picked, nil
	}
	choices := "several groups have this kind; pick one with --api-version, or by its data source:"
	for _, k := range matches {
		choices += fmt.Sprintf("\n  %s  %s", k.APIVersion(), k.Name)
	}
	if !picked.BuiltIn {
		return nil, errors.New(choices)
	}
	warn(command, choices)
	return picked, nil
}

func explain(k *kinds.Kind, steps []string) ([]byte, error) {
	input, err := k.Input()
	if err != nil {
		return nil, err
	}
	field := &schema.Field{Shape: input, Description: k.Description}
	var terraformPath, kubernetesPath []string
	for _, step := range steps {
		parent := field.Shape.Inner()
		if field, err = selectField(parent, step); err != nil {
			return nil, fmt.Errorf("%s: %w", strings.Join(append([]string{k.Kind}, terraformPath...), "."), err)
		}
		terraformPath, kubernetesPath = append(terraformPath, schema.TerraformNames.Name(parent, field.Name)), append(kubernetesPath, field.Name)
	}

	var text bytes.Buffer
	fmt.Fprintf(&text, "KIND:         %s\nDATA SOURCE:  %s\nFROM:         %s\n", k, k.Name, k.Origin)
	if len(steps) > 0 {
		text.WriteString("\nFIELD:\n")
		describe(&text, strings.Join(terraformPath, "."), strings.Join(kubernetesPath, "."), field)
	} else if field.Description != "" {
		text.WriteString("\n" + indented(field.Description, ""))
	}
	if inner := field.Shape.Inner(); inner.HasFields() {
		text.WriteString("\nFIELDS:\n")
		for _, child := range inner.Writable().Fields() {
			describe(&text, schema.TerraformNames.Name(inner, child.Name), child.Name, child)
		}
	}
	if k.OmitsRules {
		text.WriteString("\nThe CRD also has CEL rules, which are checked once you supply it.\n")
	}
	return text.Bytes(), nil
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

func describe(text *bytes.Buffer, terraformName, kubernetesName string, field *schema.Field) {
	if kubernetesName != terraformName {
		terraformName += " (" + kubernetesName + ")"
	}
	fmt.Fprintf(text, "  %s <%s>\n", terraformName, schema.TerraformNames.Type(field.Shape))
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
