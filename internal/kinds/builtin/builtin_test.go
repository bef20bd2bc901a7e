package builtin_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/builtin"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// After a move to a new release of Kubernetes, this names the kinds to add.
func TestEveryStableKindIsOffered(t *testing.T) {
	stable := regexp.MustCompile(`^v\d+$`)
	notCreated := []string{"ComponentStatus", "RangeAllocation", "Eviction", "Scale", "TokenRequest"} // read-only, internal or subresources
	for id := range scheme.Scheme.AllKnownTypes() {
		_, hasMetadata := kit.Must(scheme.Scheme.New(id)).(metav1.Object)
		if !hasMetadata || !stable.MatchString(id.Version) || slices.Contains(notCreated, id.Kind) {
			continue
		}
		if _, err := registry.Compiled().Find(id); err != nil {
			t.Errorf("%s is missing from resources.go", id)
		}
	}
}

func TestOriginIsTheLinkedRelease(t *testing.T) {
	if !strings.Contains(kit.ReadFile("go.mod"), "k8s.io/kubernetes "+builtin.Origin.Revision+"\n") {
		t.Errorf("go.mod does not require Kubernetes %s", builtin.Origin.Revision)
	}
}

// A test cannot hide the host's own database, so it asks what is linked.
func TestTimeZonesNeedNoDatabaseOnTheHost(t *testing.T) {
	linked := string(kit.Must(exec.Command("go", "list", "-deps", ".").Output()))
	if !slices.Contains(strings.Fields(linked), "time/tzdata") {
		t.Error("time/tzdata is not linked")
	}
}

func TestAKindTakesAStatusIfItsCreateKeepsOne(t *testing.T) {
	for _, m := range kit.Examples() {
		k := kit.Must(registry.Compiled().Find(m.ID()))
		status := kit.Must(k.Schema()).Struct.Field("status")
		if !k.BuiltIn || k.Nameless || status == nil {
			continue
		}
		object := kit.Clone(m.Object)
		object["status"] = marked(status.Shape)
		served := kit.Must(k.Strategy.Serialise(k.Server(), object))
		if kept := strings.Contains(value.JSON(served["status"]), "4711"); kept == k.StatusSubresource {
			t.Errorf("%s: a create keeps its status: %v; StatusSubresource: %v", k, kept, k.StatusSubresource)
		}
	}
}

// marked returns a value of a shape with 4711 in each of its plain strings and integers.
func marked(shape *schema.Shape) any {
	switch {
	case shape.Type == schema.TypeObject:
		members := map[string]any{}
		for _, field := range shape.Struct.Fields() {
			members[field.Name] = marked(field.Shape)
		}
		return members
	case shape.Type == schema.TypeList:
		return []any{marked(shape.Elem)}
	case shape.Type == schema.TypeInteger:
		return int64(4711)
	case shape.Type == schema.TypeString && shape.Syntax == nil:
		return "4711"
	default:
		return nil
	}
}
