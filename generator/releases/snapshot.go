package main

import (
	"go/ast"
	"go/token"
	"io/fs"
	"path"
	"strconv"

	"github.com/kindform/terraform-provider-k8s/generator/gosource"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// snapshot holds what one release declares.
type snapshot struct {
	release target.Release
	gates   map[string]gate
	// constants has the value of each constant in the files that declare gates.
	constants map[string]string
	// types has keys of the form k8s.io/api/core/v1.PodSpec.
	types map[string]*apiType
}

func newSnapshot(release target.Release) *snapshot {
	return &snapshot{release, map[string]gate{}, map[string]string{}, map[string]*apiType{}}
}

func (s *snapshot) read(from source, module fs.FS) error {
	for _, pattern := range from.gates {
		if err := gosource.EachFile(module, pattern+"/*.go", func(_ string, file *ast.File) { s.readGates(file) }); err != nil {
			return err
		}
	}
	for _, pattern := range from.types {
		err := gosource.EachFile(module, pattern+"/types*.go", func(name string, file *ast.File) {
			s.readTypes(path.Join(from.module, path.Dir(name)), file)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// firstString returns the first string literal in a piece of code, or "".
func firstString(code ast.Node) string {
	for node := range ast.Preorder(code) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value) // the parser has checked it
			return text
		}
	}
	return ""
}
