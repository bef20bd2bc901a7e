package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"
	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/credential"
	"github.com/kindform/terraform-provider-k8s/internal/check/folder"
	"github.com/kindform/terraform-provider-k8s/internal/format/hcltext"
	"github.com/kindform/terraform-provider-k8s/internal/format/naming"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

func convertCommand() *cobra.Command {
	options := folder.Options{WholeOnly: true}
	command := &cobra.Command{
		Use:   "convert FILE|DIR|- ...",
		Short: "Print the data blocks for YAML or JSON manifests",
		Long: "Print a data block for each object of some YAML or JSON manifests. Streams, Lists and the\n" +
			"output of kubectl get are all read; what the server sets is left out. Folders are read as by check.\n" +
			"If any object is invalid, its faults are reported and nothing is printed.",
		Example: "  terraform-provider-k8s convert manifests/ > main.tf\n" +
			"  kubectl get deployment web -o yaml | terraform-provider-k8s convert -",
		Args: cobra.MinimumNArgs(1),
		RunE: withOptions(func(command *cobra.Command, loaded check.Options, paths []string) ([]byte, error) {
			options.Options = loaded
			return convert(command, options, paths)
		}),
	}
	readsFolders(command, &options)
	return command
}

func convert(command *cobra.Command, options folder.Options, paths []string) ([]byte, error) {
	documents, report, err := readObjects(options, paths)
	if err != nil {
		return nil, err
	}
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
		label     string
		sensitive bool
	}
	blocks := make([]block, len(documents))
	taken := labels{}
	credentials, _ := parallel.Map(documents, func(document check.Result) ([]credential.Place, error) { return document.Credentials(), nil })
	for i, document := range documents {
		blocks[i] = block{document, taken.claim(document), len(credentials[i]) > 0}
		// Other warnings are cut short, but each of these is a credential that the user is about to commit.
		for _, place := range credentials[i] {
			warn(command, document.Source.String()+": "+fault.Fault{Path: place.Path}.Place()+
				" holds a credential, so the block has sensitive = true and its outputs are sensitive_yaml and sensitive_manifest; move the credential to a variable")
		}
	}
	written, err := parallel.Map(blocks, func(b block) ([]byte, error) {
		text, err := hcltext.NewBlock(b.Kind, b.label, b.Object, b.sensitive).Text()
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
		if k := document.Kind; known.Lookup(k.ID()) == nil && !noted[k] {
			noted[k] = true
			add(fmt.Sprintf("%s needs its CRD, from %s, under %s/", k.Name, k.Origin.Source, supplied.Folder))
		}
		if document.Kind.ClientSide {
			add(document.Source.String() + ": is converted as it is; to convert the objects that it builds, pipe kustomize build into convert -")
		}
		if !norm.NFC.IsNormalString(value.JSON(document.Object)) {
			add(document.Source.String() + ": Terraform will normalise a string of this object to Unicode NFC")
		}
	}
}

// readObjects returns the objects under some paths, with what HCL cannot express among their faults.
func readObjects(options folder.Options, paths []string) (documents []check.Result, report fault.Report, err error) {
	files, err := options.Check(paths)
	if err != nil {
		return nil, report, err
	}
	for file := range files {
		for _, f := range file.Faults {
			report.Refuse(nil, f.Summary, fmt.Sprintf("%s: line %d: %s", file.Name, f.Position.Line, f))
		}
		for _, reason := range file.PassedOver {
			report.Warn(nil, "", passedOver{file.Name, reason}.String())
		}
		for i := range file.Results {
			if file.Results[i].Errors.Empty() {
				file.Results[i].CheckAsHCL()
			}
		}
		report.Merge(check.Gather(file.Results), func(f fault.Fault) fault.Fault { return f })
		documents = append(documents, file.Results...)
	}
	return documents, report, nil
}

// labels holds those that are taken, for each data source.
type labels map[string]*naming.Scope

var notInLabel = regexp.MustCompile(`[^a-z0-9]+`)

// claim labels a block after its object's name, numbering any repeats.
func (l labels) claim(result check.Result) string {
	base := strings.Trim(notInLabel.ReplaceAllString(strings.ToLower(result.Name()), "_"), "_")
	if base = cmp.Or(base, "this"); !value.IsIdentifier(base) {
		base = "_" + base
	}
	if l[result.Kind.Name] == nil {
		l[result.Kind.Name] = &naming.Scope{}
	}
	return l[result.Kind.Name].Claim(base)
}
