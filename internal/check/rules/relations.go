package rules

import "slices"

// OnlyWhere refuses a field that is set while another has none of some values.
func (c *Checker) OnlyWhere(field Place, other *string, values ...string) {
	if c.Has(field) && !slices.Contains(values, *other) {
		c.Refuse(field, "must be left out unless %s is "+choices(values), other)
	}
}

// ExactlyWhere is [Checker.OnlyWhere] for a field that is also required there.
func (c *Checker) ExactlyWhere(field Place, other *string, value string) {
	if *other == value && c.Lacks(field) {
		c.Refuse(field, "is required where %s is "+choices([]string{value}), other)
	}
	c.OnlyWhere(field, other, value)
}

// ByName returns the first item of each name in a list, and whether all names are known.
func ByName[Item any](c *Checker, list *[]Item, nameOf func(*Item) *string) (items map[string]*Item, sure bool) {
	items, sure = make(map[string]*Item, len(*list)), c.Has(list) || c.Lacks(list)
	for item := range Each(*list) {
		if name := nameOf(item); !c.Has(name) {
			sure = sure && c.Lacks(name)
		} else if items[*name] == nil {
			items[*name] = item
		}
	}
	return items, sure
}
