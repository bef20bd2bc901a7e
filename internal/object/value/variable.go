package value

import (
	"regexp"
	"strings"
)

// variable matches Flux's ${NAME}, ${NAME:=default} and their like.
var variable = regexp.MustCompile(`(?s)\$\{#?[_a-zA-Z].*\}`)

// HideVariables copies an object, with an [Unknown] for each string that Flux would substitute.
func HideVariables(object map[string]any) map[string]any {
	return MapObject(object, func(leaf any) (any, bool) {
		// Flux reads $$ as a dollar sign that starts no variable.
		if text, ok := leaf.(string); ok && strings.Contains(text, "${") && variable.MatchString(strings.ReplaceAll(text, "$$", "")) {
			return Unknown{Written: text}, true
		}
		return leaf, true
	})
}

// ShowVariables undoes [HideVariables].
func ShowVariables(object map[string]any) map[string]any {
	return MapObject(object, func(leaf any) (any, bool) {
		if unknown, ok := leaf.(Unknown); ok && unknown.Written != "" {
			return unknown.Written, true
		}
		return leaf, true
	})
}
