package main

import (
	"go/ast"
	"go/token"
	"maps"
	"path"
	"reflect"
	"strings"

	"github.com/kindform/terraform-provider-k8s/generator/gosource"
)

// apiType is a struct or an enum of the API.
type apiType struct {
	members map[string]member
	// inlined names the types whose members are its own too.
	inlined []string
	// values holds the constants of the type. Only with enum set is no other value valid.
	values map[string]bool
	enum   bool
	// isKind is set for a type that clients can create.
	isKind bool
}

type member struct {
	// element names the type inside any pointers, lists and maps.
	element string
	doc     string
}

// typeNamed returns a type, which is empty if the release has not declared it.
func (s *snapshot) typeNamed(name string) *apiType {
	if s.types[name] == nil {
		s.types[name] = &apiType{members: map[string]member{}, values: map[string]bool{}}
	}
	return s.types[name]
}

// membersOf returns the members of a type by their JSON names.
func (s *snapshot) membersOf(name string) map[string]member {
	members := maps.Clone(s.typeNamed(name).members)
	for _, inlined := range s.typeNamed(name).inlined {
		maps.Copy(members, s.membersOf(inlined))
	}
	return members
}

func (s *snapshot) readTypes(importPath string, file *ast.File) {
	names := scope{"": importPath}
	for _, imported := range file.Imports {
		name := path.Base(firstString(imported.Path))
		if imported.Name != nil {
			name = imported.Name.Name
		}
		names[name] = firstString(imported.Path)
	}
	for declaration, spec := range gosource.Specs(file) {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			t := s.typeNamed(names.element(spec.Name))
			t.enum = strings.Contains(declaration.Doc.Text(), "+enum\n")
			if fields, ok := spec.Type.(*ast.StructType); ok {
				t.readMembers(fields, names)
			}
		case *ast.ValueSpec:
			if declaration.Tok == token.CONST && spec.Type != nil && len(spec.Values) == 1 {
				s.typeNamed(names.element(spec.Type)).values[firstString(spec.Values[0])] = true
			}
		}
	}
}

func (t *apiType) readMembers(fields *ast.StructType, names scope) {
	for _, field := range fields.Fields.List {
		var name string
		if field.Tag != nil {
			name, _, _ = strings.Cut(reflect.StructTag(firstString(field.Tag)).Get("json"), ",")
		}
		switch element := names.element(field.Type); {
		case name != "":
			t.members[name] = member{element, field.Doc.Text()}
		case strings.HasSuffix(element, ".TypeMeta"):
			t.isKind = true
		case field.Names == nil:
			t.inlined = append(t.inlined, element)
		}
	}
	t.isKind = t.isKind && strings.HasSuffix(t.members["metadata"].element, ".ObjectMeta")
}

// scope maps the names of a file's imports to their paths, and "" to the path of its own package.
type scope map[string]string

func (s scope) element(code ast.Expr) string {
	switch code := code.(type) {
	case *ast.StarExpr:
		return s.element(code.X)
	case *ast.ArrayType:
		return s.element(code.Elt)
	case *ast.MapType:
		return s.element(code.Value)
	case *ast.SelectorExpr:
		return s[code.X.(*ast.Ident).Name] + "." + code.Sel.Name
	case *ast.Ident:
		return s[""] + "." + code.Name
	default:
		return ""
	}
}
