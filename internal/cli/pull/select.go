package pull

import (
	"fmt"
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
)

// Named returns the kinds that some words name. A word is a project, its
// repository, a data source, KIND.GROUP, or any name of a kind that one group has.
func Named(compiled *kinds.Set, words []string) ([]*kinds.Kind, error) {
	var all []*kinds.Kind
	for _, word := range words {
		found, err := named(compiled, word)
		if err != nil {
			return nil, err
		}
		pinned := slices.DeleteFunc(slices.Clone(found), func(k *kinds.Kind) bool { return k.Origin.File == "" })
		if len(pinned) == 0 {
			return nil, fmt.Errorf("%s: there is no upstream CRD to pull; all that is known of it is compiled in", word)
		}
		all = append(all, pinned...)
	}
	return all, nil
}

func named(compiled *kinds.Set, word string) ([]*kinds.Kind, error) {
	found := slices.DeleteFunc(compiled.Served(), func(k *kinds.Kind) bool {
		isRepository := !k.Origin.Collected() && strings.EqualFold(k.Origin.Source, word)
		return !isRepository && !strings.EqualFold(k.Origin.Project, word) && k.Name != word
	})
	if len(found) > 0 {
		return found, nil
	}
	id := runtimeschema.ParseGroupKind(word)
	found = slices.DeleteFunc(compiled.Called(id.Kind), func(k *kinds.Kind) bool { return id.Group != "" && k.Group != id.Group })
	var choices []string
	for _, k := range kinds.Newest(found) {
		if k.Origin.File != "" {
			choices = append(choices, k.ID().GroupKind().String())
		}
	}
	switch {
	case len(found) == 0:
		return nil, fmt.Errorf("no compiled project or kind is called %q%s", word, compiled.Advice(id))
	case len(kinds.Newest(found)) > 1 && len(choices) > 0:
		return nil, fmt.Errorf("several groups have a kind called %q; name one of those with a CRD to pull: %s", word, strings.Join(choices, ", "))
	}
	return found, nil
}
