// Package target says what the user's cluster is.
package target

// Target describes the cluster that a module is for. The zero value has the default of every key.
type Target struct {
	// SkipProjectRules is set by projectRules: false.
	SkipProjectRules bool
}
