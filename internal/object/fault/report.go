package fault

import "github.com/kindform/terraform-provider-k8s/internal/object/value"

// Report holds the faults of one object.
type Report struct {
	Errors, Warnings List
}

// Refuse records an error.
func (r *Report) Refuse(path value.Path, summary, message string) {
	r.Errors.Add(func() Fault { return Fault{Path: path.With(), Summary: summary, Message: message} })
}

// Warn records a warning.
func (r *Report) Warn(path value.Path, summary, message string) {
	r.Warnings.Add(func() Fault { return Fault{Path: path.With(), Summary: summary, Message: message} })
}

// Merge appends the faults of other, passing them through change.
func (r *Report) Merge(other Report, change func(Fault) Fault) {
	r.Errors.Merge(other.Errors, change)
	r.Warnings.Merge(other.Warnings, change)
}

// Map returns a copy of the report whose faults have passed through change.
func (r *Report) Map(change func(Fault) Fault) (changed Report) {
	changed.Merge(*r, change)
	return changed
}

// Faults returns the errors to show, and then the warnings.
func (r *Report) Faults() []Fault {
	var all []Fault
	add := func(list List, severity Severity) {
		for _, f := range list.All() {
			f.Severity = severity
			all = append(all, f)
		}
	}
	add(r.Errors, Error)
	add(r.Warnings, Warning)
	return all
}
