package kit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// SampleKinds returns the served kinds of a set, but of the collection's many only a seeded sample.
// Tests that use different seeds cover different kinds.
func SampleKinds(set *kinds.Set, seed string, collected int) []*kinds.Kind {
	isCollected := func(k *kinds.Kind) bool { return k.Origin.Collected() }
	many := slices.DeleteFunc(set.Served(), func(k *kinds.Kind) bool { return !isCollected(k) })
	return append(slices.DeleteFunc(set.Served(), isCollected), Sample(seed, many, collected)...)
}

var exampleBlock = regexp.MustCompile("(?s)\n## Example\n\n`+terraform\n(.*?\n}\n)`+\n")

// ExampleOf returns the data block on the docs page of a kind.
func ExampleOf(k *kinds.Kind) string {
	return exampleBlock.FindStringSubmatch(ReadFile("docs", "data-sources", strings.TrimPrefix(k.Name, schema.ProviderType+"_")+".md"))[1]
}
