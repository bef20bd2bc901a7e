package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/facts"
)

// declareList writes the list of all kinds. Its two digests make a file differ
// when the generator's input, or any struct, changes without a new run.
func (g goFiles) declareList(s *settings, roots []*declaration, leftOut []facts.LeftOut) {
	digest := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(g)) {
		digest.Write(g[path].body.Bytes())
	}
	f := g.file("catalog", "", "catalog.go")
	f.doc = fmt.Sprintf(`// Package catalog lists the kinds that are generated from CRDs. Each project's structs are in a package below it.
// Package shared holds their copies of Kubernetes' large shapes, whose names end in a digest of their fields.
//
// Digest of the input: %s. Digest of the structs: %.12x.
`, s.digest, digest.Sum(nil))
	f.imports["k8s.io/apimachinery/pkg/runtime/schema"], f.imports[modulePath+"/internal/kinds/facts"] = true, true
	f.printf("// Sensitive lists the kinds that are made to hold credentials inline.\nvar Sensitive = []schema.GroupKind{\n")
	for _, id := range s.overlay.sensitiveKinds() {
		f.printf("{Group: %q, Kind: %q},\n", id.Group, id.Kind)
	}
	f.printf("}\n\n// LeftOut lists the versions in the pinned files that have no data source.\nvar LeftOut = []facts.LeftOut{\n")
	for _, l := range leftOut {
		f.printf("%s,\n", strings.TrimPrefix(literal(reflect.ValueOf(l)), "facts.LeftOut"))
	}
	f.printf("}\n\n// Kinds lists every generated kind. It is static data, so no code runs for it at start.\nvar Kinds = []facts.Compiled{\n")
	for _, d := range roots {
		folder := packageFolder(d.kind.Origin.Project)
		f.imports[path.Join(modulePath, catalogFolder, folder)] = true
		f.printf("{\nName: %q, Struct: (*%s.%s)(nil),\n", d.kind.Name, path.Base(folder), d.name)
		f.printf("Info: %s,\nArguments: %s,\n},\n", literal(reflect.ValueOf(d.kind.Info)), literal(reflect.ValueOf(d.kind.Arguments())))
	}
	f.printf("}\n")
}

// literal writes a value as Go, without the fields that are empty.
func literal(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Struct:
		for field, member := range v.Fields() {
			if !member.IsZero() && (member.Kind() != reflect.Slice || member.Len() > 0) {
				parts = append(parts, field.Name+": "+literal(member))
			}
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, strings.TrimPrefix(literal(item), v.Type().Elem().String()))
		}
	default:
		return fmt.Sprintf("%#v", v.Interface())
	}
	return v.Type().String() + "{" + strings.Join(parts, ", ") + "}"
}
