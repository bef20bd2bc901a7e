package release

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Item is a built-in kind, a field or an enum value that not every release takes.
type Item struct {
	// Type names a Go type of the linked release, with its package.
	Type string
	// Name is the JSON name of a field, or the value of an enum. It is empty for a kind.
	Name string
	// Since is the first release that has the item, or zero if all do.
	Since target.Release
	// Gate is set for a field whose gate the linked release no longer knows.
	Gate string
}

// Items returns the fields or the values of a Go type that not every release takes, and under "" the type as a kind.
func Items(t reflect.Type) map[string]Item {
	name := t.PkgPath() + "." + t.Name()
	first, _ := slices.BinarySearchFunc(items, name, func(i Item, name string) int { return cmp.Compare(i.Type, name) })
	found := map[string]Item{}
	for _, item := range items[first:] {
		if item.Type != name {
			break
		}
		found[item.Name] = item
	}
	return found
}

// Lacks reports whether the server's release is older than an item.
func (s *Server) Lacks(i Item) bool { return s.Release < i.Since }

// Drops reports whether a field is behind a removed gate that is off. Behind the other gates, Kubernetes' own code drops it.
func (s *Server) Drops(i Item) bool { return i.Gate != "" && !s.Enabled(i.Gate) }
