package check_test

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// requireSound requires that no check panicked, and that an accepted object renders as itself.
func requireSound(t *testing.T, result check.Result) {
	for _, f := range result.Errors.All() {
		if f.Summary == check.PanicSummary {
			t.Fatal(f)
		}
	}
	if !result.Errors.Empty() {
		return
	}
	stored, err := render.Stored(result.Kind, result.Object)
	kit.Check(t, err)
	tfvalue.Encode(stored, nil)
	text, err := render.YAML(result.Object)
	kit.Check(t, err)
	if back, err := kit.Parse(text); err != nil || value.JSON(value.Known(back)) != value.JSON(value.Known(result.Object)) {
		t.Fatalf("%s\nreads back as %s (%v)", text, value.JSON(back), err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range kit.Seeds() {
		f.Add([]byte(seed))
	}
	f.Fuzz(requireSoundStream)
}

func requireSoundStream(t *testing.T, text []byte) {
	documents, _ := options.Texts(check.Text{Name: "fuzz", Content: text})
	for _, document := range documents {
		requireSound(t, document)
	}
}

func FuzzCRD(f *testing.F) {
	f.Add([]byte(kit.WidgetCRD()))
	f.Add([]byte(kit.ReadFile("generator", "crds", "akash-inventory.yaml")))
	f.Add([]byte(kit.ReadFile("examples", "private-crd", "k8s-schemas", "database.yaml")))
	f.Fuzz(requireSoundKinds)
}

func FuzzXRD(f *testing.F) {
	for xrd := range strings.SplitSeq(kit.ReadFile("internal", "kinds", "crd", "testdata", "xrds.yaml"), "---\n") {
		f.Add([]byte(xrd))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		requireSoundKinds(t, text)
		requireSoundStream(t, text)
	})
}

// requireSoundKinds checks a random object of each kind that a text defines.
func requireSoundKinds(t *testing.T, text []byte) {
	definitions, err := crd.Read("fuzz", text)
	if err != nil {
		return
	}
	layered, err := crd.Layer(registry.Compiled(), definitions)
	if err != nil {
		return
	}
	sampler := sample.Sampler{Random: kit.Random("fuzz"), Optional: 0.9}
	for _, d := range definitions {
		for _, version := range d.Versions {
			if k := layered.Lookup(version.Info.ID()); k != nil { // a kind that is given in two forms is withdrawn
				requireSound(t, (check.Options{}).Arguments(k, kit.Must(sampler.Arguments(k))))
			}
		}
	}
}
