package builtin

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/parser"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	resourcev1 "k8s.io/api/resource/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Kubernetes' CEL environment knows in which release each of its libraries arrived. This
// file has what arrived with a newer cel-go, which the linked one offers to every release.
const (
	laterFunctionsSince target.Release = 33
	quotedFieldsSince   target.Release = 37
)

var (
	laterFunctions = []string{"first", "last", "unwrap", "unwrapOpt"}
	// mayBeLater spares nearly every expression a second parse.
	mayBeLater = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`|" + strings.Join(laterFunctions, "|")) })
)

// expressionHolders has, for each group, the fields whose objects hold CEL, under any of expressionKeys.
var (
	expressionHolders = map[string][]string{
		apiextensionsv1.GroupName:         {"x-kubernetes-validations"},
		admissionregistrationv1.GroupName: {"validations", "variables", "matchConditions", "auditAnnotations", "applyConfiguration", "jsonPatch"},
		resourcev1.GroupName:              {"cel"},
	}
	expressionKeys = []string{"rule", "expression", "messageExpression", "valueExpression"}
)

// laterCEL refuses the expressions in an object that use what the release's cel-go lacks.
func laterCEL(minor target.Release, group string, object map[string]any) (errs field.ErrorList) {
	holders := expressionHolders[group]
	if minor >= quotedFieldsSince || holders == nil {
		return nil
	}
	var visit func(v any, path value.Path, held bool)
	visit = func(v any, path value.Path, held bool) {
		switch v := v.(type) {
		case []any:
			for i, item := range v {
				visit(item, append(path, value.Index(i)), held)
			}
		case map[string]any:
			for key, member := range v {
				if text, ok := member.(string); !ok {
					visit(member, append(path, value.Key(key)), slices.Contains(holders, key))
				} else if held && slices.Contains(expressionKeys, key) {
					if detail := laterUse(minor, text); detail != "" {
						errs = append(errs, &field.Error{Type: field.ErrorTypeInvalid, Field: path.With(value.Key(key)).String(), Detail: detail})
					}
				}
			}
		}
	}
	visit(object, nil, false)
	return errs
}

// laterUse says what a release lacks of an expression, or returns "". One that no release parses is left to validation.
func laterUse(minor target.Release, expression string) string {
	if !mayBeLater().MatchString(expression) {
		return ""
	}
	tree := parseCEL(expression, false)
	if tree == nil && parseCEL(expression, true) != nil {
		return "quotes a field in backticks, which this release's CEL cannot read"
	}
	isLater := func(e ast.NavigableExpr) bool {
		return e.Kind() == ast.CallKind && slices.Contains(laterFunctions, e.AsCall().FunctionName())
	}
	if tree != nil && minor < laterFunctionsSince && len(ast.MatchDescendants(ast.NavigateAST(tree), isLater)) > 0 {
		// The function's name is part of a value, so no message can show it.
		return "calls a function that this release's CEL lacks, to take one end of a list or to open a list of optionals"
	}
	return ""
}

// parseCEL returns nil for an expression that does not parse.
func parseCEL(expression string, quotedFields bool) *ast.AST {
	p, err := parser.NewParser(parser.EnableOptionalSyntax(true), parser.EnableIdentEscapeSyntax(quotedFields))
	if err != nil {
		return nil
	}
	tree, faults := p.Parse(common.NewTextSource(expression))
	if len(faults.GetErrors()) > 0 {
		return nil
	}
	return tree
}
