package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// interner maps equal structs to one of them.
type interner struct {
	canonical map[*schema.Struct]*schema.Struct
	byText    map[string]*schema.Struct
}

func newInterner() *interner {
	return &interner{canonical: map[*schema.Struct]*schema.Struct{}, byText: map[string]*schema.Struct{}}
}

// intern returns the first struct seen that is declared as s is.
func (n *interner) intern(s *schema.Struct) *schema.Struct {
	if s.Name != "" {
		return s // Kubernetes shares its own, and some contain themselves
	}
	if first, seen := n.canonical[s]; seen {
		return first
	}
	var text strings.Builder
	nameOf := func(_ *schema.Field, inner schema.Holder) string { return fmt.Sprintf("%p", n.intern(inner.Struct)) }
	for _, member := range (schema.Holder{Struct: s}).Declare(nameOf) {
		text.WriteString(member.Type + " " + member.Tag + "\n")
	}
	first, seen := n.byText[text.String()]
	if !seen {
		first = s
		n.byText[text.String()] = s
	}
	n.canonical[s] = first
	return first
}

// usage says where a struct is used.
type usage struct {
	fields *schema.Struct
	// kinds use it, in order, and paths lead to it in each.
	kinds []*kinds.Kind
	paths [][]string
}

// typical returns the index of the first use that calls the struct as most API groups do.
func (u *usage) typical() int {
	groups := map[string]map[string]bool{}
	best := 0
	nameAt := func(i int) string { return u.paths[i][len(u.paths[i])-1] }
	for i, k := range u.kinds {
		if groups[nameAt(i)] == nil {
			groups[nameAt(i)] = map[string]bool{}
		}
		groups[nameAt(i)][k.Group] = true
	}
	for i := range u.kinds {
		if len(groups[nameAt(i)]) > len(groups[nameAt(best)]) {
			best = i
		}
	}
	return best
}

// shared reports whether the kinds that use the struct differ in key.
func (u *usage) shared(key func(*kinds.Kind) string) bool {
	return slices.ContainsFunc(u.kinds, func(k *kinds.Kind) bool { return key(k) != key(u.kinds[0]) })
}

func groupKindOf(k *kinds.Kind) string { return k.ID().GroupKind().String() }

// walk visits each distinct struct below root once, and goes below it if visit
// returns true. step names each field on the way.
func (n *interner) walk(root *schema.Shape, step func(*schema.Struct, *schema.Field) string, visit func(s *schema.Struct, path []string) bool) {
	seen := map[*schema.Struct]bool{}
	root.WalkWritable(func(at *schema.Place) bool {
		if at.Parent == nil || !at.Shape.HasFields() {
			return true
		}
		s := n.intern(at.Shape.Writable())
		if seen[s] {
			return false
		}
		seen[s] = true
		var path []string
		for ; at.Parent != nil; at = at.Parent {
			if at.Field != nil {
				path = slices.Insert(path, 0, step(at.Parent.Shape.Writable(), at.Field))
			}
		}
		return visit(s, path)
	})
}

// survey lists the structs below the roots of some kinds, in order of first use.
func (n *interner) survey(all []*kinds.Kind) ([]*usage, error) {
	var usages []*usage
	index := map[*schema.Struct]*usage{}
	for _, k := range all {
		root, err := k.Input()
		if err != nil {
			return nil, err
		}
		n.walk(root, func(_ *schema.Struct, field *schema.Field) string { return itemName(field) }, func(s *schema.Struct, path []string) bool {
			if index[s] == nil {
				index[s] = &usage{fields: s}
				usages = append(usages, index[s])
			}
			index[s].kinds, index[s].paths = append(index[s].kinds, k), append(index[s].paths, path)
			return true
		})
	}
	return usages, nil
}
