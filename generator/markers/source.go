package main

import (
	"go/ast"
	"go/token"
	"io/fs"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/generator/gosource"
)

// facts holds lists by the name of a Go type, with its package.
type facts struct{ required, values map[string][]string }

func newFacts() facts { return facts{map[string][]string{}, map[string][]string{}} }

func (f facts) read(path string, folder fs.FS) error {
	var enums []string
	constants := map[string][]ast.Expr{}
	err := gosource.EachFile(folder, "*types*.go", func(name string, file *ast.File) {
		if strings.Contains(name, "swagger") {
			return
		}
		for declaration, spec := range gosource.Specs(file) {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				if fields, ok := spec.Type.(*ast.StructType); ok {
					f.readStruct(path+"."+spec.Name.Name, fields)
				} else if hasMarker(declaration.Doc, "enum") {
					enums = append(enums, spec.Name.Name)
				}
			case *ast.ValueSpec:
				if goType, given := constantOf(spec); declaration.Tok == token.CONST && !hasMarker(spec.Doc, "enumExclude") {
					constants[goType] = append(constants[goType], given)
				}
			}
		}
	})
	if err != nil {
		return err
	}
	for _, name := range enums {
		if values := texts(constants[name]); len(values) > 0 {
			f.values[path+"."+name] = values
		}
	}
	return nil
}

// readStruct follows Kubernetes' OpenAPI generator, but a field that has a default need not be set.
func (f facts) readStruct(goType string, fields *ast.StructType) {
	for _, field := range fields.Fields.List {
		if field.Tag == nil {
			continue
		}
		name, options, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
		required := hasMarker(field.Doc, "required") || !strings.Contains(options, "omit")
		if required && name != "" && name != "-" && !hasMarker(field.Doc, "optional") && !hasMarker(field.Doc, "default") {
			f.required[goType] = append(f.required[goType], name)
		}
	}
}

// constantOf reads both "A Mode = x" and "A = Mode(x)".
func constantOf(spec *ast.ValueSpec) (goType string, given ast.Expr) {
	if len(spec.Values) != 1 {
		return "", nil
	}
	named, given := spec.Type, spec.Values[0]
	if call, ok := given.(*ast.CallExpr); ok && len(call.Args) == 1 {
		named, given = call.Fun, call.Args[0]
	}
	if identifier, ok := named.(*ast.Ident); ok {
		return identifier.Name, given
	}
	return "", nil
}

// texts returns nil if a constant is no plain string, since a part of the values would mislead.
func texts(constants []ast.Expr) (all []string) {
	for _, constant := range constants {
		literal, ok := constant.(*ast.BasicLit)
		if !ok {
			return nil
		}
		text, err := strconv.Unquote(literal.Value)
		if err != nil {
			return nil
		}
		all = append(all, text)
	}
	return all
}

// hasMarker finds a line such as +optional, +k8s:optional or +default=1.
func hasMarker(comment *ast.CommentGroup, name string) bool {
	return slices.ContainsFunc(strings.Split(comment.Text(), "\n"), func(line string) bool {
		marker, _, _ := strings.Cut(strings.TrimSpace(line), "=")
		return marker == "+"+name || marker == "+k8s:"+name
	})
}
