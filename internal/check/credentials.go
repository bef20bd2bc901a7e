package check

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/credential"
)

// Credentials returns the places of the object that hold a credential, with
// paths in the user's spelling. It has none for a kind whose outputs are always sensitive.
func (r Result) Credentials() []credential.Place {
	if r.Object == nil || r.Kind.Sensitive {
		return nil
	}
	shape, _ := r.Kind.Input() // the object was decoded by it
	places := credential.Find(r.Object, shape, r.Kind.Group)
	for i := range places {
		places[i].Path = r.spell(places[i].Path)
	}
	return places
}
