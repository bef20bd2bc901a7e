package conformance

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/generator/sample"
	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// TestCatalog compares what the catalog records with a bare server.
func TestCatalog(t *testing.T) {
	server := startServer(t)
	t.Run("names of built-in kinds", func(t *testing.T) { compareNames(t, server) })
	t.Run("collection", func(t *testing.T) {
		chosen := collectedKinds()
		crds := collectedCRDs(t, chosen)
		server.InstallCRDs(t, crds)
		var definitions []crd.Definition
		for _, m := range crds {
			definitions = append(definitions, kit.Must(crd.Read(m.Place, []byte(value.JSON(m.Object))))...)
		}
		bare := target.Target{Release: releaseOf(t, server), SkipProjectRules: true}
		o := oracle{
			server:   server,
			compiled: &check.Options{Kinds: registry.Compiled(), Target: bare},
			supplied: &check.Options{Kinds: kit.Must(crd.Layer(registry.Compiled(), definitions)), Target: bare},
		}
		trials := o.judgeWithMutants(madeUp(chosen), 1)
		if report(t, trials); len(acceptedAmong(trials)) < len(chosen) || len(acceptedAmong(trials)) == len(trials) {
			t.Errorf("the server accepts %d of %d objects of %d kinds, which shows too little", len(acceptedAmong(trials)), len(trials), len(chosen))
		}
	})
}

func compareNames(t *testing.T, server *kit.APIServer) {
	announced, recorded := map[string][]string{}, map[string][]string{}
	for _, k := range builtin.Kinds() {
		path := "/apis/" + k.APIVersion()
		if k.Group == "" {
			path = "/api/v1"
		}
		var list metav1.APIResourceList
		if status, body := server.Do(http.MethodGet, path, nil); status == http.StatusOK {
			kit.Check(t, json.Unmarshal([]byte(body), &list))
		}
		// A kind's subresources come after it.
		if i := slices.IndexFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Kind == k.Kind }); i >= 0 {
			announced[k.String()] = append([]string{list.APIResources[i].Name}, list.APIResources[i].ShortNames...)
			recorded[k.String()] = append([]string{k.Plural}, k.ShortNames...)
		}
	}
	kit.Equal(t, "plurals and short names", announced, recorded)
	kit.Equal(t, "a Pod's names", []string{"pods", "po"}, announced["v1 Pod"])
}

// collectedKinds samples the collection. A server holds one CRD of a kind, so it takes one version of each.
func collectedKinds() []*kinds.Kind {
	count := 30
	if *whole {
		count = 200
	}
	seen := map[runtimeschema.GroupKind]bool{}
	return slices.DeleteFunc(kit.SampleKinds(registry.Compiled(), "conformance", count), func(k *kinds.Kind) bool {
		id := k.ID().GroupKind()
		if !k.Origin.Collected() || seen[id] {
			return true
		}
		seen[id] = true
		return false
	})
}

// collectedCRDs returns the CRDs of some kinds, as pull would write them.
func collectedCRDs(t *testing.T, chosen []*kinds.Kind) (crds []kit.Manifest) {
	archive := kit.Must(os.Open(kit.Shared(t, "collection", "kube-custom-resources-rs.tar.gz")))
	defer archive.Close()
	files := kit.Must(upstream.Unpack(archive, func(path string) bool {
		return slices.ContainsFunc(chosen, func(k *kinds.Kind) bool { return k.Origin.File == path })
	}))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		object := upstream.Join(kit.Must(upstream.Split(name, files[name]))...)
		// The server asks for this in the groups under k8s.io, and a few CRDs lack it.
		object["metadata"].(map[string]any)["annotations"] = map[string]any{"api-approved.kubernetes.io": "unapproved, for a test"}
		crds = append(crds, kit.Manifest{Place: name, Object: object})
	}
	return crds
}

func madeUp(chosen []*kinds.Kind) (manifests []kit.Manifest) {
	for _, k := range chosen {
		for _, optional := range []float64{0, 0.3, 0.6} {
			sampler := sample.Sampler{Random: kit.Random(k.Name), Optional: optional, Edges: optional > 0.5}
			object := kit.Must(sampler.Arguments(k))
			object["apiVersion"], object["kind"] = k.APIVersion(), k.Kind
			manifests = append(manifests, kit.Manifest{Place: k.Name, Object: object})
		}
	}
	return manifests
}
