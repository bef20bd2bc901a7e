package projects_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestDefinitionsNameKindsAndFieldsThatExist(t *testing.T) {
	shapes := map[*rules.Definition][]*schema.Shape{}
	for _, k := range registry.Compiled().Served() {
		if d := projects.Index().Lookup(k); d != nil {
			shapes[d] = append(shapes[d], kit.Must(k.Input()))
		}
	}
	for id, definitions := range projects.Index() {
		for _, d := range definitions {
			if len(shapes[d]) == 0 {
				t.Errorf("%s %v is no compiled kind", id, d.Versions)
			}
			keys := value.Keys(d.Defaults)
			for key := range d.Descriptions {
				keys = append(keys, key)
			}
			for _, key := range keys {
				if !slices.ContainsFunc(shapes[d], func(shape *schema.Shape) bool { return hasField(shape, key) }) {
					t.Errorf("%s has no field %s", id, key)
				}
			}
			for _, says := range slices.Concat(d.Statements, d.SetStatements) {
				if !strings.HasSuffix(says, ".") || strings.Contains(says, "\n") {
					t.Errorf("%s: the statement %q is not one line that ends with a full stop", id, says)
				}
			}
		}
	}
}

func hasField(shape *schema.Shape, key string) bool {
	for name := range strings.SplitSeq(key, ".") {
		if shape = shape.Inner().Child(name); shape == nil {
			return false
		}
	}
	return true
}
