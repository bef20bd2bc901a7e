package admission

import (
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	admissioncel "k8s.io/apiserver/pkg/admission/plugin/cel"
	"k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/matchconditions"
	"k8s.io/apiserver/pkg/cel/environment"
)

// programs are the expressions of a policy, in the order of its lists.
type programs struct {
	variables                            map[string]cel.Program
	conditions, validations, annotations []cel.Program
	// messages has nil for a validation without a messageExpression.
	messages []cel.Program
	// readsQuantity is set if any of them parses one.
	readsQuantity bool
}

var (
	// One of the server's compilers serves all policies, as making one costs more
	// than compiling a policy. It holds the types of the last policy's variables.
	compiler = sync.OnceValues(func() (*admissioncel.CompositedCompiler, error) {
		return admissioncel.NewCompositedCompiler(environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()))
	})
	compilerLock sync.Mutex
)

func compile(spec *admissionv1.ValidatingAdmissionPolicySpec) (*programs, error) {
	compilerLock.Lock()
	defer compilerLock.Unlock()
	c, err := compiler()
	if err != nil {
		return nil, err
	}
	p := &programs{variables: map[string]cel.Program{}}
	declared := admissioncel.OptionalVariableDeclarations{HasParams: spec.ParamKind != nil, HasAuthorizer: true}
	keep := func(result admissioncel.CompilationResult, list string, index int) cel.Program {
		if result.Error != nil && err == nil {
			detail, _, _ := strings.Cut(result.Error.Detail, "\n")
			err = fmt.Errorf("spec.%s[%d]: %s", list, index, detail)
		}
		p.readsQuantity = p.readsQuantity || strings.Contains(result.ExpressionAccessor.GetExpression(), "uantity(")
		return result.Program
	}
	expression := func(accessor admissioncel.ExpressionAccessor, list string, index int) cel.Program {
		return keep(c.CompileCELExpression(accessor, declared, environment.StoredExpressions), list, index)
	}
	for i, v := range spec.Variables {
		p.variables[v.Name] = keep(c.CompileAndStoreVariable(&validating.Variable{Name: v.Name, Expression: v.Expression}, declared, environment.StoredExpressions), "variables", i)
	}
	for i := range spec.MatchConditions {
		p.conditions = append(p.conditions, expression((*matchconditions.MatchCondition)(&spec.MatchConditions[i]), "matchConditions", i))
	}
	p.messages = make([]cel.Program, len(spec.Validations))
	for i, v := range spec.Validations {
		p.validations = append(p.validations, expression(&validating.ValidationCondition{Expression: v.Expression}, "validations", i))
		if v.MessageExpression != "" {
			p.messages[i] = expression(&validating.MessageExpressionCondition{MessageExpression: v.MessageExpression}, "validations", i)
		}
	}
	for i, a := range spec.AuditAnnotations {
		p.annotations = append(p.annotations, expression(&validating.AuditAnnotationCondition{ValueExpression: a.ValueExpression}, "auditAnnotations", i))
	}
	return p, err
}
