package fault

import "strings"

// elide cuts the middle out of a text of more than most bytes.
func elide(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most/2]+"…"+text[len(text)-most/2:], "")
}

// Abridge returns the first of some joined errors, and a count of the others.
func Abridge(err error) error {
	var list List
	var add func(error)
	add = func(err error) {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			for _, part := range joined.Unwrap() {
				add(part)
			}
		} else if err != nil {
			list.Add(func() Fault { return Fault{Message: err.Error()} })
		}
	}
	add(err)
	return list.Err()
}
