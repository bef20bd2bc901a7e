package schema_test

import (
	"fmt"
	"testing"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// prepared returns what the server makes of an object, and how many lists it refuses.
func prepared(object map[string]any, structural *structuralschema.Structural) string {
	object = kit.Clone(object)
	pruning.Prune(object, structural, true)
	defaulting.PruneNonNullableNullsWithoutDefaults(object, structural)
	defaulting.Default(object, structural)
	return fmt.Sprint(value.JSON(object), len(listtype.ValidateListSetsAndMaps(nil, structural, object)))
}

func TestPartOfASchemaServesAnObjectAsTheWholeDoes(t *testing.T) {
	for _, k := range kit.SampleKinds(kit.WithCRD(kit.WidgetCRD()), "structural", 200) {
		if k.BuiltIn {
			continue
		}
		schema := kit.Must(k.Schema())
		sampler := sample.Sampler{Random: kit.Random(k.Name), Optional: 0.4}
		sampled := kit.Manifest{Place: k.Name, Object: kit.Must(sampler.Arguments(k))}
		for _, m := range append(kit.Mutants(sampled, 1), sampled) {
			if got, want := prepared(m.Object, schema.StructuralFor(m.Object)), prepared(m.Object, schema.Structural()); got != want {
				t.Fatalf("%s:\ngot  %s\nwant %s", m.Place, got, want)
			}
		}
		if _, built := schema.StructuralFor(sampled.Object).Properties["apiVersion"]; built {
			t.Errorf("%s: a field that the object lacks is built", k)
		}
	}
}
