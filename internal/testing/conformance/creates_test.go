package conformance

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"testing"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// reconfiguring lists the groups whose objects would change the server's verdicts, or make it call another host.
var reconfiguring = []string{"admissionregistration.k8s.io", "apiextensions.k8s.io", "apiregistration.k8s.io"}

// compareCreates creates valid objects, and requires that every leaf of the manifest output is in what is read back.
func compareCreates(t *testing.T, o oracle, manifests []kit.Manifest) {
	// Objects of one kind may share a name, so they take turns.
	byKind := map[string][]kit.Manifest{}
	for _, m := range manifests {
		byKind[m.ID().Kind] = append(byKind[m.ID().Kind], m)
	}
	outcomes := kit.Must(parallel.Map(slices.Collect(maps.Values(byKind)), func(turns []kit.Manifest) (outcomes []string, _ error) {
		for _, m := range turns {
			outcome, err := o.compareCreate(m)
			if err != nil {
				t.Errorf("%s: %v", m.Place, err)
			}
			outcomes = append(outcomes, outcome)
		}
		return outcomes, nil
	}))
	counts := tally{}
	for _, outcome := range slices.Concat(outcomes...) {
		counts[outcome]++
	}
	counts.log(t)
	if counts[created] < len(manifests)/2 {
		t.Errorf("only %d of %d objects were created", counts[created], len(manifests))
	}
}

const created = "created, with every leaf of manifest stored"

func (o oracle) compareCreate(m kit.Manifest) (outcome string, err error) {
	result := o.supplied.Object(m.Object)
	if err := result.Errors.Err(); err != nil {
		return failed, err
	}
	if result.Kind.Nameless || m.ID().Kind == "Binding" {
		return "passed over: the kind is not stored", nil
	}
	if !isBuiltIn(m) && !o.storesVersion(m) {
		return "passed over: the version is converted, and the test server has no webhook for that", nil
	}
	manifest, err := render.Stored(result.Kind, result.Object)
	if err != nil {
		return failed, err
	}
	query, outcome := "", created
	if slices.Contains(reconfiguring, m.ID().Group) {
		query, outcome = "?dryRun=All", "a dry run, with every leaf of manifest in the answer"
	}
	status, body := o.server.Do(http.MethodPost, o.server.Path(m)+query, result.Object)
	if status == http.StatusConflict {
		return "passed over: the name is taken", nil
	}
	if status != http.StatusCreated {
		return failed, fmt.Errorf("the create failed: %d %.400s", status, body)
	}
	stored := kit.Object(body)
	if query == "" {
		if stored, err = o.readAndDelete(o.server.Path(m) + "/" + url.PathEscape(value.String(stored, "metadata", "name"))); err != nil {
			return failed, err
		}
	}
	for _, leaf := range leaves(manifest) {
		want, _ := leaf.In(manifest)
		got, found := leaf.In(stored)
		// Defaults may fill an empty object.
		if _, isObject := want.(map[string]any); !found || !isObject && value.JSON(want) != value.JSON(got) {
			return failed, fmt.Errorf("manifest has %s at %s, and the server has stored %s", value.JSON(want), leaf, value.JSON(got))
		}
	}
	return outcome, nil
}

// storageVersions has, for each kind of the one server that takes real creates, the version that it stores.
var storageVersions parallel.Memo[runtimeschema.GroupKind, string]

func (o oracle) storesVersion(m kit.Manifest) bool {
	return m.ID().Version == storageVersions.Get(m.ID().GroupKind(), func() string {
		name := path.Base(o.server.Path(m)) + "." + m.ID().Group
		_, body := o.server.Do(http.MethodGet, "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/"+name, nil)
		version, _ := value.Path{value.Key("status"), value.Key("storedVersions"), value.Index(0)}.In(kit.Object(body))
		return fmt.Sprint(version)
	})
}

// readAndDelete also takes the object's finalizers away, as no controller runs.
func (o oracle) readAndDelete(address string) (map[string]any, error) {
	status, body := o.server.Do(http.MethodGet, address, nil)
	if status != http.StatusOK {
		return nil, fmt.Errorf("reading it back: %d %.400s", status, body)
	}
	stored := kit.Object(body)
	finalizers := value.Path{value.Key("metadata"), value.Key("finalizers")}
	if _, found := finalizers.In(stored); found {
		o.server.Do(http.MethodPut, address, kit.Replace(stored, finalizers, nil))
	}
	// An object that stays only makes a later one of its name count as passed over.
	o.server.Do(http.MethodDelete, address+"?gracePeriodSeconds=0&propagationPolicy=Background", nil)
	return stored, nil
}
