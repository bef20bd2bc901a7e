package provider

import (
	"math"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// budget bounds the size of a reply to an editor, in bytes.
type budget struct {
	// usual keeps the reply quick. Only kinds that a module names may pass it, up to most.
	usual, most int
}

// editorBudget leaves room under the 64 MiB at which both CLIs cap a reply.
var editorBudget = budget{usual: 19 * limit.MiB, most: 60 * limit.MiB}

var fullDetail = detail{depth: math.MaxInt, descriptions: true}

// details lists what a kind may get, from the least to the most.
var details = []detail{{depth: 0}, {depth: 1}, {depth: 2}, {depth: 3}, {depth: 4}, {depth: 6}, {depth: math.MaxInt}, fullDetail}

// nestedSchemas gives built-in kinds and directly pinned projects full detail. The
// rest of a budget goes to the named data sources, then to supplied kinds, then to the collection.
func nestedSchemas(b budget, named map[string]bool) schemaLister {
	return func(all []*kinds.Kind) ([]*tfprotov6.Schema, error) {
		var r reply
		var err error
		r.entries, err = parallel.Map(all, func(k *kinds.Kind) (nestedSchema, error) {
			if isPinned(k) {
				return nest(k, fullDetail)
			}
			return nest(k, details[0])
		})
		if err != nil {
			return nil, err
		}
		var inUse, supplied, collected []int
		for i, k := range all {
			switch r.size += r.entries[i].size; {
			case isPinned(k):
			case named[k.Name]:
				inUse = append(inUse, i)
			case k.Origin.Collected():
				collected = append(collected, i)
			default:
				supplied = append(supplied, i)
			}
		}
		r.deepen(all, inUse, details[1:], b.most)
		r.deepen(all, supplied, details[1:], b.usual)
		// A second level would fit only in part, and working it out for thousands of kinds is slow.
		r.deepen(all, collected, details[1:2], b.usual)
		schemas := make([]*tfprotov6.Schema, len(all))
		for i, entry := range r.entries {
			schemas[i] = entry.schema
		}
		return schemas, nil
	}
}

func isPinned(k *kinds.Kind) bool { return k.Origin.Project != "" && !k.Origin.Collected() }

// reply holds a schema for each kind.
type reply struct {
	entries []nestedSchema
	size    int
}

// deepen raises some kinds level by level. At the level that does not fit
// whole, those that grow the least go first.
func (r *reply) deepen(all []*kinds.Kind, indexes []int, levels []detail, most int) {
	type step struct {
		index, growth int
		deeper        nestedSchema
	}
	for _, level := range levels {
		steps, _ := parallel.Map(indexes, func(i int) (step, error) {
			deeper, err := nest(all[i], level) // its schema has loaded before
			return step{i, deeper.size - r.entries[i].size, deeper}, err
		})
		slices.SortStableFunc(steps, func(a, b step) int { return a.growth - b.growth })
		for _, s := range steps {
			if r.size+s.growth > most {
				return
			}
			r.entries[s.index], r.size = s.deeper, r.size+s.growth
		}
	}
}
