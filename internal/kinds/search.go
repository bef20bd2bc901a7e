package kinds

import (
	"cmp"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// searchIndex finds the kinds of one layer without a look at the others. Keys are folded.
type searchIndex struct {
	byKind, byAlias, byGroup map[string][]*Kind
	// byTypo holds each kind's name with one letter left out. Two names that are
	// a slip apart have such a form in common.
	byTypo map[string][]*Kind
}

func (s *Set) index() *searchIndex {
	s.indexOnce.Do(func() {
		s.search = searchIndex{map[string][]*Kind{}, map[string][]*Kind{}, map[string][]*Kind{}, map[string][]*Kind{}}
		add := func(to map[string][]*Kind, k *Kind, keys ...string) {
			for _, key := range keys {
				to[key] = append(to[key], k)
			}
		}
		for _, k := range s.kinds {
			name := suggest.Fold(k.Kind)
			add(s.search.byKind, k, name)
			add(s.search.byGroup, k, k.Group)
			add(s.search.byTypo, k, shortened(name)...)
			for _, alias := range append([]string{k.Plural}, k.ShortNames...) {
				add(s.search.byAlias, k, suggest.Fold(alias))
			}
		}
		delete(s.search.byAlias, "")
	})
	return &s.search
}

// shortened returns a name, and the forms of it that lack one byte.
func shortened(name string) []string {
	forms := []string{name}
	for i := range len(name) {
		forms = append(forms, name[:i]+name[i+1:])
	}
	return forms
}

// gather returns the served kinds that find picks from each layer. Built-in
// kinds come first, and the versions of a kind stand together, the newest first.
func (s *Set) gather(find func(*searchIndex) []*Kind) (found []*Kind) {
	for layer := s; layer != nil; layer = layer.below {
		for _, k := range find(layer.index()) {
			if s.definer(k.ID().GroupKind()) == layer {
				found = append(found, k)
			}
		}
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortFunc(found, func(a, b *Kind) int {
		return cmp.Or(rank[a.BuiltIn]-rank[b.BuiltIn], cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind),
			version.CompareKubeAwareVersionStrings(b.Version, a.Version))
	})
	return slices.Compact(found)
}

// Called returns the kinds that have a name as their own, their plural or a short
// name, in any case and punctuation. Built-in kinds and newer versions come first.
// A custom kind's plural or short name gives way to another kind's own name.
func (s *Set) Called(name string) []*Kind {
	name = suggest.Fold(name)
	found := s.gather(func(index *searchIndex) []*Kind { return slices.Concat(index.byKind[name], index.byAlias[name]) })
	own := func(k *Kind) bool { return suggest.Fold(k.Kind) == name }
	if !slices.ContainsFunc(found, own) {
		return found
	}
	return slices.DeleteFunc(found, func(k *Kind) bool { return !own(k) && !k.BuiltIn })
}

// Newest keeps the first version of each kind, in a list that [Set.Called] has ordered.
func Newest(list []*Kind) []*Kind {
	return slices.CompactFunc(slices.Clone(list), func(a, b *Kind) bool { return a.ID().GroupKind() == b.ID().GroupKind() })
}

// Nearest returns the few kinds that a group and a name may have meant: the
// name, or a slip of it, in any group, and similar names in that group. It
// returns none where all would be far-fetched.
func (s *Set) Nearest(id runtimeschema.GroupKind) []*Kind {
	const shown, longestKind = 3, 63
	if len(id.Kind) > longestKind {
		return nil
	}
	candidates := Newest(s.Called(id.Kind))
	if len(candidates) == 0 {
		candidates = s.similar(id)
	}
	byName := map[string]*Kind{}
	var names []string
	for _, k := range candidates {
		name := k.Kind + " " + k.Group
		byName[name], names = k, append(names, name)
	}
	var nearest []*Kind
	for _, name := range suggest.Rank(id.Kind+" "+id.Group, names, shown) {
		nearest = append(nearest, byName[name])
	}
	return nearest
}

func (s *Set) similar(id runtimeschema.GroupKind) []*Kind {
	forms := shortened(suggest.Fold(id.Kind))
	candidates := Newest(s.gather(func(index *searchIndex) []*Kind {
		found := slices.Clone(index.byGroup[id.Group])
		for _, form := range forms {
			found = append(found, index.byTypo[form]...)
		}
		return found
	}))
	var names []string
	for _, k := range candidates {
		names = append(names, k.Kind)
	}
	names, likely := suggest.Nearest(id.Kind, names, len(names))
	return slices.DeleteFunc(candidates, func(k *Kind) bool { return !likely || !slices.Contains(names, k.Kind) })
}

// Advice follows the statement that no kind has a group and a name.
func (s *Set) Advice(id runtimeschema.GroupKind) string {
	var names []string
	for _, k := range s.Nearest(id) {
		names = append(names, k.String())
	}
	if len(names) == 0 {
		return ". " + HowToSupply
	}
	return "; the nearest: " + strings.Join(names, ", ") + ". " + HowToSupply
}
