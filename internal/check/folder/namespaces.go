package folder

import (
	"maps"
	"reflect"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// withNamespaces returns the cluster with the Namespaces among the files. One that
// overlays define in different ways is left out, as it is not known which of them applies.
func (s *surveyed) withNamespaces(cluster *admission.Cluster, inputs []input) *admission.Cluster {
	if cluster == nil {
		return nil
	}
	found, _ := parallel.Map(inputs, func(in input) (namespaces []admission.Namespace, _ error) {
		for document := range s.documentsWith(in, "Namespace") {
			if !admission.IsNamespace(document.Object) {
				continue
			}
			for _, o := range s.overlaysOf(in) {
				namespaces = append(namespaces, admission.Namespace{Place: in.name + ": " + document.Place, Object: o.apply(document.Object, s.agreed)})
			}
		}
		return namespaces, nil
	})
	byName := map[string][]admission.Namespace{}
	for _, namespace := range slices.Concat(found...) {
		name := value.String(namespace.Object, "metadata", "name")
		byName[name] = append(byName[name], namespace)
	}
	var agreed []admission.Namespace
	for rivals := range maps.Values(byName) {
		if !slices.ContainsFunc(rivals, func(n admission.Namespace) bool {
			return !reflect.DeepEqual(n.Object["metadata"], rivals[0].Object["metadata"])
		}) {
			agreed = append(agreed, rivals[0])
		}
	}
	return cluster.WithNamespaces(agreed)
}
