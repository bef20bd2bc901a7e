package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/environment"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// compiled holds the CEL rules of one place.
type compiled struct {
	validator *cel.Validator
	// readingQuantities are the texts of the rules that parse a quantity.
	readingQuantities []string
}

var (
	compiledRules parallel.Memo[*schema.Shape, compiled]
	readsQuantity = regexp.MustCompile(`\b(quantity|isQuantity)\(`)
)

func compile(shape *schema.Shape, isRoot bool) compiled {
	node := withRules(shape)
	c := compiled{validator: cel.NewValidator(node, isRoot || node.XEmbeddedResource, celconfig.PerCallLimit)}
	for _, rule := range node.XValidations {
		if readsQuantity.MatchString(rule.Rule) {
			c.readingQuantities = append(c.readingQuantities, rule.Rule)
		}
	}
	return c
}

// withRules returns the schema of one place with its own rules and none of its
// children's. Each rule gets a static message, as a computed one may hold values,
// and no reason, as some make the library drop the message.
func withRules(shape *schema.Shape) *structuralschema.Structural {
	node := *shape.Structural()
	node.XValidations = slices.Clone(shape.Props.XValidations)
	for i := range node.XValidations {
		rule := &node.XValidations[i]
		rule.MessageExpression, rule.Reason = "", nil
		rule.Message = cmp.Or(strings.TrimSpace(rule.Message), "must satisfy the rule "+strings.Join(strings.Fields(rule.Rule), " "))
	}
	return &node
}

// rules runs the CEL rules of one place.
func (w *walker) rules(shape *schema.Shape, v any, partial bool) {
	object, _ := v.(map[string]any)
	if w.celBudget < 0 || partial && (object == nil || shape.Type != schema.TypeObject) {
		return
	}
	place := compiledRules.Get(shape, func() compiled { return compile(shape, len(w.path) == 0) })
	if slices.ContainsFunc(place.readingQuantities, func(rule string) bool { return reachesCostlyQuantity(rule, shape, v) }) {
		w.report.Refuse(w.path, fault.InvalidValue, "holds a quantity past the limit of 1,000 characters and an exponent of three digits")
		return
	}
	validator := place.validator
	if validator == nil {
		return
	}
	if partial {
		v = value.Known(object)
	}
	failures, budget := validator.Validate(context.Background(), nil, nil, v, nil, w.celBudget)
	w.celBudget = budget
	if partial {
		failures = certainFailures(failures, validator.Schema.XValidations, object)
	}
	for _, failure := range failures {
		w.report.Errors.Add(func() fault.Fault {
			path, _ := follow(failure.Field, shape, v)
			path, message := w.path.With(path...), w.ruleMessage(validator, failure.Detail, budget < 0)
			if _, set := path.In(w.Object); set {
				path, message = w.blameDefault(path, message)
			}
			return fault.Fault{Path: path, Summary: "Rule not met", Message: message}
		})
	}
}

// reachesCostlyQuantity looks under the fields that a rule names. CEL's cost limits do not cover reading a quantity.
func reachesCostlyQuantity(rule string, shape *schema.Shape, v any) bool {
	switch v := v.(type) {
	case map[string]any:
		for key, member := range v {
			if inner := shape.Declared(key); inner != nil && (isMap(shape) || strings.Contains(rule, key)) && reachesCostlyQuantity(rule, inner, member) {
				return true
			}
		}
	case []any:
		return shape.Elem != nil && slices.ContainsFunc(v, func(item any) bool { return reachesCostlyQuantity(rule, shape.Elem, item) })
	case string:
		return schema.IsCostlyQuantity(v)
	}
	return false
}

func (w *walker) ruleMessage(validator *cel.Validator, detail string, overBudget bool) string {
	if strings.HasPrefix(detail, "rule compile") {
		return fmt.Sprintf("the CRD in %s is broken here: %s", w.Kind.Origin.Source, detail)
	}
	rules := validator.Schema.XValidations
	if slices.ContainsFunc(rules, func(rule schema.Rule) bool { return rule.Message == detail }) {
		return detail
	}
	if overBudget {
		return fmt.Sprintf("the CEL rules pass the API server's cost limit of %d for one rule and %d for an object",
			celconfig.PerCallLimit, celconfig.RuntimeCELCostBudget)
	}
	for _, rule := range rules {
		if cause, found := strings.CutSuffix(detail, " rule: "+rule.Message); found {
			return "a rule could not be evaluated" + causeOf(cause, rule) + ": " + rule.Message
		}
	}
	return "a rule could not be evaluated"
}

var (
	missingKey = regexp.MustCompile(`^no such key: (\w+) evaluating$`)
	identifier = regexp.MustCompile(`\w+`)
)

// causeOf keeps nothing of the library's text but a key that the rule itself
// names. A rule can put any piece of a value, in any form, into the rest.
func causeOf(text string, rule schema.Rule) string {
	if match := missingKey.FindStringSubmatch(text); match != nil && slices.Contains(identifier.FindAllString(rule.Rule, -1), match[1]) {
		return ", as it needs " + match[1]
	}
	return ""
}

// Compile reports the CEL rules of a schema that do not compile, by their path in it.
func Compile(root *schema.Shape, path string) error {
	var errs []error
	root.Walk(func(at *schema.Place) bool {
		shape := at.Shape
		if len(shape.Props.XValidations) == 0 {
			return true
		}
		node, path := withRules(shape), path+at.OpenAPIPath()
		results, err := cel.Compile(node, model.SchemaDeclType(node, shape == root || node.XEmbeddedResource), celconfig.PerCallLimit,
			environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()), cel.StoredExpressionsEnvLoader())
		if err != nil {
			errs = append(errs, fmt.Errorf("%s.x-kubernetes-validations: %w", path, err))
		}
		for i, result := range results {
			if result.Error != nil {
				errs = append(errs, fmt.Errorf("%s.x-kubernetes-validations[%d]: %w", path, i, result.Error))
			}
		}
		return true
	})
	return errors.Join(errs...)
}
