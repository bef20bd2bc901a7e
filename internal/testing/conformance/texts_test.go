package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// text is one YAML document.
type text struct {
	place, content string
	// ambiguous is set where the manual says that the provider reads a key as written and kubectl does not.
	ambiguous bool
}

// spellings are values that readers of YAML, or decoders behind them, disagree on.
var spellings = []string{
	"", "~", "Null", "''", "on", "N", "True", "0644", "0o17", "0x1F", "0b11", "1_000", "+1", "-0", "1.0", "1.30", ".5", "1e3", "1e-3", "1:30", "09",
	"2030-01-02", "2030-01-02T03:04:05Z", `"3"`, `"true"`, `"0400"`, "! 12", "!!str 5", `!!int "7"`, "!!float 2", "!!binary YQ==", "&anchor a", "=",
	"9007199254740993", "18446744073709551615", "[]", "{}", "[~]", "[{}]", "{a: }", "{a: 1}",
}

// textMutants returns count texts for each manifest, each with one value replaced by one of the spellings.
func textMutants(manifests []kit.Manifest, count int) (texts []text) {
	const hole = "HOLE4SPELLING"
	if *whole {
		count *= 4
	}
	for _, m := range manifests {
		random, places := kit.Random("text of "+m.Place), kit.Places(m.Object)
		if len(places) == 0 {
			continue
		}
		for range count {
			place, spelling := places[random.IntN(len(places))], spellings[random.IntN(len(spellings))]
			content := string(kit.Must(yaml.Marshal(kit.Replace(m.Object, place, hole))))
			texts = append(texts, text{place: fmt.Sprintf("%s (%s: %s)", m.Place, place, spelling), content: strings.Replace(content, hole, spelling, 1)})
		}
	}
	return texts
}

// ownTexts has each spelling in a free-form value and in a map of strings, and keys and merges.
func ownTexts() (texts []text) {
	const widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: text}\nspec:\n  size: small\n  values:\n    "
	const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: text}\ndata:\n  "
	for _, list := range []string{"imagePullSecrets: [~]", "securityContext: {supplementalGroups: [~]}", "tolerations: [~]"} {
		texts = append(texts, text{place: list, content: "apiVersion: v1\nkind: Pod\nmetadata: {name: text}\nspec: {containers: [{name: a, image: a}], " + list + "}"})
	}
	for _, spelling := range spellings {
		texts = append(texts, text{place: "free-form " + spelling, content: widget + "a: " + spelling}, text{place: "data " + spelling, content: configMap + "a: " + spelling})
	}
	for content, ambiguous := range map[string]bool{
		"{1: a}": false, "{true: a}": false, `{"on": a}`: false, "{on: a}": true, "{n: a}": true, "{0644: a}": true, "{1.0: a}": true,
		"{a: &base {x: 1}, b: {<<: *base, x: 2}}": false, "{a: &base {x: 1}, b: {x: 2, <<: *base}}": true,
		"{a: &one {x: 1}, b: &two {x: 2, z: 2}, c: {<<: [*one, *two]}}": false,
		"a: |+\n      kept\n\n": false, "a: >-\n      folded\n      lines\n": false, `a: "\u00e9\x41\0\N"`: false,
	} {
		texts = append(texts, text{"free-form " + content, widget + content, ambiguous})
	}
	return texts
}

// corpusTexts returns the documents of the corpus as their authors wrote them.
func corpusTexts(t *testing.T, server *kit.APIServer) (texts []text) {
	for _, path := range kit.CorpusPaths(t, "*/manifests/*") {
		for i, content := range kit.Documents(string(kit.Must(os.ReadFile(path)))) {
			if m := (kit.Manifest{Object: kit.Object(content)}); m.Object != nil && server.Path(m) != "" {
				texts = append(texts, text{place: fmt.Sprintf("%s, document %d", filepath.Base(path), i+1), content: content})
			}
		}
	}
	return texts
}

// compareTexts has each text read by kubectl's libraries and by the provider, and sends both readings to the server.
func compareTexts(t *testing.T, o oracle, texts []text) {
	counts := tally{}
	for _, outcome := range kit.Must(parallel.Map(texts, func(each text) (string, error) {
		outcome, err := o.compareText(each)
		if err != nil {
			t.Errorf("%s: %.1500v", each.place, err)
		}
		return outcome, nil
	})) {
		counts[outcome]++
	}
	counts.log(t)
}

// refusedOnPurpose has the ends of the messages for texts that the server takes, though no author means them.
var refusedOnPurpose = map[string]string{
	"is given twice in one mapping": "exception: a key is given twice, and kubectl sends the last",
	"must be a string, not a list":  "exception: the server takes a list for base64, or for a string with a format",
}

