package value

import (
	"regexp"
	"strings"
)

// variable matches Flux's ${NAME}, ${NAME:=default} and their like.
var variable = regexp.MustCompile(`(?s)\$\{#?[_a-zA-Z].*\}`)

// HasVariable reports whether a value is a string that Flux would substitute.
func HasVariable(v any) bool {
	text, _ := v.(string)
	// Flux reads $$ as a dollar sign that starts no variable.
	return strings.Contains(text, "${") && variable.MatchString(strings.ReplaceAll(text, "$$", ""))
}

// IsVariable reports whether v is what [HideVariables] put in place of a string.
func IsVariable(v any) bool {
	unknown, _ := v.(Unknown)
	return unknown.Written != ""
}

// HideVariables copies an object, with an [Unknown] for each string that Flux would substitute.
func HideVariables(object map[string]any) map[string]any {
	return MapObject(object, func(leaf any) (any, bool) {
		if HasVariable(leaf) {
			return Unknown{Written: leaf.(string)}, true
		}
		return leaf, true
	})
}

// ShowVariables undoes [HideVariables].
func ShowVariables(object map[string]any) map[string]any {
	return MapObject(object, func(leaf any) (any, bool) {
		if IsVariable(leaf) {
			return leaf.(Unknown).Written, true
		}
		return leaf, true
	})
}
