package rules

import (
	"regexp"
	"slices"
	"sync"
)

// Must refuses a string that is set, not empty and not valid.
func (c *Checker) Must(text *string, valid func(string) bool, message string) {
	if c.Has(text) && *text != "" && !valid(*text) {
		c.Refuse(text, message)
	}
}

// Should is [Checker.Must] with a warning.
func (c *Checker) Should(text *string, valid func(string) bool, message string) {
	if c.Has(text) && *text != "" && !valid(*text) {
		c.Warn(text, message)
	}
}

// Usually is [Checker.Among] with a warning, for a list that may grow. It allows "".
func (c *Checker) Usually(text *string, known ...string) {
	if c.Has(text) && *text != "" && !slices.Contains(known, *text) {
		c.Warn(text, "should be "+choices(known))
	}
}

// Matches returns a test for a regular expression, which is compiled on first use.
func Matches(pattern string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return func(text string) bool { return compiled().MatchString(text) }
}

// Passes turns a check of Kubernetes, which lists problems, into a test.
func Passes(problems func(string) []string) func(string) bool {
	return func(text string) bool { return len(problems(text)) == 0 }
}
