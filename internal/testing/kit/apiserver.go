package kit

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// APIServer is one user's connection to a real kube-apiserver on loopback.
type APIServer struct {
	// Kubeconfig is the path of a file that leads to the server.
	Kubeconfig  string
	plane       *envtest.ControlPlane
	address     string
	client      *http.Client
	collections parallel.Memo[runtimeschema.GroupVersionKind, collection]
}

type collection struct {
	plural     string
	namespaced bool
}

// patience bounds every wait. It is long because test packages share the cores.
const patience = 3 * time.Minute

// Eventually waits until a condition holds, and ends the test if it never does.
func Eventually(t T, condition string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %s in vain until %s", patience, condition)
		}
	}
}

// Do sends a request and returns the status and the body. The status is 0 if there was no answer.
func (s *APIServer) Do(method, path string, body map[string]any) (status int, answer string) {
	status, answer, _ = s.Send(method, path, body)
	return status, answer
}

// Send is [APIServer.Do] with the server's warnings.
func (s *APIServer) Send(method, path string, body map[string]any) (status int, answer string, warnings []string) {
	var content io.Reader
	if body != nil {
		content = strings.NewReader(value.JSON(body))
	}
	request := Must(http.NewRequest(method, s.address+path, content))
	request.Header.Set("Content-Type", "application/json")
	response, err := s.client.Do(request)
	if err != nil {
		return 0, err.Error(), nil
	}
	defer response.Body.Close()
	return response.StatusCode, string(Must(io.ReadAll(response.Body))), response.Header.Values("Warning")
}

func groupPath(id runtimeschema.GroupVersionKind) string {
	if id.Group == "" {
		return "/api/" + id.Version
	}
	return "/apis/" + id.Group + "/" + id.Version
}

func (s *APIServer) discover(id runtimeschema.GroupVersionKind) collection {
	status, answer := s.Do(http.MethodGet, groupPath(id), nil)
	if status != http.StatusOK {
		return collection{}
	}
	resources, _ := Object(answer)["resources"].([]any)
	for _, item := range resources {
		if resource := item.(map[string]any); resource["kind"] == id.Kind && !strings.Contains(value.String(resource, "name"), "/") {
			return collection{plural: value.String(resource, "name"), namespaced: resource["namespaced"] == true}
		}
	}
	return collection{}
}

// Path returns the path under which an object is created, or "" if the server lacks its kind.
func (s *APIServer) Path(m Manifest) string {
	found := s.collections.Get(m.ID(), func() collection { return s.discover(m.ID()) })
	if found.plural == "" {
		return ""
	}
	path := groupPath(m.ID())
	if found.namespaced {
		path += "/namespaces/" + url.PathEscape(cmp.Or(value.String(m.Object, "metadata", "namespace"), "default"))
	}
	return path + "/" + found.plural
}

// Create creates an object, which the server has to accept, and returns what it stored.
func (s *APIServer) Create(t T, object map[string]any) map[string]any {
	t.Helper()
	status, answer := s.Do(http.MethodPost, s.Path(Manifest{Object: object})+"?fieldValidation=Strict", object)
	if status != http.StatusCreated {
		t.Fatalf("creating %.300s: %d %s", value.JSON(object), status, answer)
	}
	return Object(answer)
}

// Get reads an object back.
func (s *APIServer) Get(t T, m Manifest) map[string]any {
	t.Helper()
	status, answer := s.Do(http.MethodGet, s.Path(m)+"/"+url.PathEscape(value.String(m.Object, "metadata", "name")), nil)
	if status != http.StatusOK {
		t.Fatalf("reading %s back: %d %s", m.Place, status, answer)
	}
	return Object(answer)
}

// InstallCRDs creates the CRDs among some objects, without their conversion webhooks, and waits until they are served.
func (s *APIServer) InstallCRDs(t T, manifests []Manifest) {
	t.Helper()
	served, err := parallel.Map(manifests, func(m Manifest) (ids []runtimeschema.GroupVersionKind, err error) {
		if m.ID().Kind != "CustomResourceDefinition" {
			return nil, nil
		}
		spec := maps.Clone(m.Object["spec"].(map[string]any))
		delete(spec, "conversion")
		object := maps.Clone(m.Object)
		object["spec"] = spec
		if status, answer := s.Do(http.MethodPost, s.Path(m), object); status != http.StatusCreated && status != http.StatusConflict {
			return nil, fmt.Errorf("installing %s: %d %.2000s", m.Place, status, answer)
		}
		for _, item := range spec["versions"].([]any) {
			if version := item.(map[string]any); version["served"] == true {
				ids = append(ids, runtimeschema.GroupVersionKind{Group: value.String(spec, "group"), Version: value.String(version, "name"), Kind: value.String(spec, "names", "kind")})
			}
		}
		return ids, nil
	})
	Check(t, err)
	for _, id := range slices.Concat(served...) {
		Eventually(t, "the API server serves "+id.String(), func() bool { return s.discover(id).plural != "" })
	}
}

// DefinitionsOf keeps the CRDs that define the kinds of some manifests.
func DefinitionsOf(manifests, crds []Manifest) []Manifest {
	used := map[runtimeschema.GroupKind]bool{}
	for _, m := range manifests {
		used[m.ID().GroupKind()] = true
	}
	return slices.DeleteFunc(slices.Clone(crds), func(m Manifest) bool {
		return !used[runtimeschema.GroupKind{Group: value.String(m.Object, "spec", "group"), Kind: value.String(m.Object, "spec", "names", "kind")}]
	})
}
