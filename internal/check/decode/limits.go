package decode

import (
	"fmt"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

func (d *decoder) withinLimits(step value.Step, v any) bool {
	d.size += 2 // a separator, and a character of the value
	if !step.IsIndex {
		d.size += len(step.Key)/2 + len(`"":`) // a Terraform name is at most twice as long as its field's
	}
	if text, ok := v.(string); ok {
		d.size += len(text)
	}
	switch {
	case d.exceeded != nil:
	case d.size > limit.ObjectBytes:
		d.exceeded = tooLarge(d.path.With())
	case len(d.path) > limit.ObjectDepth:
		const shown = 6
		d.exceeded = &fault.Fault{Path: d.path[:shown].With(), Summary: "Object too deep",
			Message: fmt.Sprintf("is nested deeper than the limit of %d levels", limit.ObjectDepth)}
	}
	return d.exceeded == nil
}

func tooLarge(at value.Path) *fault.Fault {
	return &fault.Fault{Path: at, Summary: fault.TooLarge,
		Message: fmt.Sprintf("the object passes the limit of %d MiB as JSON, the most that the API server takes", limit.ObjectBytes/limit.MiB)}
}

// checkSize measures a decoded object, if it may be near a limit.
func (d *decoder) checkSize(object map[string]any) {
	// JSON is at most this many times longer than the decoder's count.
	const slack = 16
	if d.exceeded != nil || d.size <= limit.StoredBytes/slack {
		return
	}
	switch size := len(value.JSON(value.Known(object))); {
	case size > limit.ObjectBytes:
		d.exceeded = tooLarge(nil)
	case size > limit.StoredBytes:
		d.report.Warn(nil, fault.TooLarge, fmt.Sprintf("the object passes %v MiB as JSON, and etcd stores no more than that by default", float64(limit.StoredBytes)/limit.MiB))
	}
}
