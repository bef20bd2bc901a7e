package pin

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// previous is the text of the file that is being replaced. It gives what no
// cluster tells, and what this user may not read. What does not parse is passed over.
type previous []byte

func (p previous) target() target.Target {
	for document, err := range stream.Documents(p, limit.SchemaFileBytes) {
		if err == nil && target.Is(document.Object) {
			merged, _ := target.Merge([]target.Document{{Object: document.Object}}) // a bad key does not spoil the others
			return merged
		}
	}
	return target.Target{}
}

func (p previous) objects() map[runtimeschema.GroupVersionKind][]*unstructured.Unstructured {
	byKind := map[runtimeschema.GroupVersionKind][]*unstructured.Unstructured{}
	for document, err := range stream.Documents(p, limit.SchemaFileBytes) {
		text, unwritable := json.Marshal(document.Object)
		if object := new(unstructured.Unstructured); err == nil && unwritable == nil && object.UnmarshalJSON(text) == nil {
			byKind[object.GroupVersionKind()] = append(byKind[object.GroupVersionKind()], object)
		}
	}
	return byKind
}
