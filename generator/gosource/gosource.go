// Package gosource reads Go source, for the generators that learn from Kubernetes' own.
package gosource

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"iter"
	"strings"
)

// EachFile visits the files that match a pattern, with their comments. It leaves out tests.
func EachFile(module fs.FS, pattern string, visit func(name string, file *ast.File)) error {
	names, err := fs.Glob(module, pattern)
	if err != nil {
		return err
	}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		visit(name, file)
	}
	return nil
}

// Specs yields each import, constant, type and variable of a file, after the declaration that holds it.
func Specs(file *ast.File) iter.Seq2[*ast.GenDecl, ast.Spec] {
	return func(yield func(*ast.GenDecl, ast.Spec) bool) {
		for node := range ast.Preorder(file) {
			if declaration, ok := node.(*ast.GenDecl); ok {
				for _, spec := range declaration.Specs {
					if !yield(declaration, spec) {
						return
					}
				}
			}
		}
	}
}
