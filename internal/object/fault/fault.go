// Package fault describes what is wrong with an object.
package fault

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// The summaries that several checks give.
const (
	InvalidValue = "Invalid value"
	MissingField = "Missing required field"
	TooLarge     = "Object too large"
	UnknownField = "Unknown field"
)

// NoFields is the message for a key of an object that declares none.
const NoFields = "no such field; the schema declares none here, so the API server would drop it"

// Severity says whether a fault stops an object.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Position is a line and a column of a text, counted from 1. The zero value is no position.
type Position struct{ Line, Column int }

// Fault is one error or warning. Its text never holds a value that the user
// gave, since any of them may be sensitive.
type Fault struct {
	// Severity is set by the [Report] that lists the fault.
	Severity Severity
	Path     value.Path
	// Position is that of the path in the source, if there is a source.
	Position Position
	// Summary names the sort of fault in a few words.
	Summary string
	// Message says what is allowed.
	Message string
}

func (f Fault) String() string {
	if len(f.Path) == 0 {
		return f.Text()
	}
	return f.Place() + ": " + f.Text()
}

// Text returns the message, cut short if it is very long.
func (f Fault) Text() string { return elide(f.Message, limit.ShownMessageBytes) }

// Place writes the path, cut short if a key is very long.
func (f Fault) Place() string { return elide(f.Path.String(), limit.ShownPathBytes) }

// List keeps the first faults of an object and counts the others.
type List struct {
	shown  []Fault
	hidden int
}

// Add records a fault. It calls build only for one that will be shown.
func (l *List) Add(build func() Fault) {
	if l.Full() {
		l.hidden++
		return
	}
	l.shown = append(l.shown, build())
}

// Full reports whether further faults are only counted.
func (l *List) Full() bool { return len(l.shown) == limit.ShownFaults }

// Merge appends the faults of other, passing them through reword.
func (l *List) Merge(other List, reword func(Fault) Fault) {
	for _, f := range other.shown {
		l.Add(func() Fault { return reword(f) })
	}
	l.hidden += other.hidden
}

// Empty reports whether no fault was recorded.
func (l *List) Empty() bool { return len(l.shown) == 0 }

// All returns the faults to show. The last one counts those left out, if any are.
func (l *List) All() []Fault {
	if l.hidden == 0 {
		return l.shown
	}
	return append(l.shown[:len(l.shown):len(l.shown)], Fault{
		Summary: "More faults",
		Message: fmt.Sprintf("%d more are not shown, of %d in all", l.hidden, l.hidden+len(l.shown)),
	})
}

// Err returns the faults as one error with a line for each, or nil.
func (l *List) Err() error {
	if l.Empty() {
		return nil
	}
	var lines []string
	for _, f := range l.All() {
		lines = append(lines, f.String())
	}
	return errors.New(strings.Join(lines, "\n"))
}
