// Package suggest finds the names that a mistyped one may have meant.
package suggest

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agext/levenshtein"
)

// longestWord bounds the work spent on a word that is no name at all.
const longestWord = 200

// Fold reduces a name to its letters and digits, in lower case.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

type candidate struct {
	name     string
	distance int
	likely   bool
}

// rank orders names by their distance from a word.
func rank(word string, names []string) []candidate {
	word = Fold(word[:min(len(word), longestWord)])
	candidates := make([]candidate, len(names))
	for i, name := range names {
		folded := Fold(name)
		distance := levenshtein.Distance(word, folded, nil)
		overlaps := min(len(word), len(folded)) > 3 && (strings.Contains(folded, word) || strings.Contains(word, folded))
		candidates[i] = candidate{name, distance, overlaps || distance <= max(2, len(word)/4) && distance < len(word)}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	return candidates
}

// Rank returns up to count names, the nearest to word first, however far they are.
func Rank(word string, names []string, count int) (ranked []string) {
	for _, c := range rank(word, names)[:min(count, len(names))] {
		ranked = append(ranked, c.name)
	}
	return ranked
}

// Nearest returns up to count names, the nearest to word first. likely reports
// whether they are near enough to be what was meant; if any is, only such are returned.
func Nearest(word string, names []string, count int) (nearest []string, likely bool) {
	candidates := rank(word, names)
	likely = slices.ContainsFunc(candidates, func(c candidate) bool { return c.likely })
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.likely != likely })
	for _, c := range candidates[:min(count, len(candidates))] {
		if !likely || c.distance <= candidates[0].distance+1 {
			nearest = append(nearest, c.name)
		}
	}
	return nearest, likely
}

// Join lists names in a sentence: a, b or c.
func Join(names []string, conjunction string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
