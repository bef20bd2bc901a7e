package kind

import (
	"fmt"
	"strconv"
)

// Bounds phrases the numeric keywords of a schema. One that is not set is "".
type Bounds struct {
	// These follow "must be".
	Minimum, Maximum, MultipleOf string
	// These follow "must have".
	MinLength, MaxLength, MinItems, MaxItems, MinProperties, MaxProperties string
}

// BoundsOf returns the bounds of one place.
func BoundsOf(rules *Rules) Bounds {
	above, below := "at least", "at most"
	if rules.ExclusiveMinimum {
		above = "more than"
	}
	if rules.ExclusiveMaximum {
		below = "less than"
	}
	b := Bounds{Minimum: bound(above, rules.Minimum), Maximum: bound(below, rules.Maximum), MultipleOf: bound("a multiple of", rules.MultipleOf)}
	b.MinLength, b.MaxLength = counts(rules.MinLength, rules.MaxLength, "character")
	b.MinItems, b.MaxItems = counts(rules.MinItems, rules.MaxItems, "item")
	b.MinProperties, b.MaxProperties = counts(rules.MinProperties, rules.MaxProperties, "key")
	return b
}

func bound(words string, limit *float64) string {
	if limit == nil {
		return ""
	}
	return words + " " + strconv.FormatFloat(*limit, 'f', -1, 64)
}

func counts(least, most *int64, unit string) (atLeast, atMost string) {
	return count("at least", least, unit), count("at most", most, unit)
}

func count(words string, limit *int64, unit string) string {
	switch {
	case limit == nil:
		return ""
	case *limit != 1:
		unit += "s"
	}
	return fmt.Sprintf("%s %d %s", words, *limit, unit)
}
