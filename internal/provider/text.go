package provider

import (
	"cmp"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
)

// This file has the functions that take a text.

const (
	secretsGroup = "secrets"
	lastGroup    = "objects"
)

// groupOf names the groups of split that are applied before the last one.
var groupOf = map[runtimeschema.GroupKind]string{
	{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}: "crds",
	{Kind: "Namespace"}: "namespaces",
	{Kind: "Secret"}:    secretsGroup,
}

// decodeText refuses a Secret's data because a text, unlike an HCL value, is seldom marked as sensitive.
func decodeText(options check.Options, argument any) (tftypes.Value, error) {
	results, err := checkText(options, argument, func(result *check.Result) {
		for _, key := range []string{"data", "stringData"} {
			if groupOf[result.Kind.ID().GroupKind()] == secretsGroup && !value.IsZero(result.Object[key]) {
				result.RefuseAt(value.Path{value.Key(key)}, credentialShown,
					"a plan would show this Secret's data; use provider::k8s::split, which returns Secrets in a group of their own")
			}
		}
	})
	if err != nil {
		return tftypes.Value{}, err
	}
	return keyed(results)
}

func splitText(options check.Options, argument any) (tftypes.Value, error) {
	results, err := checkText(options, argument, func(*check.Result) {})
	if err != nil {
		return tftypes.Value{}, err
	}
	members := map[string][]check.Result{lastGroup: nil}
	for _, group := range groupOf {
		members[group] = nil
	}
	for _, result := range results {
		group := cmp.Or(groupOf[result.Kind.ID().GroupKind()], lastGroup)
		members[group] = append(members[group], result)
	}
	groups := make(map[string]tftypes.Value, len(members))
	for group, results := range members {
		if groups[group], err = keyed(results); err != nil {
			return tftypes.Value{}, err
		}
	}
	return tfvalue.Object(groups), nil
}

// checkText returns the objects of a text, if all are valid and have different keys. further may refuse one.
func checkText(options check.Options, argument any, further func(*check.Result)) ([]check.Result, error) {
	text, _ := argument.(string)
	results, err := options.Texts(check.Text{Name: "text", Content: []byte(text)})
	if err != nil {
		return nil, err
	}
	check.RefuseRepeats(results, check.Result.Key)
	for i := range results {
		if results[i].Errors.Empty() {
			further(&results[i])
		}
	}
	report := check.Gather(results)
	return results, report.Errors.Err()
}

// keyed returns the stored forms of some objects as a map for for_each.
func keyed(results []check.Result) (tftypes.Value, error) {
	stored, err := parallel.Map(results, manifestOf)
	objects := make(map[string]tftypes.Value, len(results))
	for i, result := range results {
		objects[result.Key()] = stored[i]
	}
	if err != nil {
		return tftypes.Value{}, err
	}
	return tfvalue.Object(objects), nil
}
