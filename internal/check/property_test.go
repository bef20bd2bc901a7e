package engine_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/decode"
	"github.com/kindform/terraform-provider-k8s/internal/engine"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/render"
	"github.com/kindform/terraform-provider-k8s/internal/sample"
	"github.com/kindform/terraform-provider-k8s/internal/testkit"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// validSamples makes up valid objects of a kind. Those of a built-in kind are
// its example with random fields added, as a schema alone would not get past its rules.
func validSamples(k *kind.Kind, examples []testkit.Manifest) (valid []map[string]any) {
	const wanted, attempts = 3, 60
	sampler := sample.Sampler{Random: testkit.Random(k.Name)}
	accepted := func(object map[string]any) bool {
		outcome := engine.Object(kinds, object)
		return outcome.Errors.Empty()
	}
	if i := slices.IndexFunc(examples, func(m testkit.Manifest) bool { return m.ID() == k.ID() }); i >= 0 {
		valid = append(valid, examples[i].Object)
	}
	for attempt := 0; attempt < attempts && len(valid) < wanted; attempt++ {
		sampler.Optional = 0.7 * float64(attempts-attempt) / attempts
		object := testkit.Must(sampler.Arguments(k))
		object["apiVersion"], object["kind"] = k.APIVersion(), k.Kind
		if k.BuiltIn {
			object = graft(valid[len(valid)-1], object, accepted)
		}
		if accepted(object) {
			valid = append(valid, object)
		}
	}
	return valid
}

func graft(base, donor map[string]any, accepted func(map[string]any) bool) map[string]any {
	for _, path := range testkit.Places(donor) {
		_, hasParent := path[:len(path)-1].In(base)
		if _, taken := path.In(base); hasParent && !taken && !path[len(path)-1].IsIndex {
			part, _ := path.In(donor)
			if grown := testkit.Replace(base, path, part); accepted(grown) {
				base = grown
			}
		}
	}
	return base
}

func TestAnyValidObjectComesBackExact(t *testing.T) {
	examples := testkit.Examples()
	_, err := parallel.Map(kinds.Served(), func(k *kind.Kind) (none struct{}, err error) {
		objects := validSamples(k, examples)
		if len(objects) == 0 {
			return none, fmt.Errorf("%s: no valid sample", k)
		}
		for _, object := range objects {
			outcome := engine.Object(kinds, testkit.Must(decode.FromTerraform(render.Terraform(object, nil))).(map[string]any))
			if got := value.JSON(testkit.Object(testkit.Must(render.YAML(outcome.Object)))); got != value.JSON(object) {
				return none, fmt.Errorf("%s\ncame back as\n%s", value.JSON(object), got)
			}
			stored := testkit.Must(render.Stored(k, outcome.Object))
			if !k.BuiltIn && value.JSON(stored) != value.JSON(object) {
				return none, fmt.Errorf("%s\nis stored as\n%s", value.JSON(object), value.JSON(stored))
			}
			if err := hideParts(testkit.Manifest{Place: k.Name, Object: object}, 10); err != nil {
				return none, err
			}
		}
		return none, nil
	})
	testkit.Check(t, err)
}

// hideParts makes up to count parts of a valid object unknown, one at a time.
func hideParts(m testkit.Manifest, count int) error {
	for _, path := range testkit.Sample(m.Place, testkit.Places(m.Object), count) {
		outcome := engine.Object(kinds, testkit.Replace(m.Object, path, value.Unknown{}))
		if err := outcome.Errors.Err(); err != nil {
			return fmt.Errorf("%s: with %s unknown: %w", m.Place, path, err)
		}
		stored, err := render.Stored(outcome.Kind, outcome.Object)
		if err != nil {
			return fmt.Errorf("%s: with %s unknown: %w", m.Place, path, err)
		}
		_, overridden := value.Path{value.Key("stringData")}.With(path[1:]...).In(m.Object)
		dropped := path[0].Key == "data" && overridden || !outcome.Kind.Namespaced && path.String() == "metadata.namespace"
		if !dropped && render.Terraform(stored, testkit.Must(outcome.Kind.Input())).IsFullyKnown() {
			return fmt.Errorf("%s: with %s unknown, all of the stored form is known", m.Place, path)
		}
	}
	return nil
}

var encodedCanary = base64.StdEncoding.EncodeToString([]byte("-----BEGIN " + testkit.Canary + "-----\nYQ==\n-----END " + testkit.Canary + "-----\n"))

// plantCanaries puts a canary in up to count strings of an object, one at a time.
func plantCanaries(m testkit.Manifest, count int) error {
	for _, path := range testkit.Sample(m.Place, testkit.Places(m.Object), count) {
		original, _ := path.In(m.Object)
		text, isText := original.(string)
		if !isText {
			continue
		}
		for _, planted := range []string{testkit.Canary, text + "/" + testkit.Canary + " !", "\"\n" + testkit.Canary, encodedCanary} {
			outcome := engine.Object(kinds, testkit.Replace(m.Object, path, planted))
			if messages := fmt.Sprint(outcome.Errors.All(), outcome.Warnings.All()); strings.Contains(messages, testkit.Canary) {
				return fmt.Errorf("%s: the value of %s is in %s", m.Place, path, messages)
			}
		}
	}
	return nil
}

func TestPropertiesOfManifests(t *testing.T) {
	own := slices.Concat(testkit.Examples(), testkit.Widgets())
	for _, c := range testkit.Cases() {
		if len(c.Errors) == 0 && !c.ProviderOnly {
			own = append(own, c.Manifest)
		}
	}
	for name, property := range map[string]func(testkit.Manifest, int) error{"an unknown causes no error": hideParts, "no value is repeated": plantCanaries} {
		check := func(t *testing.T, manifests []testkit.Manifest, count int) {
			_, err := parallel.Map(manifests, func(m testkit.Manifest) (struct{}, error) { return struct{}{}, property(m, count) })
			testkit.Check(t, err)
		}
		t.Run(name+"/own fixtures", func(t *testing.T) { check(t, own, 200) })
		t.Run(name+"/corpus", func(t *testing.T) { check(t, testkit.Valid(testkit.Corpus(t, "*/manifests/*")), 40) })
	}
}
