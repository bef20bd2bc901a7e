package crd

import (
	"errors"
	"fmt"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Distinct drops repeats of a definition, and refuses two that differ.
func Distinct(definitions []Definition) ([]Definition, error) {
	distinct, faults := sift(definitions)
	errs := make([]error, len(distinct))
	for i, d := range distinct {
		errs[i] = faults[d.ID]
	}
	return distinct, errors.Join(errs...)
}

// sift returns the first definition of each kind, and the faults of the kinds that cannot be used.
func sift(definitions []Definition) ([]Definition, map[runtimeschema.GroupKind]error) {
	first := make(map[runtimeschema.GroupKind]int, len(definitions))
	distinct := make([]Definition, 0, len(definitions))
	errs := map[runtimeschema.GroupKind][]error{}
	for _, d := range preferCRDs(definitions) {
		i, seen := first[d.ID]
		if !seen {
			i, first[d.ID], distinct = len(distinct), len(distinct), append(distinct, d)
		}
		if earlier := distinct[i]; d.Faults != nil {
			errs[d.ID] = append(errs[d.ID], d.Err())
		} else if earlier.Faults == nil && earlier.Digest != d.Digest {
			errs[d.ID] = append(errs[d.ID], fmt.Errorf("%s: %s: defines %s differently from %s (%s); keep one",
				d.Source, d.Place, d.ID, earlier.Source, earlier.Place))
		}
	}
	faults := make(map[runtimeschema.GroupKind]error, len(errs))
	for id, all := range errs {
		faults[id] = errors.Join(all...)
	}
	return distinct, faults
}

// Layer returns a set in which the definitions replace every version of their
// kinds. A kind whose CRD cannot be used, or is given in two forms, is withdrawn.
func Layer(below *kinds.Set, definitions []Definition) (*kinds.Set, error) {
	if len(definitions) == 0 {
		return below, nil
	}
	definitions, faults := sift(definitions)
	served := make([]*kinds.Kind, 0, len(definitions))
	unserved := map[runtimeschema.GroupKind]string{}
	for _, d := range definitions {
		if len(d.Versions) == 0 {
			unserved[d.ID] = d.Source
		}
		for _, version := range d.Versions {
			version.Info.Origin.Source = d.Source
			k := kinds.Deferred(version.Info, version.Arguments, func() (*schema.Shape, error) {
				root, err := version.Schema()
				if err != nil {
					return nil, err
				}
				return schema.FromOpenAPI(root), nil
			})
			k.ConvertsAsIs, served = d.ConvertsAsIs, append(served, k)
		}
	}
	reasons := make(map[runtimeschema.GroupKind]string, len(faults))
	for id, err := range faults {
		reasons[id] = reason(err)
	}
	set, err := below.With(served, unserved)
	return set.Without(reasons), err
}
