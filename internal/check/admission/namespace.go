package admission

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// namespace is read when an object first needs it, as a cluster may have thousands.
type namespace struct {
	sources []supplied.Object
	read    func() (*home, error)
}

// home is the namespace of a request.
type home struct {
	name string
	// place is "" for a namespace that was not supplied, of which only the name is known.
	place               string
	labels, annotations labels.Set
	// unknown holds the keys of the labels whose values are not known, which labels lacks.
	unknown []string
}

func newNamespaces(objects []supplied.Object) map[string]*namespace {
	namespaces := make(map[string]*namespace, len(objects))
	for _, object := range objects {
		n := namespaces[object.Name]
		if n == nil {
			n = &namespace{}
			n.read, namespaces[object.Name] = sync.OnceValues(n.merge), n
		}
		n.sources = append(n.sources, object)
	}
	return namespaces
}

func newHome(name string) *home {
	return &home{name: name, labels: labels.Set{corev1.LabelMetadataName: name}}
}

// merge joins the copies of a Namespace, such as a pinned one and that of an install file.
func (n *namespace) merge() (*home, error) {
	h := newHome(n.sources[0].Name)
	for _, source := range n.sources {
		typed, err := unmarshal[corev1.Namespace](source)
		if err != nil {
			return nil, err
		}
		delete(typed.Labels, corev1.LabelMetadataName)
		if labels.Conflicts(h.labels, typed.Labels) {
			return nil, fmt.Errorf("%s: metadata.labels: a label has another value in %s; keep one", source.Place, h.place)
		}
		h.place, h.labels, h.annotations = source.Place, labels.Merge(h.labels, typed.Labels), labels.Merge(h.annotations, typed.Annotations)
	}
	return h, nil
}

// namespaceOf returns nil for a cluster-scoped object, and while its namespace is unknown.
func (c *Cluster) namespaceOf(request Request) (*home, error) {
	name, known := request.metadata("namespace").(string)
	switch n := c.namespaces[name]; {
	case !known:
		return nil, nil
	case n == nil:
		return newHome(name), nil
	default:
		return n.read()
	}
}

// Namespace is one among the objects being checked. Its labels may be unknown.
type Namespace struct {
	Place  string
	Object map[string]any
}

// IsNamespace reports whether an object is one.
func IsNamespace(object map[string]any) bool {
	return value.String(object, "apiVersion") == "v1" && value.String(object, "kind") == namespaceKind.Kind
}

// WithNamespaces returns the cluster as it is once some Namespaces have been applied.
func (c *Cluster) WithNamespaces(namespaces []Namespace) *Cluster {
	if c == nil || len(namespaces) == 0 {
		return c
	}
	applied := &Cluster{namespaces: maps.Clone(c.namespaces), bindings: c.bindings}
	for _, n := range namespaces {
		place, object := n.Place, n.Object
		name := value.String(object, "metadata", "name")
		before := applied.namespaces[name]
		applied.namespaces[name] = &namespace{read: sync.OnceValues(func() (h *home, err error) {
			if h = newHome(name); before != nil {
				if h, err = before.read(); err != nil {
					return nil, err
				}
			}
			h = &home{name, place, labels.Merge(h.labels, stringsAt(object, "labels")), labels.Merge(h.annotations, stringsAt(object, "annotations")), unknownLabels(object)}
			for _, key := range h.unknown {
				delete(h.labels, key)
			}
			return h, nil
		})}
	}
	return applied
}

func unknownLabels(object map[string]any) []string {
	found, _ := pathOf("metadata.labels").In(object)
	entries, _ := found.(map[string]any)
	return slices.DeleteFunc(value.Keys(entries), func(key string) bool { return !value.IsUnknown(entries[key]) })
}

// label returns nil for a label that is not set.
func (h *home) label(key string) any {
	switch {
	case h.place == "" && key != corev1.LabelMetadataName:
		return needsNamespace
	case slices.Contains(h.unknown, key):
		return pending
	case h.labels.Has(key):
		return h.labels[key]
	default:
		return nil
	}
}

// stringsAt returns the known entries of an object's labels or annotations.
func stringsAt(object map[string]any, key string) labels.Set {
	found, _ := value.Path{value.Key("metadata"), value.Key(key)}.In(object)
	entries, _ := found.(map[string]any)
	set := make(labels.Set, len(entries))
	for key, entry := range entries {
		if text, known := entry.(string); known {
			set[key] = text
		}
	}
	return set
}

const needsNamespace offline = "the object's Namespace, which is not supplied"

// value returns the namespace as a policy sees it.
func (h *home) value() any {
	if h.place == "" {
		return map[string]any{"metadata": map[string]any{"name": h.name, "labels": needsNamespace, "annotations": needsNamespace}, "spec": needsNamespace, "status": needsNamespace}
	}
	all := map[string]any{}
	for _, key := range slices.AppendSeq(slices.Clone(h.unknown), maps.Keys(h.labels)) {
		all[key] = h.label(key)
	}
	metadata := map[string]any{"name": h.name, "labels": all, "annotations": offline("the annotations of the object's Namespace, which are not supplied")}
	if len(h.annotations) > 0 {
		metadata["annotations"] = map[string]string(h.annotations)
	}
	return withServerFields(map[string]any{"metadata": metadata, "spec": setByCluster("spec")})
}
