package schema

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
func BoundsOf(props *Props) Bounds {
	above, below := "at least", "at most"
	if props.ExclusiveMinimum {
		above = "more than"
	}
	if props.ExclusiveMaximum {
		below = "less than"
	}
	b := Bounds{Minimum: bound(above, props.Minimum), Maximum: bound(below, props.Maximum), MultipleOf: bound("a multiple of", props.MultipleOf)}
	b.MinLength, b.MaxLength = counts(props.MinLength, props.MaxLength, "character")
	b.MinItems, b.MaxItems = counts(props.MinItems, props.MaxItems, "item")
	b.MinProperties, b.MaxProperties = counts(props.MinProperties, props.MaxProperties, "key")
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
