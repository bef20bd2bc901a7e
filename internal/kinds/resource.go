package kinds

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
)

// Resource returns the name under which the server offers the kind, and by which policies match it.
func (k *Kind) Resource() runtimeschema.GroupVersionResource {
	resource, _ := meta.UnsafeGuessKindToResource(k.ID()) // for a CRD that gives no plural
	resource.Resource = cmp.Or(k.Plural, resource.Resource)
	return resource
}
