package main

import (
	"testing"
	"testing/fstest"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestOutputIsFresh(t *testing.T) {
	kit.Equal(t, outputFile+", which make generate writes", string(kit.Must(generate())), kit.ReadFile(outputFile))
}

func TestRead(t *testing.T) {
	found := newFacts()
	kit.Check(t, found.read("p", fstest.MapFS{"types.go": {Data: []byte(`package p
type Boat struct {
	Inner ` + "`json:\",inline\"`" + `
	Name string ` + "`json:\"name\"`" + `
	Sail string ` + "`json:\"sail,omitempty\"`" + `
	// +required
	Hull *Hull ` + "`json:\"hull,omitempty\"`" + `
	// +optional
	Crew int ` + "`json:\"crew\"`" + `
	// +default=2
	Oars int ` + "`json:\"oars\"`" + `
}
// +enum
type Hull string
// +enum
type Computed string
type Flag string
const (
	Wood Hull = "wood"
	Iron = Hull("iron")
	// +k8s:enumExclude
	Paper Hull = "paper"
	One Computed = "one"
	Two Computed = One + "+"
	Red Flag = "red"
)`)}}))
	kit.Equal(t, "required", map[string][]string{"p.Boat": {"name", "hull"}}, found.required)
	kit.Equal(t, "values", map[string][]string{"p.Hull": {"wood", "iron"}}, found.values)
}

// An editor would otherwise mark a valid object as faulty.
func TestValidObjectsHaveWhatIsShownAsRequired(t *testing.T) {
	compare := func(t *testing.T, manifests []kit.Manifest) {
		lacking, shown := map[string]string{}, 0
		for _, m := range manifests {
			k := registry.Compiled().Lookup(m.ID())
			if k == nil || !k.BuiltIn {
				continue
			}
			for _, path := range append(kit.Places(m.Object), nil) {
				shape := kit.Must(k.Input())
				for _, step := range path {
					shape = shape.Child(step.Key)
				}
				given, _ := path.In(m.Object)
				if _, isObject := given.(map[string]any); !isObject || shape == nil || shape.Type != schema.TypeObject {
					continue
				}
				for _, field := range shape.Struct.Fields() {
					if _, found := value.Key(field.Name).In(given); field.ShownAsRequired() {
						if shown++; !found {
							lacking[shape.Struct.Name+"."+field.Name] = m.Place
						}
					}
				}
			}
		}
		kit.Equal(t, "fields that a valid object lacks", map[string]string{}, lacking)
		if shown < 100 {
			t.Errorf("only %d fields are shown as required", shown)
		}
	}
	t.Run("examples", func(t *testing.T) { compare(t, kit.Examples()) })
	t.Run("corpus", func(t *testing.T) { compare(t, kit.Valid(kit.Corpus(t, "kubernetes/manifests/*"))) })
}
