package stream

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

var listKeys = []string{"apiVersion", "items", "kind", "metadata"}

// isList tells a List, or a typed one such as PodList, from a custom resource that is called so.
func isList(object map[string]any) bool {
	kind, apiVersion := value.String(object, "kind"), value.String(object, "apiVersion")
	if kind == "List" && !strings.Contains(apiVersion, "/") {
		return true
	}
	_, hasItems := object["items"].([]any)
	named := value.String(object, "metadata", "name")+value.String(object, "metadata", "generateName") != ""
	return hasItems && strings.HasSuffix(kind, "List") && !named
}

// open yields a document, or its items if it is a List.
func open(root any, document Document, yield func(Document, error) bool) bool {
	refuse := func(message string) bool {
		yield(Document{}, fmt.Errorf("%s: %s", document.Place, message))
		return false
	}
	object, ok := root.(map[string]any)
	if !ok {
		return refuse("not a Kubernetes object, which is a mapping with apiVersion and kind")
	}
	if !isList(object) {
		document.Object = object
		return yield(document, nil)
	}
	for _, key := range value.Keys(object) {
		if !slices.Contains(listKeys, key) {
			return refuse(value.Path{value.Key(key)}.String() + ": no such field; a List holds its objects under items")
		}
	}
	items, hasItems := object["items"].([]any)
	if !hasItems && object["items"] != nil {
		return refuse("items: must be a list")
	}
	itemKind := strings.TrimSuffix(value.String(object, "kind"), "List")
	for i, item := range items {
		// The API server leaves the type off the items of a typed list.
		if member, ok := item.(map[string]any); ok && itemKind != "" && member["kind"] == nil {
			member["apiVersion"], member["kind"] = object["apiVersion"], itemKind
		}
		if !open(item, Document{Place: fmt.Sprintf("%s, item %d", document.Place, i+1), Repeated: document.Repeated}, yield) {
			return false
		}
	}
	return true
}
