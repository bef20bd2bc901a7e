package builtin

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/operation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

type declarativeStrategy interface {
	rest.RESTCreateStrategy
	rest.DeclarativeValidationStrategy
}

// bounded skips the steps whose work grows with the square of the input, where that is large. No verdict hangs on them.
type bounded struct {
	declarativeStrategy
	written map[string]any
}

func bound(strategy rest.RESTCreateStrategy, written map[string]any) rest.RESTCreateStrategy {
	if declarative, ok := strategy.(declarativeStrategy); ok {
		return bounded{declarative, written}
	}
	return strategy
}

// ValidateDeclaratively compares each pair of errors before it merges them.
func (b bounded) ValidateDeclaratively(ctx context.Context, object, old runtime.Object, errs field.ErrorList, op operation.Type, config rest.DeclarativeValidationConfig) field.ErrorList {
	const veryMany = 1000
	if len(errs) > veryMany {
		return errs
	}
	return b.declarativeStrategy.ValidateDeclaratively(ctx, object, old, errs, op, config)
}

// WarningsOnCreate compares each pair of a pod's ports, and of its volumes' paths.
func (b bounded) WarningsOnCreate(ctx context.Context, object runtime.Object) []string {
	if portsAndPaths(b.written, false) > limit.PodPortsAndPaths {
		return []string{fmt.Sprintf("Kubernetes' warnings are skipped past the limit of %d ports and volume paths in a pod", limit.PodPortsAndPaths)}
	}
	return b.declarativeStrategy.WarningsOnCreate(ctx, object)
}

func portsAndPaths(v any, inVolumes bool) (count int) {
	switch v := v.(type) {
	case map[string]any:
		for key, member := range v {
			if key == "containerPort" || key == "path" && inVolumes {
				count++
			}
			count += portsAndPaths(member, inVolumes || key == "volumes")
		}
	case []any:
		for _, item := range v {
			count += portsAndPaths(item, inVolumes)
		}
	}
	return count
}
