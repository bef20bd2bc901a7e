package stream

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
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
	refuse := func(path value.Path, cause error) bool {
		return yield(document, &Error{Place: document.Place, Position: document.Locate(path), Cause: cause})
	}
	object, ok := root.(map[string]any)
	if !ok {
		document.Other = root
		return refuse(nil, ErrNotObject)
	}
	if !isList(object) {
		document.Object = object
		return yield(document, nil)
	}
	if f, found := listFault(object, document); found {
		refuse(f.Path, errors.New(f.String()))
		return false
	}
	items, _ := object["items"].([]any)
	_, itemsNode := childOf(document.node, value.Key("items"))
	repeated, ambiguous := byItem(document.Repeated), byItem(document.Ambiguous)
	itemKind := strings.TrimSuffix(value.String(object, "kind"), "List")
	for i, item := range items {
		// The API server leaves the type off the items of a typed list.
		if member, ok := item.(map[string]any); ok && itemKind != "" && member["kind"] == nil {
			member["apiVersion"], member["kind"] = object["apiVersion"], itemKind
		}
		inner := Document{Place: fmt.Sprintf("%s, item %d", document.Place, i+1), Repeated: repeated[i], Ambiguous: ambiguous[i], node: document.node}
		if node, _ := childOf(itemsNode, value.Index(i)); node != nil {
			inner.node = node
		}
		if !open(item, inner, yield) {
			return false
		}
	}
	return true
}

// listFault returns the first fault of a List outside its items.
func listFault(list map[string]any, document Document) (f fault.Fault, found bool) {
	for _, key := range value.Keys(list) {
		if !slices.Contains(listKeys, key) {
			return fault.Fault{Path: value.Path{value.Key(key)}, Message: "no such field; a List holds its objects under items"}, true
		}
	}
	if _, hasItems := list["items"].([]any); !hasItems && list["items"] != nil {
		return fault.Fault{Path: value.Path{value.Key("items")}, Message: "must be a list"}, true
	}
	if i := slices.IndexFunc(document.Repeated, func(f fault.Fault) bool { return !inItem(f) }); i >= 0 {
		return document.Repeated[i], true
	}
	return f, false
}

func inItem(f fault.Fault) bool {
	return len(f.Path) > 2 && f.Path[0].Key == "items" && f.Path[1].IsIndex
}

// byItem hands the faults of a List to the items that have them.
func byItem(faults []fault.Fault) map[int][]fault.Fault {
	grouped := map[int][]fault.Fault{}
	for _, f := range faults {
		if inItem(f) {
			item := f.Path[1].Index
			f.Path = f.Path[2:]
			grouped[item] = append(grouped[item], f)
		}
	}
	return grouped
}
