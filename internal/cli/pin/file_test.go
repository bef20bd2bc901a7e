package pin

import (
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestANamespaceThatIsAParameterIsWrittenOnce(t *testing.T) {
	namespace := func(metadata string) map[string]any {
		return kit.Object("{apiVersion: v1, kind: Namespace, metadata: " + metadata + "}")
	}
	s := Snapshot{
		namespaces: []map[string]any{namespace("{name: a}"), namespace("{name: b}")},
		parameters: []map[string]any{namespace("{name: b, annotations: {limit: low}}")},
	}
	if text := kit.Must(s.YAML()); strings.Count(text, "kind: Namespace") != 2 || !strings.Contains(text, "limit: low") {
		t.Errorf("got:\n%s", text)
	}
}

func TestAReferenceTakesOnlyItsOwnObjects(t *testing.T) {
	object := &unstructured.Unstructured{Object: kit.Object("{metadata: {name: a, namespace: b, labels: {c: d}}}")}
	selecting := func(text string) *metav1.LabelSelector {
		return &metav1.LabelSelector{MatchLabels: map[string]string{"c": text}}
	}
	for reference, want := range map[admissionv1.ParamRef]bool{
		{Name: "a"}: true, {Name: "a", Namespace: "b"}: true, {Selector: selecting("d")}: true,
		{Name: "z"}: false, {Name: "a", Namespace: "z"}: false, {Selector: selecting("z")}: false,
	} {
		kit.Equal(t, reference.String(), want, refersTo(&reference, object))
	}
}
