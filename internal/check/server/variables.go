package server

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// lostVariables reports the fields with a Flux variable that the release lacks or drops, apart from those that are
// lost already. A variable's field is sent whatever its value, while a value that Terraform does not know may turn out null.
func (c *Request) lostVariables(object map[string]any, lost []kinds.Loss) {
	if !value.Contains(object, value.IsVariable) {
		return
	}
	sampled := otherServers{strategy: c.Kind.Strategy, object: value.Known(c.input.MapLeaves(object, sampleVariable).(map[string]any))}
	c.losses(slices.DeleteFunc(slices.Clone(sampled.verdict(c.Kind.Server()).Losses), func(loss kinds.Loss) bool {
		v, _ := loss.Path.In(object)
		ofField := loss.Cause == kinds.NoSuchField || loss.Cause == kinds.Dropped
		return !ofField || !value.Contains(v, value.IsVariable) || isLost(loss.Path.String(), lost)
	}), &sampled)
}

func sampleVariable(leaf any, shape *schema.Shape, keys []string) any {
	switch {
	case !value.IsVariable(leaf):
		return leaf
	case keys[len(keys)-1] == "restartPolicy":
		return "Always" // the one value that an init container keeps without a gate
	default:
		return shape.Sample()
	}
}
