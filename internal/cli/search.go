package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// fieldsNamed returns the fields below a place whose name holds a word, the shallowest first.
func fieldsNamed(at *fieldNode, word string) (found []*fieldNode) {
	word = suggest.Fold(word)
	at.walk(func(below *fieldNode, _ bool) {
		if strings.Contains(suggest.Fold(below.field.Name), word) {
			found = append(found, below)
		}
	})
	slices.SortStableFunc(found, func(a, b *fieldNode) int { return a.depth - b.depth })
	return found
}

func searchFields(k *kinds.Kind, at *fieldNode, word string) ([]byte, error) {
	var text bytes.Buffer
	for _, found := range fieldsNamed(at, word) {
		path, _ := found.paths()
		fmt.Fprintln(&text, path, summary(found.field))
	}
	if text.Len() == 0 {
		return nil, fmt.Errorf("%s has no field whose name holds %q", at.in(k), word)
	}
	return text.Bytes(), nil
}

// searchKinds gives a line to each kind that has such a field, in a form that explain takes.
func searchKinds(all []*kinds.Kind, word string) ([]byte, error) {
	slices.SortFunc(all, func(a, b *kinds.Kind) int { return cmp.Compare(a.Name, b.Name) })
	lines, _ := parallel.Map(all, func(k *kinds.Kind) (string, error) {
		root, err := rootNode(k)
		if err != nil {
			return "", err // a CRD that cannot be used has no fields to find
		}
		found := fieldsNamed(root, word)
		if len(found) == 0 {
			return "", nil
		}
		path, _ := found[0].paths()
		if len(found) > 1 {
			path += fmt.Sprintf(" (and %d more)", len(found)-1)
		}
		return k.Name + "." + path + "\n", nil
	})
	text := strings.Join(lines, "")
	if text == "" {
		return nil, fmt.Errorf("no kind has a field whose name holds %q", word)
	}
	return []byte(text), nil
}
