package suggest

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNearest(t *testing.T) {
	names := []string{"labels", "name", "namespace", "targetRevision", "ip"}
	want := map[string]string{
		"lables": "[labels] true", "NAME_SPACE": "[namespace] true", "revision": "[targetRevision] true", "nam": "[name] true",
		"xy": "[ip name] false", "": "[ip name] false",
	}
	got := map[string]string{}
	for word := range want {
		got[word] = fmt.Sprint(Nearest(word, names, 2))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if nearest, likely := Nearest("a", nil, 2); nearest != nil || likely {
		t.Errorf("among no names: %v, %v", nearest, likely)
	}
}

func TestRankKeepsFarNames(t *testing.T) {
	if diff := cmp.Diff([]string{"abd", "axxxx"}, Rank("abc", []string{"zzzzzzzz", "axxxx", "abd"}, 2)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFoldAndJoin(t *testing.T) {
	got := []string{Fold("-Xmx_2.É"), Join(nil, "or"), Join([]string{"a"}, "or"), Join([]string{"a", "b", "c"}, "or")}
	if diff := cmp.Diff([]string{"xmx2é", "", "a", "a, b or c"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
