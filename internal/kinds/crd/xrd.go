package crd

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

const xrdGroup = "apiextensions.crossplane.io"

func isXRD(object map[string]any) bool {
	apiVersion := value.String(object, "apiVersion")
	return value.String(object, "kind") == "CompositeResourceDefinition" && (apiVersion == xrdGroup+"/v1" || apiVersion == xrdGroup+"/v2")
}

// fromXRD returns the composite kind of an XRD, and its claim kind. It never fails:
// no compiled kind could stand in for those of an XRD that does not name them.
func fromXRD(source string, document stream.Document) []Definition {
	blank := Definition{Source: source, Place: document.Place, FromXRD: true}
	definitions, errs := readXRD(blank, document)
	if len(errs) == 0 {
		return definitions
	}
	spec, _ := document.Object["spec"].(map[string]any)
	for _, names := range []string{"names", "claimNames"} {
		d := blank
		named, _ := d.unusable(map[string]any{"group": spec["group"], "names": spec[names], "versions": spec["versions"]}, errs)
		definitions = append(definitions, named...)
	}
	return slices.CompactFunc(definitions, func(a, b Definition) bool { return a.ID == b.ID })
}

func readXRD(blank Definition, document stream.Document) (_ []Definition, errs []error) {
	x, err := ParseXRD(document.Object)
	if err = cmp.Or(document.RepeatedErr(), err); err != nil {
		return nil, []error{err}
	}
	for _, failure := range x.check() {
		errs = append(errs, failure)
	}
	composite, claim := blank, blank
	if errs = append(errs, composite.define(x.Composite())...); len(errs) > 0 {
		return nil, errs
	}
	if x.ClaimNames == nil {
		return []Definition{composite}, nil
	}
	// All else of a claim has passed as part of the composite resource.
	if len(claim.define(x.Claim())) > 0 {
		return nil, []error{errors.New("spec.claimNames.kind: must be letters, digits and hyphens, beginning with a letter")}
	}
	return []Definition{composite, claim}, nil
}

// preferCRDs drops each kind of an XRD that a CRD defines too, since that is what
// Crossplane made of it, or whose data sources another kind has taken.
func preferCRDs(definitions []Definition) []Definition {
	if !slices.ContainsFunc(definitions, func(d Definition) bool { return d.FromXRD }) {
		return definitions
	}
	name := func(d Definition) string { return schema.DataSourceName(d.ID.WithVersion("")) }
	owners := make(map[string]Definition, len(definitions))
	for _, d := range definitions {
		if _, taken := owners[name(d)]; !taken || !d.FromXRD {
			owners[name(d)] = d
		}
	}
	return slices.DeleteFunc(slices.Clone(definitions), func(d Definition) bool {
		owner := owners[name(d)]
		return d.FromXRD && (!owner.FromXRD || owner.ID != d.ID)
	})
}
