package kit

import (
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// Canary is in every bad string of a mutant, and must be in no message.
const Canary = "c4nary5ecret"

// Random returns a generator that is seeded by a name.
func Random(name string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(hash.Sum64(), 0))
}

// A mutation returns a value with one fault, or nil if it does not apply to the value.
type mutation struct {
	name  string
	apply func(v any, random *rand.Rand) any
}

var mutations = []mutation{
	{"mistyped key", func(v any, random *rand.Rand) any {
		return withoutKey(v, random, func(object map[string]any, key string, item any) { object[key+key[len(key)/2:]] = item })
	}},
	{"missing field", func(v any, random *rand.Rand) any { return withoutKey(v, random, func(map[string]any, string, any) {}) }},
	{"bad string", func(v any, random *rand.Rand) any {
		if _, ok := v.(string); !ok {
			return nil
		}
		return []string{"Not valid! " + Canary, Canary, ""}[random.IntN(3)]
	}},
	{"bad number", func(v any, random *rand.Rand) any {
		switch v.(type) {
		case int64, float64:
			return []any{int64(-7), int64(0), int64(99999), int64(1 << 40), 1.5}[random.IntN(5)]
		}
		return nil
	}},
	{"repeated item", func(v any, random *rand.Rand) any {
		if items, _ := v.([]any); len(items) > 0 {
			return append(slices.Clone(items), items[random.IntN(len(items))])
		}
		return nil
	}},
}

func withoutKey(v any, random *rand.Rand, then func(object map[string]any, key string, item any)) any {
	object, _ := v.(map[string]any)
	if len(object) == 0 {
		return nil
	}
	key := value.Keys(object)[random.IntN(len(object))]
	changed := maps.Clone(object)
	delete(changed, key)
	then(changed, key, object[key])
	return changed
}

// Mutants returns up to count copies of a manifest for each sort of fault, seeded by its place.
func Mutants(m Manifest, count int) []Manifest {
	random := Random(m.Place)
	places := Places(m.Object)
	var mutants []Manifest
	for _, mutation := range mutations {
		made := 0
		for _, i := range random.Perm(len(places)) {
			v, _ := places[i].In(m.Object)
			if changed := mutation.apply(v, random); changed != nil && made < count {
				made++
				mutants = append(mutants, Manifest{
					Place:  fmt.Sprintf("%s (%s at %s)", m.Place, mutation.name, places[i]),
					Object: Replace(m.Object, places[i], changed),
				})
			}
		}
	}
	return mutants
}

// Sample returns count of the items, seeded by a name.
func Sample[Item any](name string, items []Item, count int) []Item {
	shuffled := slices.Clone(items)
	Random(name).Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	return shuffled[:min(count, len(shuffled))]
}
