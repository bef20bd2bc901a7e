package engine_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/crd"
	"github.com/kindform/terraform-provider-k8s/internal/engine"
	"github.com/kindform/terraform-provider-k8s/internal/registry"
	"github.com/kindform/terraform-provider-k8s/internal/render"
	"github.com/kindform/terraform-provider-k8s/internal/sample"
	"github.com/kindform/terraform-provider-k8s/internal/testkit"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// requireSound requires that no check panicked, and that an accepted object renders as itself.
func requireSound(t *testing.T, outcome engine.Outcome) {
	for _, f := range outcome.Errors.All() {
		if f.Summary == engine.PanicSummary {
			t.Fatal(f)
		}
	}
	if !outcome.Errors.Empty() {
		return
	}
	stored, err := render.Stored(outcome.Kind, outcome.Object)
	testkit.Check(t, err)
	render.Terraform(stored, nil)
	text, err := render.YAML(outcome.Object)
	testkit.Check(t, err)
	if back, err := testkit.Parse(text); err != nil || value.JSON(value.Known(back)) != value.JSON(value.Known(outcome.Object)) {
		t.Fatalf("%s\nreads back as %s (%v)", text, value.JSON(back), err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range testkit.Seeds() {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		documents, _ := engine.Texts(kinds, engine.Text{Name: "fuzz", Content: text})
		for _, document := range documents {
			requireSound(t, document.Outcome)
		}
	})
}

func FuzzCRD(f *testing.F) {
	f.Add([]byte(testkit.WidgetCRD()))
	f.Add([]byte(testkit.ReadFile("generator", "crds", "akash-inventory.yaml")))
	f.Add([]byte(testkit.ReadFile("examples", "private-crd", "k8s-schemas", "database.yaml")))
	f.Fuzz(func(t *testing.T, text []byte) {
		definitions, err := crd.Read("fuzz", text)
		if err != nil {
			return
		}
		layered, err := crd.Layer(registry.Compiled(), definitions)
		if err != nil {
			return
		}
		sampler := sample.Sampler{Random: testkit.Random("fuzz"), Optional: 0.9}
		for _, d := range definitions {
			for _, version := range d.Versions {
				k := testkit.Must(layered.Find(version.Info.ID()))
				requireSound(t, engine.Arguments(k, testkit.Must(sampler.Arguments(k))))
			}
		}
	})
}
