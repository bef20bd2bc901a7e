package check_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/provider/tfvalue"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// validSamples makes up valid objects of a kind. Those of a built-in kind are
// its example with random fields added, as a schema alone would not get past its rules.
func validSamples(k *kinds.Kind, examples []kit.Manifest) (valid []map[string]any) {
	const wanted, attempts = 3, 60
	sampler := sample.Sampler{Random: kit.Random(k.Name)}
	accepted := func(object map[string]any) bool {
		result := options.Object(object)
		return result.Errors.Empty()
	}
	if i := slices.IndexFunc(examples, func(m kit.Manifest) bool { return m.ID() == k.ID() }); i >= 0 {
		valid = append(valid, examples[i].Object)
	}
	for attempt := 0; attempt < attempts && len(valid) < wanted; attempt++ {
		sampler.Optional = 0.7 * float64(attempts-attempt) / attempts
		object := kit.Must(sampler.Arguments(k))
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
	for _, path := range kit.Places(donor) {
		_, hasParent := path[:len(path)-1].In(base)
		if _, taken := path.In(base); hasParent && !taken && !path[len(path)-1].IsIndex {
			part, _ := path.In(donor)
			if grown := kit.Replace(base, path, part); accepted(grown) {
				base = grown
			}
		}
	}
	return base
}

func TestAnyValidObjectComesBackExact(t *testing.T) {
	examples := kit.Examples()
	_, err := parallel.Map(kit.SampleKinds(options.Kinds, "exact", 200), func(k *kinds.Kind) (none struct{}, err error) {
		objects := validSamples(k, examples)
		if len(objects) == 0 {
			return none, fmt.Errorf("%s: no valid sample", k)
		}
		for _, object := range objects {
			result := options.Object(kit.Must(tfvalue.Decode(tfvalue.Encode(object, nil))).(map[string]any))
			if got := value.JSON(kit.Object(kit.Must(render.YAML(result.Object)))); got != value.JSON(object) {
				return none, fmt.Errorf("%s\ncame back as\n%s", value.JSON(object), got)
			}
			stored := kit.Must(render.Stored(k, result.Object))
			if !k.BuiltIn && value.JSON(stored) != value.JSON(object) {
				return none, fmt.Errorf("%s\nis stored as\n%s", value.JSON(object), value.JSON(stored))
			}
			if err := hideParts(kit.Manifest{Place: k.Name, Object: object}, 10); err != nil {
				return none, err
			}
		}
		return none, nil
	})
	kit.Check(t, err)
}

// hideParts makes up to count parts of a valid object unknown, one at a time.
func hideParts(m kit.Manifest, count int) error {
	for _, path := range kit.Sample(m.Place, kit.Places(m.Object), count) {
		result := options.Object(kit.Replace(m.Object, path, value.Unknown{}))
		if err := result.Errors.Err(); err != nil {
			return fmt.Errorf("%s: with %s unknown: %w", m.Place, path, err)
		}
		stored, err := render.Stored(result.Kind, result.Object)
		if err != nil {
			return fmt.Errorf("%s: with %s unknown: %w", m.Place, path, err)
		}
		_, overridden := value.Path{value.Key("stringData")}.With(path[1:]...).In(m.Object)
		dropped := path[0].Key == "data" && overridden || !result.Kind.Namespaced && path.String() == "metadata.namespace" ||
			slices.Contains([]string{"autoscaling.alpha.kubernetes.io/conditions", "autoscaling.alpha.kubernetes.io/current-metrics"}, path[len(path)-1].Key)
		if !dropped && tfvalue.Encode(stored, kit.Must(result.Kind.Input())).IsFullyKnown() {
			return fmt.Errorf("%s: with %s unknown, all of the stored form is known", m.Place, path)
		}
	}
	return nil
}

var encodedCanary = base64.StdEncoding.EncodeToString([]byte("-----BEGIN " + kit.Canary + "-----\nYQ==\n-----END " + kit.Canary + "-----\n"))

// plantCanaries puts a canary in up to count strings of an object, one at a time.
func plantCanaries(m kit.Manifest, count int) error {
	for _, path := range kit.Sample(m.Place, kit.Places(m.Object), count) {
		original, _ := path.In(m.Object)
		text, isText := original.(string)
		if !isText {
			continue
		}
		for _, planted := range []string{kit.Canary, text + "/" + kit.Canary + " !", "\"\n" + kit.Canary, encodedCanary} {
			result := options.Object(kit.Replace(m.Object, path, planted))
			if messages := fmt.Sprint(result.Errors.All(), result.Warnings.All()); strings.Contains(messages, kit.Canary) {
				return fmt.Errorf("%s: the value of %s is in %s", m.Place, path, messages)
			}
		}
	}
	return nil
}

func TestPropertiesOfManifests(t *testing.T) {
	own := slices.Concat(kit.Examples(), kit.Widgets())
	for _, c := range kit.Cases() {
		if len(c.Errors) == 0 && !c.ProviderOnly {
			own = append(own, c.Manifest)
		}
	}
	for name, property := range map[string]func(kit.Manifest, int) error{"an unknown causes no error": hideParts, "no value is repeated": plantCanaries} {
		check := func(t *testing.T, manifests []kit.Manifest, count int) {
			_, err := parallel.Map(manifests, func(m kit.Manifest) (struct{}, error) { return struct{}{}, property(m, count) })
			kit.Check(t, err)
		}
		t.Run(name+"/own fixtures", func(t *testing.T) { check(t, own, 200) })
		t.Run(name+"/corpus", func(t *testing.T) { check(t, kit.Valid(kit.Corpus(t, "*/manifests/*")), 40) })
	}
}
