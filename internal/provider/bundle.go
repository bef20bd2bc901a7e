package provider

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

var objectsParameter = function.DynamicParameter{
	Name: "objects", Description: "A list of Kubernetes objects, each with its apiVersion and kind.", AllowUnknownValues: true,
}

// bundle returns the YAML stream of a complete set of objects, which is unknown while any part of one is.
func bundle(options check.Options, argument any) (tftypes.Value, error) {
	if value.IsUnknown(argument) {
		return yamlOf(check.Result{})
	}
	objects, ok := argument.([]any)
	if !ok {
		return tftypes.Value{}, errors.New("must be a list of objects; values() makes one of a map")
	}
	results, _ := parallel.Map(objects, func(item any) (result check.Result, _ error) {
		switch item := item.(type) {
		case map[string]any:
			result = options.Object(item)
		case value.Unknown:
		case nil:
			result.Refuse(nil, fault.InvalidValue, "is null; a data source with sensitive = true has its object in sensitive_manifest")
		case []any:
			result.Refuse(nil, fault.InvalidValue, "is a list; join lists with concat or flatten")
		default:
			result.Refuse(nil, fault.InvalidValue, mustBeObject)
		}
		return result, nil
	})
	for i := range results {
		results[i].Source.Name = fmt.Sprintf("objects[%d]", i)
		if k := results[i].Kind; k != nil {
			results[i].Source.Name += " (" + k.Kind + ")"
		}
	}
	options.Bundle(results)
	if report := check.Gather(results); !report.Errors.Empty() {
		return tftypes.Value{}, report.Errors.Err()
	}
	if slices.ContainsFunc(results, isPending) {
		return yamlOf(check.Result{})
	}
	texts, err := parallel.Map(results, func(result check.Result) (string, error) { return render.YAML(result.Object) })
	return tftypes.NewValue(tftypes.String, strings.Join(texts, "---\n")), err
}
