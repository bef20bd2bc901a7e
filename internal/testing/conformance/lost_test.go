package conformance

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	apiregistrationv1 "k8s.io/kube-aggregator/pkg/apis/apiregistration/v1"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// clientTypes has the structs that a client of the built-in kinds uses.
var clientTypes = func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientscheme.AddToScheme, apiextensionsv1.AddToScheme, apiregistrationv1.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}()

// lostFields returns the written leaves of a built-in object that the server's answer lacks, or holds another
// value for. It uses nothing of the product: a client's struct tells which zero values count, and how to spell the rest.
func lostFields(m kit.Manifest, answer map[string]any) (lost []value.Path) {
	typed, err := clientTypes.New(m.ID())
	if err != nil {
		return nil // a strict create refuses what a custom resource would lose
	}
	if kind := m.ID().Kind; kind == "Binding" || kind == "SelfSubjectRulesReview" {
		return nil // the answer does not hold the request
	}
	utilruntime.Must(json.Unmarshal([]byte(value.JSON(m.Object)), typed)) // the server has read it so
	sent := kit.Object(string(kit.Must(json.Marshal(typed))))
	for _, path := range leaves(m.Object) {
		written, _ := path.In(m.Object)
		want, counts := path.In(sent)
		got, found := path.In(answer)
		kept := got != nil && sameScalar(want, got)
		if value.IsZero(written) {
			kept = found || !counts // a default may replace it
		}
		if isScalar(written) && !kept && !isKeptElsewhere(path, answer) {
			lost = append(lost, path)
		}
	}
	return lost
}

// leaves lists the paths of the scalars and the empty lists and objects.
func leaves(object map[string]any) []value.Path {
	return slices.DeleteFunc(kit.Places(object), func(path value.Path) bool {
		v, _ := path.In(object)
		return !isScalar(v) && !value.IsZero(v)
	})
}

func isScalar(v any) bool {
	switch v.(type) {
	case nil, map[string]any, []any:
		return false
	default:
		return true
	}
}

// isKeptElsewhere knows the fields that the manual says are moved or ignored.
func isKeptElsewhere(path value.Path, answer map[string]any) bool {
	switch name := path.String(); {
	case path[0].Key == "status":
		return answer["kind"] != "Node"
	case path[0].Key == "metadata" && len(path) > 1 && slices.Contains(schema.ServerSetMetadata, path[1].Key):
		return true
	case answer["kind"] == "Secret":
		return path[0].Key == "stringData" || path[0].Key == "data"
	case name == "metadata.namespace":
		return value.String(answer, "metadata", "namespace") == ""
	case answer["kind"] == "HorizontalPodAutoscaler":
		return strings.HasSuffix(name, `/conditions"]`) || strings.HasSuffix(name, `/current-metrics"]`) // its status
	default:
		return strings.HasSuffix(name, "spec.serviceAccount")
	}
}

// sameScalar lets the server round a quantity up to a thousandth.
func sameScalar(want, got any) bool {
	wantText, _ := want.(string)
	gotText, _ := got.(string)
	a, errA := resource.ParseQuantity(wantText)
	b, errB := resource.ParseQuantity(gotText)
	return value.JSON(want) == value.JSON(got) || errA == nil && errB == nil && math.Abs(a.AsApproximateFloat64()-b.AsApproximateFloat64()) < 0.001
}
