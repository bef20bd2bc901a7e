package admission

import (
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// compliantPod has the value that Pod Security likes best for each field that it
// may refuse when empty. With these in place of unknown values, whatever still
// fails will fail however they turn out.
var compliantPod = sync.OnceValue(func() any {
	const context = `"securityContext": {
		"allowPrivilegeEscalation": false, "runAsNonRoot": true,
		"capabilities": {"drop": ["ALL"], "add": ["NET_BIND_SERVICE"]},
		"seccompProfile": {"type": "RuntimeDefault"}, "appArmorProfile": {"type": "RuntimeDefault"},
		"sysctls": [{"name": "kernel.shm_rmid_forced"}]
	}`
	return value.FromJSON([]byte(`{"spec": {
		"os": {"name": "windows"}, "hostUsers": false, ` + context + `,
		"containers": [{` + context + `}], "initContainers": [{` + context + `}]
	}}`))
})

// fillIn copies a value, taking from a model what is unknown. Where the model has nothing, that is null.
func fillIn(v, model any) any {
	switch v := v.(type) {
	case value.Unknown:
		return model
	case map[string]any:
		filled := make(map[string]any, len(v))
		for key, member := range v {
			inner, _ := value.Key(key).In(model)
			if member = fillIn(member, inner); member != nil {
				filled[key] = member
			}
		}
		return filled
	case []any:
		inner, _ := value.Index(0).In(model)
		filled := make([]any, len(v))
		for i, item := range v {
			filled[i] = fillIn(item, inner)
		}
		return filled
	default:
		return v
	}
}
