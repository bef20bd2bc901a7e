package main

import (
	"flag"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var ownFile = flag.String("own", "", "a file of CRDs that the catalog under test was generated from, with their prose and rules")

func TestCommittedOutput(t *testing.T) {
	// The compiled structs are the kinds' whole definition, so this needs no CRD.
	files := kit.Must(generate(kit.Must(readSettings(kit.Root)), kinds.FromCompiled(catalog.Kinds)))
	t.Run("is fresh", func(t *testing.T) { kit.Check(t, files.verify(kit.Root)) })
	t.Run("is what the corpus gives", func(t *testing.T) {
		kit.Check(t, run(t.Context(), kit.Root, sources{mirror: kit.Shared(t, "corpus")}, nil, true))
	})
	t.Run("keeps to its budgets", func(t *testing.T) {
		lines := 0
		for name, text := range files {
			if strings.HasSuffix(name, ".go") {
				lines += strings.Count(string(text), "\n")
			} else if len(text) >= 500_000 {
				t.Errorf("%s has %d bytes; the Registry cuts a page at 500 KB", name, len(text))
			}
		}
		if lines >= 270_000 {
			t.Errorf("%d lines of Go are generated", lines)
		}
	})
	t.Run("has no dead link", func(t *testing.T) {
		link := regexp.MustCompile(`\]\(([\w./-]*\.md)?(?:#([\w-]+))?\)`)
		for name, text := range files {
			for _, match := range link.FindAllStringSubmatch(string(text), -1) {
				target := text
				if match[1] != "" {
					at := path.Join(path.Dir(name), match[1])
					if target = files[at]; target == nil {
						target, _ = os.ReadFile(path.Join(kit.Root, at))
					}
				}
				if len(target) == 0 || match[2] != "" && !strings.Contains(string(target), `<a id="`+match[2]+`">`) {
					t.Fatalf("%s: %s leads nowhere", name, match[0])
				}
			}
		}
	})
}

func TestEveryProjectIsCredited(t *testing.T) {
	for _, p := range kit.Must(readSettings(kit.Root)).Projects {
		if credit := p.Title + " (" + p.License + ")"; len(p.Sources) > 0 && !strings.Contains(kit.ReadFile("NOTICE"), credit) {
			t.Errorf("NOTICE lacks %s", credit)
		}
	}
}

// A slip in the overlay's list would leave a kind unmarked.
func TestSensitiveKindsExist(t *testing.T) {
	for _, id := range catalog.Sensitive {
		if !slices.ContainsFunc(registry.Compiled().Served(), func(k *kinds.Kind) bool { return k.ID().GroupKind() == id }) {
			t.Errorf("overlay.yaml lists %s, which is no compiled kind", id)
		}
	}
}

// openAPI writes a shape back as a schema.
func openAPI(shape *schema.Shape, description string) map[string]any {
	rules := shape.OwnProps()
	rules.Description = description
	written := kit.Object(value.JSON(rules))
	switch shape.Type {
	case schema.TypeList:
		written["items"] = openAPI(shape.Elem, "")
	case schema.TypeMap:
		written["additionalProperties"] = openAPI(shape.Elem, "")
	case schema.TypeObject:
		properties := map[string]any{}
		for _, field := range shape.Struct.Fields() {
			properties[field.Name] = openAPI(field.Shape, field.Description)
		}
		written["properties"] = properties
	}
	return written
}

// normalise drops some keywords from a schema, and spells alike what means the same.
func normalise(schema map[string]any, dropped ...string) map[string]any {
	schema = maps.Clone(schema)
	for keyword, v := range schema {
		switch {
		case slices.Contains(dropped, keyword) || value.IsZero(v) && !slices.Contains([]string{"default", "minimum", "maximum", "additionalProperties"}, keyword):
			delete(schema, keyword)
		case keyword == "required":
			names := map[string]any{}
			for _, name := range v.([]any) {
				names[name.(string)] = true
			}
			schema[keyword] = names
		case keyword == "properties":
			properties := map[string]any{}
			for name, property := range v.(map[string]any) {
				properties[name] = normalise(property.(map[string]any), dropped...)
			}
			schema[keyword] = properties
		case keyword == "items" || keyword == "additionalProperties":
			if child, ok := v.(map[string]any); ok {
				schema[keyword] = normalise(child, dropped...)
			}
		case keyword == "minimum" || keyword == "maximum":
			if integer, ok := v.(int64); ok {
				schema[keyword] = float64(integer) // as the API server holds a bound
			}
		}
	}
	return schema
}

func TestStructsHoldTheWholeSchema(t *testing.T) {
	all := kit.Must(kinds.NewSet(kinds.FromCompiled(catalog.Kinds), nil))
	compare := func(t *testing.T, objects []map[string]any, dropped ...string) {
		compared := 0
		for _, object := range objects {
			spec, _ := object["spec"].(map[string]any)
			versions, _ := spec["versions"].([]any)
			for _, item := range versions {
				version := item.(map[string]any)
				if version["served"] != true {
					continue
				}
				k, err := all.Find(runtimeschema.GroupVersionKind{Group: value.String(spec, "group"), Version: value.String(version, "name"), Kind: value.String(spec, "names", "kind")})
				kit.Check(t, err)
				want := normalise(version["schema"].(map[string]any)["openAPIV3Schema"].(map[string]any), dropped...)
				if got := normalise(openAPI(kit.Must(k.Schema()), k.Description), dropped...); value.JSON(got) != value.JSON(want) {
					t.Errorf("%s (-CRD +struct):\n%.3000s", k, cmp.Diff(want, got))
				}
				if k.Namespaced != (spec["scope"] == "Namespaced") {
					t.Errorf("%s: the scope differs", k)
				}
				compared++
			}
		}
		if t.Logf("%d kind-versions", compared); compared == 0 {
			t.Error("nothing was compared")
		}
	}
	t.Run("own", func(t *testing.T) {
		file := filepath.Join("crds", "akash-inventory.yaml")
		if *ownFile != "" {
			file = *ownFile
		}
		compare(t, kit.Objects(string(kit.Must(os.ReadFile(file)))))
	})
	t.Run("corpus", func(t *testing.T) {
		var objects []map[string]any
		for _, m := range kit.Corpus(t, "*/crds/*") {
			objects = append(objects, m.Object)
		}
		compare(t, objects, "description", "title", "example", "externalDocs", "x-kubernetes-validations")
	})
}
