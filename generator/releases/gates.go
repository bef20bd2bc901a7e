package main

import (
	"cmp"
	"go/ast"
	"go/types"

	"k8s.io/apimachinery/pkg/util/version"
)

// gate is the default of a feature gate in one release.
type gate struct{ on, locked bool }

// readGates reads a table of gates. An entry is one spec or, since 1.32, a list of them by version.
func (s *snapshot) readGates(file *ast.File) {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ValueSpec:
			if len(node.Values) == 1 {
				s.constants[node.Names[0].Name] = cmp.Or(firstString(node.Values[0]), types.ExprString(node.Values[0]))
			}
		case *ast.KeyValueExpr:
			entry, ok := node.Value.(*ast.CompositeLit)
			if !ok {
				continue
			}
			constant := types.ExprString(node.Key)
			if qualified, ok := node.Key.(*ast.SelectorExpr); ok {
				constant = qualified.Sel.Name
			}
			for _, spec := range append([]ast.Expr{entry}, entry.Elts...) {
				if g, applies := s.readSpec(spec); applies {
					s.gates[cmp.Or(s.constants[constant], constant)] = g
				}
			}
		}
	}
}

// readSpec reads a FeatureSpec. It does not apply if it is for a later release, or for a later oldest compatible one.
func (s *snapshot) readSpec(code ast.Expr) (g gate, applies bool) {
	spec, ok := code.(*ast.CompositeLit)
	if !ok {
		return g, false
	}
	for _, element := range spec.Elts {
		member, ok := element.(*ast.KeyValueExpr)
		if !ok {
			return g, false
		}
		text := types.ExprString(member.Value)
		isTrue := cmp.Or(s.constants[text], text) == "true"
		after := func(limit *version.Version) bool {
			return version.MustParse(firstString(member.Value)).GreaterThan(limit)
		}
		switch key := types.ExprString(member.Key); {
		case key == "Default":
			g.on, applies = isTrue, true
		case key == "LockToDefault":
			g.locked = isTrue
		case key == "Version" && after(s.release.Version()), key == "MinCompatibilityVersion" && after((s.release - 1).Version()):
			return g, false
		}
	}
	return g, applies
}
