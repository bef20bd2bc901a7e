// Package naming hands out distinct names: for Go types, headings and Terraform blocks.
package naming

import (
	"strconv"
	"strings"
)

// Scope is a set of names that differ in more than case. The zero value is empty.
type Scope struct {
	// numbered holds the names that are taken, each with the last number that was put after it.
	numbered map[string]int
}

// Claim takes the first candidate that is free, or else numbers the last: name_2, name_3 and so on.
func (s *Scope) Claim(candidates ...string) string {
	for _, name := range candidates {
		if s.take(name) {
			return name
		}
	}
	last := candidates[len(candidates)-1]
	for key := strings.ToLower(last); ; {
		s.numbered[key]++
		if name := last + "_" + strconv.Itoa(s.numbered[key]); s.take(name) {
			return name
		}
	}
}

func (s *Scope) take(name string) bool {
	key := strings.ToLower(name)
	if s.numbered[key] > 0 {
		return false
	}
	if s.numbered == nil {
		s.numbered = map[string]int{}
	}
	s.numbered[key] = 1
	return true
}
