package kit

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

func TestObjectsHideNoFault(t *testing.T) {
	const good = "apiVersion: v1\nkind: Pod\n"
	Equal(t, "objects", 2, len(Objects("# head\n---\n"+good+"---\n---\n"+good)))
	for text, want := range map[string]string{
		good + "---\na: [b\n":     "document 2: yaml:",
		good + "---\nkind: Pod\n": "document 2 has no apiVersion",
		good + "--- text\n":       "invalid Yaml document separator",
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("%q: got the panic %s, want %s", text, got, want)
				}
			}()
			Objects(text)
		}()
	}
}

func TestValidDoesNotAskTheProduct(t *testing.T) {
	broken := Manifest{Place: "new.yaml#1", Object: Object(`{apiVersion: v1, kind: Pod, spec: 3}`)}
	listed := Manifest{Place: invalid().RefusedByServer[0], Object: Examples()[0].Object}
	Equal(t, "the valid manifests", []Manifest{broken}, Valid([]Manifest{listed, broken}))
}

func TestSameObject(t *testing.T) {
	for _, c := range []struct {
		written, rendered string
		same, converted   bool
	}{
		{`{a: [1, {b: c}]}`, `{a: [1, {b: c}]}`, true, false},
		{`{a: "1", b: null}`, `{a: 1}`, true, true},
		{`{a: 1, b: 2}`, `{a: 1}`, false, true},
		{`{a: 1}`, `{a: 1, b: 2}`, false, false},
		{`{a: [1, 2]}`, `{a: [2, 1]}`, false, true},
		{`{a: {}}`, `{a: []}`, false, false},
	} {
		if same, converted := SameObject(Object(c.written), Object(c.rendered)); same != c.same || converted != c.converted {
			t.Errorf("%s as %s: same %v, converted %v", c.written, c.rendered, same, converted)
		}
	}
}

func TestMutantsAreSeededAndDiffer(t *testing.T) {
	original := Widgets()[0]
	before, mutants := Clone(original.Object), Mutants(original, 2)
	Equal(t, "the original", before, original.Object)
	Equal(t, "a second run", mutants, Mutants(original, 2))
	if len(mutants) < len(mutations) {
		t.Errorf("only %d mutants", len(mutants))
	}
	for _, m := range mutants {
		if value.JSON(m.Object) == value.JSON(before) {
			t.Errorf("%s is the original", m.Place)
		}
	}
}

func TestServerOptions(t *testing.T) {
	s := StartAPIServer(t, WithRelease(OldRelease), WithAdmission())
	_, version := s.Do(http.MethodGet, "/version", nil)
	Equal(t, "the release", OldRelease, fmt.Sprint(Object(version)["major"], ".", Object(version)["minor"]))
	if !strings.HasPrefix(s.address, "https://127.0.0.1:") && !strings.HasPrefix(s.address, "https://[::1]:") {
		t.Errorf("the server is at %s", s.address)
	}

	s.Create(t, Object(`{apiVersion: v1, kind: Namespace, metadata: {name: strict, labels: {pod-security.kubernetes.io/enforce: restricted}}}`))
	pod := Object(`{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: strict}, spec: {containers: [{name: c, image: i}]}}`)
	if status, answer := s.Do(http.MethodPost, s.Path(Manifest{Object: pod}), pod); !strings.Contains(answer, "violates PodSecurity") {
		t.Errorf("a pod without a security context: %d %s", status, answer)
	}

	user := s.User(t, "reader", rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"namespaces"}, Verbs: []string{"list"}})
	for path, want := range map[string]int{"/api/v1/namespaces": http.StatusOK, "/api/v1/secrets": http.StatusForbidden} {
		status, _ := user.Do(http.MethodGet, path, nil)
		Equal(t, path, want, status)
	}
}
