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
	first := make(map[runtimeschema.GroupKind]Definition, len(definitions))
	distinct := make([]Definition, 0, len(definitions))
	var conflicts []error
	for _, d := range definitions {
		earlier, seen := first[d.ID]
		switch {
		case !seen:
			first[d.ID], distinct = d, append(distinct, d)
		case earlier.Digest != d.Digest:
			conflicts = append(conflicts, fmt.Errorf("%s: %s: defines %s differently from %s (%s); keep one",
				d.Source, d.Place, d.ID, earlier.Source, earlier.Place))
		}
	}
	return distinct, errors.Join(conflicts...)
}

// Layer returns a set in which the definitions replace every version of their kinds.
func Layer(below *kinds.Set, definitions []Definition) (*kinds.Set, error) {
	if len(definitions) == 0 {
		return below, nil
	}
	definitions, err := Distinct(definitions)
	if err != nil {
		return nil, err
	}
	served := make([]*kinds.Kind, 0, len(definitions))
	unserved := map[runtimeschema.GroupKind]string{}
	for _, d := range definitions {
		if len(d.Versions) == 0 {
			unserved[d.ID] = d.Source
		}
		for _, version := range d.Versions {
			version.Info.Origin.Source = d.Source
			served = append(served, kinds.Deferred(version.Info, version.Arguments, func() (*schema.Shape, error) {
				root, err := version.Schema()
				if err != nil {
					return nil, err
				}
				return schema.FromOpenAPI(root), nil
			}))
		}
	}
	return below.With(served, unserved)
}
