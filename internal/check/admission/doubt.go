package admission

import (
	"cmp"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// offline stands for a value that only the cluster knows. Its text follows "it needs".
type offline string

func setByCluster(field string) offline { return offline(field + ", which the cluster sets") }

// pending stands for a value that Terraform does not know yet.
var pending = value.Unknown{}

// doubt records the values that a verdict has read without knowing them.
type doubt struct {
	pending bool
	needs   offline
}

func (d doubt) none() bool { return d == doubt{} }

func (d *doubt) add(other doubt) {
	d.pending, d.needs = d.pending || other.pending, cmp.Or(d.needs, other.needs)
}

// note records a value if it is not known, and reports whether it did.
func (d *doubt) note(v any) bool {
	switch v := v.(type) {
	case value.Unknown:
		d.pending = true
	case offline:
		d.add(doubt{needs: v})
	default:
		return false
	}
	return true
}
