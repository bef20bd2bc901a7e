package rules

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// Require refuses each place that is left out, or is an empty string or list.
// It reports whether all are known to be set.
func (c *Checker) Require(places ...Place) bool {
	all := true
	for _, place := range places {
		switch content := c.JSON(place).(type) {
		case nil:
			c.Refuse(place, "is required")
		case string:
			if content == "" {
				c.Refuse(place, "must not be empty")
			}
		case []any:
			if len(content) == 0 {
				c.Refuse(place, "must have at least 1 item")
			}
		}
		all = all && c.Has(place)
	}
	return all
}

// RequireOne refuses a list that does not have exactly one item.
func RequireOne[Item any](c *Checker, list *[]Item) {
	if c.Require(list) && len(*list) > 1 {
		c.Refuse(list, "must have exactly 1 item")
	}
}

// Among refuses a string that is set to none of the allowed values. List "" if that is allowed.
func (c *Checker) Among(text *string, allowed ...string) {
	if !c.Has(text) || slices.Contains(allowed, *text) {
		return
	}
	c.Refuse(text, "must be "+choices(allowed))
}

func choices(allowed []string) string {
	var quoted []string
	for _, choice := range allowed {
		if choice != "" {
			quoted = append(quoted, strconv.Quote(choice))
		}
	}
	return suggest.Join(quoted, "or")
}

// AtMostOne refuses each of some fields that is set beside an earlier one.
func (c *Checker) AtMostOne(fields ...Place) {
	if first := slices.IndexFunc(fields, c.Has); first >= 0 {
		for _, field := range fields[first+1:] {
			if c.Has(field) {
				c.Refuse(field, "must not be set together with %s", fields[first])
			}
		}
	}
}

// AtLeastOne refuses an object that sets none of some fields. One with a key that
// only a supplied CRD knows passes, since that may be a further choice.
func (c *Checker) AtLeastOne(object Place, fields ...Place) {
	if c.HasOtherKeys(object) || slices.ContainsFunc(fields, c.Has) {
		return
	}
	c.Refuse(object, "must have "+suggest.Join(slices.Repeat([]string{"%s"}, len(fields)), "or"), fields...)
}

// HasOtherKeys reports whether an object has a key that only a supplied CRD knows.
func (c *Checker) HasOtherKeys(object Place) bool { return c.node(object).hasOtherKeys }

// ExactlyOne is [Checker.AtLeastOne] and [Checker.AtMostOne].
func (c *Checker) ExactlyOne(object Place, fields ...Place) {
	c.AtLeastOne(object, fields...)
	c.AtMostOne(fields...)
}

// Number is the type of a numeric field.
type Number interface{ int | int32 | int64 | float64 }

// AtLeast refuses a number that is set to less than least.
func AtLeast[N Number](c *Checker, number *N, least N) {
	if c.Has(number) && *number < least {
		c.Refuse(number, "must be at least "+format(least))
	}
}

// Between refuses a number that is set to less than least or more than most.
func Between[N Number](c *Checker, number *N, least, most N) {
	if c.Has(number) && (*number < least || *number > most) {
		c.Refuse(number, fmt.Sprintf("must be from %s to %s", format(least), format(most)))
	}
}

func format[N Number](number N) string {
	if float, ok := any(number).(float64); ok {
		return strconv.FormatFloat(float, 'f', -1, 64)
	}
	return fmt.Sprint(number)
}

// Unique refuses each item of a list whose key is set and repeats an earlier one.
func Unique[Item any, Key comparable](c *Checker, items []Item, keyOf func(*Item) *Key) {
	first := make(map[Key]*Key, len(items))
	for i := range items {
		key := keyOf(&items[i])
		if !c.Has(key) {
			continue
		}
		if earlier := first[*key]; earlier != nil {
			c.Refuse(key, "must differ from %s", earlier)
		} else {
			first[*key] = key
		}
	}
}

// Each yields a pointer to each item of a list, which is that item's [Place].
func Each[Item any](items []Item) iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for i := range items {
			if !yield(&items[i]) {
				return
			}
		}
	}
}