func (o oracle) compareText(each text) (outcome string, err error) {
	var theirs answer
	if object, err := kit.Parse(each.content); err != nil {
		theirs.reason = err.Error()
	} else if theirs, err = o.dryRun(kit.Manifest{Place: each.place, Object: asNew(object)}); err != nil {
		return failed, err
	}
	strict := *o.supplied
	strict.Strict = true
	_, refusal := read(strict, each)
	for message, exception := range refusedOnPurpose {
		if theirs.accepted && strings.HasSuffix(fmt.Sprint(refusal), message) {
			return exception, nil
		}
	}
	if (refusal == nil) != (theirs.accepted && !each.ambiguous) {
		return failed, fmt.Errorf("the verdicts differ\n  server: %v %s\n  check: %s", theirs.accepted, theirs.reason, fmt.Sprint(refusal))
	}
	rendered, refusal := read(*o.supplied, each)
	if refusal != nil {
		if theirs.accepted {
			return failed, fmt.Errorf("the server accepts it, and decode does not: %w", refusal)
		}
		return bothRefuse, nil
	}
	ours, err := o.dryRun(kit.Manifest{Place: each.place, Object: rendered})
	switch diff := storedDiff(theirs.object, ours.object); {
	case err != nil || !ours.accepted:
		return failed, fmt.Errorf("the server refuses what decode gives: %s %w", ours.reason, err)
	case !theirs.accepted:
		return "refused by the server and by check, and valid after a conversion by decode", nil
	case each.ambiguous && diff != "":
		return "exception: decode reads a key as written, and check refuses it", nil
	case diff != "" && strings.HasPrefix(value.String(rendered, "apiVersion"), "apiextensions.crossplane.io/") &&
		storedDiff(value.MapObject(theirs.object, func(leaf any) (any, bool) { return leaf, leaf != nil }), ours.object) == "":
		return "exception: decode leaves out a null field of an object that Crossplane embeds", nil
	case diff != "":
		return failed, fmt.Errorf("the server stores different objects (-kubectl +decode):\n%s", diff)
	default:
		return "accepted by both, and stored alike", nil
	}
}

// asNew leaves out the resourceVersion of a dump, as kubectl apply does.
func asNew(object map[string]any) map[string]any {
	if metadata, ok := object["metadata"].(map[string]any); ok {
		delete(metadata, "resourceVersion")
	}
	return object
}

// read returns the YAML that the provider gives for a text, as kubectl would read that.
func read(options check.Options, each text) (rendered map[string]any, refusal error) {
	results, err := options.Texts(check.Text{Name: "text", Content: []byte(each.content)})
	if err != nil {
		return nil, err
	}
	if err := results[0].Errors.Err(); err != nil {
		return nil, err
	}
	return kit.Object(kit.Must(render.YAML(results[0].Object))), nil
}

// perCreate lists the keys whose values the server picks anew for each create.
var perCreate = []string{
	"uid", "creationTimestamp", "managedFields", "generation", "controller-uid", "batch.kubernetes.io/controller-uid",
	"clusterIP", "clusterIPs", "nodePort", "healthCheckNodePort", "lastPhaseTransitionTime", "lastTransitionTime",
}

func storedDiff(one, other map[string]any) string {
	if one["kind"] == "SelfSubjectRulesReview" {
		return "" // the answer holds the caller's rights in any order, and nothing of the request
	}
	generated := value.String(one, "metadata", "generateName") != ""
	return cmp.Diff(one, other, cmpopts.IgnoreMapEntries(func(key string, v any) bool {
		// The server writes out the metadata of an embedded resource where it was null.
		return key == "metadata" && value.IsZero(v) || slices.Contains(perCreate, key) || generated && strings.HasSuffix(key, "name")
	}))
}

// confirmKubectl requires that kubectl itself reads the project's texts as its libraries do.
func confirmKubectl(t *testing.T, server *kit.APIServer) {
	var stream strings.Builder
	var want []map[string]any
	for _, each := range ownTexts() {
		if object := kit.Object(each.content + "\n"); object["kind"] == "Widget" {
			object["metadata"].(map[string]any)["namespace"] = "default"
			stream.WriteString("---\n" + each.content + "\n")
			want = append(want, object)
		}
	}
	kubectl := exec.Command(kit.Tool(t, "kubectl"), "--kubeconfig", server.Kubeconfig, "--cache-dir", t.TempDir(),
		"create", "--dry-run=client", "--validate=false", "--filename=-", "--output=json")
	kubectl.Stdin, kubectl.Stderr = strings.NewReader(stream.String()), os.Stderr
	printed, err := kubectl.Output()
	kit.Check(t, err)
	var got []map[string]any
	for decoder := json.NewDecoder(bytes.NewReader(printed)); decoder.More(); {
		var object json.RawMessage
		kit.Check(t, decoder.Decode(&object))
		got = append(got, kit.Object(string(object)))
	}
	kit.Equal(t, "the objects", want, got)
}
