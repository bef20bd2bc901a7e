package kinds

import runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

// Without returns the set in which every version of some kinds is withdrawn.
// [Set.Find] gives the reason, which continues a sentence that starts with the kind.
func (s *Set) Without(reasons map[runtimeschema.GroupKind]string) *Set {
	if len(reasons) == 0 {
		return s
	}
	return &Set{below: s, sensitive: s.sensitive, defined: reasons, withdraws: true}
}

// BeforeWithdrawal returns the set that [Set.Without] was called on, or s if no kind is withdrawn.
func (s *Set) BeforeWithdrawal() *Set {
	for layer := s; layer != nil; layer = layer.below {
		if layer.withdraws {
			return layer.below
		}
	}
	return s
}
