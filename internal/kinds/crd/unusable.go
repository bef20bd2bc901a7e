package crd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Err says why a definition cannot be used, or is nil.
func (d *Definition) Err() error {
	errs := make([]error, len(d.Faults))
	for i, text := range d.Faults {
		errs[i] = fmt.Errorf("%s: %s: %s", d.Source, d.Place, text)
	}
	return errors.Join(errs...)
}

// unusable records the faults of a CRD, and keeps of it what gives its kind data
// sources that can report them. It fails if the CRD does not say which kind it
// defines, since a compiled kind might then be used in its place.
func (d *Definition) unusable(spec any, errs []error) ([]Definition, error) {
	for _, err := range errs {
		d.Faults = append(d.Faults, err.Error())
	}
	fields, _ := spec.(map[string]any)
	d.ID = runtimeschema.GroupKind{Group: value.String(fields, "group"), Kind: value.String(fields, "names", "kind")}
	if !strings.Contains(d.ID.Group, ".") || validation.IsDNS1123Subdomain(d.ID.Group) != nil || validation.IsDNS1035Label(strings.ToLower(d.ID.Kind)) != nil {
		return nil, d.Err()
	}
	// A v1beta1 CRD may have one version and one schema for all.
	names, roots := []string{value.String(fields, "version")}, []any{fields["validation"]}
	for item := range value.Members(fields["versions"]) {
		version, _ := item.(map[string]any)
		names, roots = append(names, value.String(version, "name")), append(roots, version["schema"])
	}
	slices.Sort(names)
	arguments := looseArguments(roots)
	d.Versions = nil
	for _, name := range slices.Compact(names) {
		if validation.IsDNS1035Label(name) == nil {
			d.Versions = append(d.Versions, Version{
				Info:      kinds.Info{Group: d.ID.Group, Version: name, Kind: d.ID.Kind},
				Arguments: arguments,
				Schema:    func() (*apiextensionsv1.JSONSchemaProps, error) { return anyObject(), nil },
			})
		}
	}
	return []Definition{*d}, nil
}

// looseArguments returns an argument of any type for each root field that some schemas seem to have.
func looseArguments(schemas []any) []kinds.Argument {
	names := []string{"metadata", "spec"}
	for _, root := range schemas {
		found, _ := value.Path{value.Key("openAPIV3Schema"), value.Key("properties")}.In(root)
		properties, _ := found.(map[string]any)
		for name := range properties {
			names = append(names, schema.ArgumentName(name))
		}
	}
	slices.Sort(names)
	var arguments []kinds.Argument
	for _, name := range slices.Compact(names) {
		arguments = append(arguments, kinds.Argument{Name: name, Type: schema.Free.Type})
	}
	return arguments
}

// reason continues a sentence that starts with the kind of an unusable CRD.
func reason(err error) string {
	return "has a supplied CRD that cannot be used:\n" + fault.Abridge(err).Error()
}
