package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"
	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

func convertCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "convert FILE|DIR|- ...",
		Short: "Print the data blocks for YAML or JSON manifests",
		Long: "Print a data block for each object of some YAML or JSON manifests. Streams, Lists and the\n" +
			"output of kubectl get are all read; status and metadata that the server sets are left out.\n" +
			"If any object is invalid, its faults are reported and nothing is printed.",
		Example: "  terraform-provider-k8s convert manifests/ > main.tf\n" +
			"  kubectl get deployment web -o yaml | terraform-provider-k8s convert -",
		Args: cobra.MinimumNArgs(1),
		RunE: withOptions(convert),
	}
}

func convert(command *cobra.Command, options check.Options, paths []string) ([]byte, error) {
	texts, err := readTexts(command, paths)
	if err != nil {
		return nil, err
	}
	documents, err := options.Texts(texts...)
	if err != nil {
		return nil, err
	}
	for i := range documents {
		if documents[i].Errors.Empty() {
			documents[i].CheckAsHCL()
		}
	}
	report := check.Gather(documents)
	errs, warnings := report.Errors, report.Warnings
	if errs.Empty() {
		advise(&warnings, options.Kinds, documents)
	}
	for _, warning := range warnings.All() {
		warn(command, warning.String())
	}
	if !errs.Empty() {
		return nil, errs.Err()
	}

	type block struct {
		check.Result
		label string
	}
	blocks := make([]block, len(documents))
	taken := labels{}
	for i, document := range documents {
		blocks[i] = block{document, taken.claim(document)}
	}
	written, err := parallel.Map(blocks, func(b block) ([]byte, error) {
		text, err := b.Block(b.label).Text()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", b.Source, err)
		}
		return text, nil
	})
	return bytes.Join(written, []byte("\n")), err
}

// advise adds what a user should know before pasting the blocks.
func advise(warnings *fault.List, known *kinds.Set, documents []check.Result) {
	add := func(message string) { warnings.Add(func() fault.Fault { return fault.Fault{Message: message} }) }
	if len(documents) == 0 {
		add("the input holds no object")
	}
	noted := map[*kinds.Kind]bool{}
	for _, document := range documents {
		if value.String(document.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation) != "" {
			add(document.Source.String() + ": keeps kubectl's " + corev1.LastAppliedConfigAnnotation + " annotation, which you will want to delete")
		}
		if places := document.Credentials(); len(places) > 0 {
			add(fmt.Sprintf("%s: %s holds a credential, so the block has sensitive = true and its outputs are sensitive_yaml and sensitive_manifest; move the credential to a variable",
				document.Source, places[0].Path))
		}
		if k := document.Kind; known.Lookup(k.ID()) == nil && !noted[k] {
			noted[k] = true
			add(fmt.Sprintf("%s needs its CRD, from %s, under %s/", k.Name, k.Origin.Source, supplied.Folder))
		}
		if !norm.NFC.IsNormalString(value.JSON(document.Object)) {
			add(document.Source.String() + ": Terraform will normalise a string of this object to Unicode NFC")
		}
	}
}

func readTexts(command *cobra.Command, paths []string) ([]check.Text, error) {
	var texts []check.Text
	for _, path := range paths {
		if path == "-" {
			content, err := stream.Read(command.InOrStdin(), limit.StreamBytes)
			if err != nil {
				return nil, fmt.Errorf("standard input: %w", err)
			}
			texts = append(texts, check.Text{Name: "standard input", Content: content})
			continue
		}
		files, _, err := stream.Files(path)
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, errors.New(path + ": holds no file that ends in .yaml, .yml or .json")
		}
		for _, file := range files {
			content, err := stream.ReadFile(file, limit.StreamBytes)
			if err != nil {
				return nil, err
			}
			texts = append(texts, check.Text{Name: file, Content: content})
		}
	}
	return texts, nil
}

// labels counts the uses of each label of each data source.
type labels map[[2]string]int

var notInLabel = regexp.MustCompile(`[^a-z0-9]+`)

// claim labels a block after its object's name, numbering any repeats.
func (l labels) claim(result check.Result) string {
	base := strings.Trim(notInLabel.ReplaceAllString(strings.ToLower(result.Name()), "_"), "_")
	if base = cmp.Or(base, "this"); !value.IsIdentifier(base) {
		base = "_" + base
	}
	label, uses := base, [2]string{result.Kind.Name, base}
	for l[[2]string{result.Kind.Name, label}] > 0 {
		l[uses]++
		label = fmt.Sprintf("%s_%d", base, l[uses])
	}
	l[[2]string{result.Kind.Name, label}] = 1
	return label
}
