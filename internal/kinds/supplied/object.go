package supplied

import (
	"encoding/json"
	"errors"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Object is a supplied object that is no CRD. It is kept as text, since most are never used.
type Object struct {
	ID              runtimeschema.GroupVersionKind
	Namespace, Name string
	IsTarget        bool
	// Place names the file and the document in it.
	Place string
	JSON  []byte
	// Fault says why the object cannot be used, if it cannot.
	Fault string
}

// Value returns the object as the API server would parse it.
func (o Object) Value() (object map[string]any) {
	_ = utiljson.Unmarshal(o.JSON, &object) // the text is that of an object, or empty
	return object
}

// newObject returns false for what has no kind, and for a Secret, which must stay out of the cache.
func newObject(document stream.Document) (Object, bool) {
	object := Object{
		ID:        value.IDOf(document.Object),
		Namespace: value.String(document.Object, "metadata", "namespace"),
		Name:      value.String(document.Object, "metadata", "name"),
		IsTarget:  target.Is(document.Object),
		Place:     document.Place,
	}
	if !object.IsTarget && (object.ID.Kind == "" || object.ID.GroupKind() == runtimeschema.GroupKind{Kind: "Secret"}) {
		return object, false
	}
	err := document.RepeatedErr()
	if err == nil {
		if object.JSON, err = json.Marshal(document.Object); err != nil {
			err = errors.New("holds a number that JSON cannot carry")
		}
	}
	if err != nil {
		object.Fault = err.Error()
	}
	return object, true
}
