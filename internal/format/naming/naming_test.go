package naming

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestClaim(t *testing.T) {
	var scope Scope
	var got []string
	for _, candidates := range [][]string{{"web"}, {"web_3"}, {"Web"}, {"web"}, {"web", "app"}, {"web", "app"}, {"web_2"}} {
		got = append(got, scope.Claim(candidates...))
	}
	if diff := cmp.Diff([]string{"web", "web_3", "Web_2", "web_4", "app", "app_2", "web_2_2"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
