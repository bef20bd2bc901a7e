package admission

import (
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	admissioncel "k8s.io/apiserver/pkg/admission/plugin/cel"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// inputs are the values that the expressions of a policy can name.
type inputs struct{ object, request, namespace, params any }

// scope evaluates expressions on some inputs, and sees which values they read.
// It is CEL's activation, and its adapter from JSON values.
type scope struct {
	inputs
	programs  *programs
	budget    int64
	variables map[string]any
	// doubt is that of the expression being evaluated.
	doubt doubt
}

// variable is evaluated when an expression first reads it.
type variable struct {
	program cel.Program
	result  ref.Val
	doubt   doubt
}

func newScope(p *programs, in inputs, budget int64) *scope {
	s := &scope{inputs: in, programs: p, budget: budget, variables: make(map[string]any, len(p.variables))}
	for name, program := range p.variables {
		s.variables[name] = &variable{program: program}
	}
	return s
}

// evaluate returns the value of an expression, which may be a CEL error.
func (s *scope) evaluate(program cel.Program) (ref.Val, doubt) {
	if s.budget < 0 {
		return types.NewErr("over the cost budget"), doubt{}
	}
	outer := s.doubt
	s.doubt = doubt{}
	result, details, err := program.Eval(s)
	own := s.doubt
	s.doubt = outer
	if cost := details.ActualCost(); cost != nil {
		s.budget -= int64(*cost)
	}
	switch {
	case s.budget < 0:
		return types.NewErr("over the cost budget"), own
	case err != nil:
		return types.WrapErr(err), own
	}
	return result, own
}

func (s *scope) Parent() cel.Activation { return nil }

func (s *scope) ResolveName(name string) (any, bool) {
	var v any
	switch name {
	case admissioncel.ObjectVarName:
		v = s.object
	case admissioncel.OldObjectVarName:
	case admissioncel.RequestVarName:
		v = s.request
	case admissioncel.NamespaceVarName:
		v = s.namespace
	case admissioncel.ParamsVarName:
		v = s.params
	case admissioncel.VariableVarName:
		v = s.variables
	case admissioncel.AuthorizerVarName, admissioncel.RequestResourceAuthorizerVarName:
		v = offline("the cluster's authorizer")
	default:
		return nil, false
	}
	return s.NativeToValue(v), true
}

func (s *scope) NativeToValue(v any) ref.Val {
	switch v := v.(type) {
	case map[string]any:
		return members{types.NewStringInterfaceMap(s, v), v, s}
	case []any:
		return types.NewDynamicList(s, v)
	case string:
		// CEL's cost limits do not cover reading a quantity.
		if s.programs.readsQuantity && schema.IsCostlyQuantity(v) {
			return s.NativeToValue(offline("a quantity past the limit of 1,000 characters and an exponent of three digits"))
		}
		return types.String(v)
	case *variable:
		if v.result == nil {
			v.result = types.NewErr("cycle") // for a variable that reads itself
			v.result, v.doubt = s.evaluate(v.program)
		}
		s.doubt.add(v.doubt)
		return v.result
	}
	if s.doubt.note(v) {
		return types.NewErr("not known")
	}
	return types.DefaultTypeAdapter.NativeToValue(v)
}

// members is an object. One of its values that is not known may turn out null, and so take its key away.
type members struct {
	traits.Mapper
	object map[string]any
	scope  *scope
}

func (m members) readKeys() {
	for _, member := range m.object {
		m.scope.doubt.note(member)
	}
}

func (m members) Size() ref.Val {
	m.readKeys()
	return m.Mapper.Size()
}

func (m members) Iterator() traits.Iterator {
	m.readKeys()
	return m.Mapper.Iterator()
}

func (m members) Equal(other ref.Val) ref.Val {
	m.readKeys()
	return m.Mapper.Equal(other)
}

func (m members) IsZeroValue() bool { return m.Size() == types.IntZero }
