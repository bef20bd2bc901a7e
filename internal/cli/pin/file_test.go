package pin

import (
	"strings"
	"testing"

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
