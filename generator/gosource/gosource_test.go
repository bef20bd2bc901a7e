package gosource_test

import (
	"go/ast"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/generator/gosource"
)

func TestEachFileGivesTheSpecsOfAllButTests(t *testing.T) {
	module := fstest.MapFS{
		"a/a.go":      {Data: []byte("package a\n// Doc.\ntype (A int; B int)")},
		"a/a_test.go": {Data: []byte("package a\ntype C int")},
		"b/broken.go": {Data: []byte("package")},
	}
	var got []string
	err := gosource.EachFile(module, "a/*.go", func(name string, file *ast.File) {
		for declaration, spec := range gosource.Specs(file) {
			got = append(got, name+" "+spec.(*ast.TypeSpec).Name.Name+" "+declaration.Doc.Text())
		}
	})
	if diff := cmp.Diff([]string{"a/a.go A Doc.\n", "a/a.go B Doc.\n"}, got); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if gosource.EachFile(module, "b/*.go", func(string, *ast.File) {}) == nil {
		t.Error("a file that does not parse gives no error")
	}
}
