package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var ownFile = flag.String("own", "", "a file of CRDs that the catalog under test was generated from, with their prose and rules")

var whole = flag.Bool("whole", false, "also generate everything from the CRDs")

func TestCommittedOutput(t *testing.T) {
	t.Parallel()
	// The compiled structs are the kinds' whole definition, so this needs no CRD.
	files := kit.Must(generate(kit.Must(readSettings(kit.Root)), loaded{kinds.FromCompiled(catalog.Kinds), catalog.LeftOut}))
	t.Run("is fresh", func(t *testing.T) { kit.Check(t, files.verify(kit.Root)) })
	t.Run("is what the corpus gives", func(t *testing.T) {
		if !*whole {
			t.Skip("needs -whole, as it is a second run of the generator")
		}
		kit.Check(t, run(kit.Root, mirror{filepath.Dir(kit.Shared(t, "corpus"))}, nil, true))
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

func TestEveryDataSourceOfMetioIsThereOrLeftOut(t *testing.T) {
	known := map[string]bool{}
	for _, k := range registry.Compiled().Offered() {
		known[k.Name] = true
	}
	if len(known) < 2400 {
		t.Errorf("there are %d data sources", len(known))
	}
	for _, k := range builtin.WithRemovedVersions() {
		known[k.Name] = true // under a Target of a release that serves it
	}
	for _, l := range catalog.LeftOut {
		known[l.Name] = strings.HasPrefix(l.Reason, "no API server accepts")
	}
	names := strings.Fields(string(kit.Must(os.ReadFile(kit.Shared(t, "metio-data-sources.txt")))))
	kit.Equal(t, "missing", []string{}, slices.DeleteFunc(names, func(name string) bool { return known[name] }))
}

func TestNoticeGivesTheCollectionsLicences(t *testing.T) {
	recorded := string(kit.Must(os.ReadFile(kit.Shared(t, "collection", "projects.tsv"))))
	for _, p := range kit.Must(readSettings(kit.Root)).Collection.projects(kinds.FromCompiled(catalog.Kinds)) {
		requireParts(t, recorded, "\n"+p.Name+"\t"+p.License+"\n")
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

var childOf = map[string]string{"items": "array", "properties": "object", "additionalProperties": "object"}

// normalise drops some keywords from a schema, and spells alike what means the same.
func normalise(schema map[string]any, dropped ...string) map[string]any {
	schema = maps.Clone(schema)
	for keyword, v := range schema {
		switch {
		case slices.Contains(dropped, keyword) || value.IsZero(v) && !slices.Contains([]string{"default", "minimum", "maximum", "additionalProperties"}, keyword):
			delete(schema, keyword)
		case childOf[keyword] != "" && schema["type"] != nil && schema["type"] != childOf[keyword]:
			delete(schema, keyword) // the server ignores the children of another type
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

// readCRDs uses no reader of the product. The collection was written as YAML 1.2, in which the key n is no boolean.
func readCRDs(text []byte, origin kinds.Origin) []map[string]any {
	if !origin.Collected() {
		return kit.Objects(string(text))
	}
	var document yaml.Node
	var object map[string]any
	if err := errors.Join(yaml.Unmarshal(text, &document), datesAsText(&document).Decode(&object)); err != nil {
		panic(err)
	}
	return []map[string]any{kit.Object(value.JSON(object))}
}

func datesAsText(node *yaml.Node) *yaml.Node {
	if node.Tag == "!!timestamp" {
		node.Tag = "!!str"
	}
	for _, child := range node.Content {
		datesAsText(child)
	}
	return node
}

// differences compares a compiled kind with its version among some CRDs.
func differences(k *kinds.Kind, crds []map[string]any, dropped ...string) error {
	for _, object := range crds {
		spec, _ := object["spec"].(map[string]any)
		for item := range value.Members(spec["versions"]) {
			version := item.(map[string]any)
			if value.String(spec, "group") != k.Group || value.String(spec, "names", "kind") != k.Kind || version["name"] != k.Version {
				continue
			}
			want := normalise(version["schema"].(map[string]any)["openAPIV3Schema"].(map[string]any), dropped...)
			got := normalise(openAPI(kit.Must(k.Schema()), k.Description), dropped...)
			want["scope"], want["plural"] = spec["scope"] == "Namespaced", value.String(spec, "names", "plural")
			if got["scope"], got["plural"] = k.Namespaced, k.Plural; value.JSON(got) != value.JSON(want) {
				return fmt.Errorf("%s (-CRD +struct):\n%.3000s", k, cmp.Diff(want, got))
			}
			return nil
		}
	}
	return fmt.Errorf("%s is not in its file", k)
}

func TestStructsHoldTheWholeSchema(t *testing.T) {
	t.Parallel()
	byFile := map[kinds.Origin][]*kinds.Kind{}
	for _, k := range kinds.FromCompiled(catalog.Kinds) {
		byFile[k.Origin] = append(byFile[k.Origin], k)
	}
	compare := func(t *testing.T, texts map[kinds.Origin][]byte, dropped ...string) {
		counts, err := parallel.Map(slices.Collect(maps.Keys(texts)), func(origin kinds.Origin) (int, error) {
			if len(byFile[origin]) == 0 {
				return 0, nil
			}
			var errs []error
			crds := readCRDs(texts[origin], origin)
			for _, k := range byFile[origin] {
				errs = append(errs, differences(k, crds, dropped...))
			}
			return len(errs), errors.Join(errs...)
		})
		kit.Check(t, err)
		if slices.Max(counts) == 0 {
			t.Error("nothing was compared")
		}
	}
	t.Run("own", func(t *testing.T) {
		file, project := filepath.Join("crds", "akash-inventory.yaml"), "akash"
		if *ownFile != "" {
			file, project = *ownFile, ownProject.Name
		}
		compare(t, map[kinds.Origin][]byte{{Project: project, Source: filepath.Base(file)}: kit.Must(os.ReadFile(file))})
	})
	t.Run("upstream", func(t *testing.T) {
		s, from := kit.Must(readSettings(kit.Root)), mirror{filepath.Dir(kit.Shared(t, "corpus"))}
		texts := map[kinds.Origin][]byte{}
		for _, p := range s.crdPins() {
			texts[p.Origin] = kit.Must(os.ReadFile(kit.Must(from.find(p.name))))
		}
		for name, text := range kit.Must(s.Collection.read(from)) {
			texts[s.Collection.origin(name, text)] = text
		}
		for origin, all := range byFile {
			if origin.File != "" && texts[origin] == nil {
				t.Errorf("%s is from no pinned file", all[0])
			}
		}
		compare(t, texts, "description", "title", "example", "externalDocs", "x-kubernetes-validations")
	})
}
