package fault

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

func TestAListCountsWhatItDoesNotShow(t *testing.T) {
	var first, merged List
	built := 0
	for range limit.ShownFaults + 7 {
		first.Add(func() Fault { built++; return Fault{Message: "bad"} })
	}
	merged.Add(func() Fault { return Fault{Message: "own"} })
	merged.Merge(first, func(f Fault) Fault { f.Message += "!"; return f })

	want := "own\n" + strings.Repeat("bad!\n", limit.ShownFaults-1) + fmt.Sprintf("8 more are not shown, of %d in all", limit.ShownFaults+8)
	if diff := cmp.Diff(want, merged.Err().Error()); diff != "" || built != limit.ShownFaults {
		t.Errorf("%d messages were built (-want +got):\n%s", built, diff)
	}
	if err := new(List).Err(); err != nil {
		t.Errorf("an empty list gives %v", err)
	}
}

func TestAReportListsErrorsFirstAndOwnsItsPaths(t *testing.T) {
	var report Report
	path := value.Path{value.Key("a")}
	report.Warn(path, "Odd", "looks odd")
	path[0] = value.Key("b")
	report.Refuse(path, InvalidValue, "is wrong")
	want := []Fault{
		{Severity: Error, Path: value.Path{value.Key("b")}, Summary: InvalidValue, Message: "is wrong"},
		{Severity: Warning, Path: value.Path{value.Key("a")}, Summary: "Odd", Message: "looks odd"},
	}
	if diff := cmp.Diff(want, report.Faults()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestALongFaultKeepsBothEnds(t *testing.T) {
	long := strings.Repeat("世", 20000)
	text := Fault{Path: value.Path{value.Key("data"), value.Key(long)}, Message: "start " + long + " end"}.String()
	if len(text) > limit.ShownPathBytes+limit.ShownMessageBytes+len("…: …") || !utf8.ValidString(text) ||
		!strings.HasPrefix(text, `data["世`) || !strings.Contains(text, `"]: start `) || !strings.HasSuffix(text, " end") {
		t.Errorf("got %d bytes: %.100s", len(text), text)
	}
}

func TestAbridgeCountsNestedErrors(t *testing.T) {
	var pairs []error
	for range limit.ShownFaults {
		pairs = append(pairs, errors.Join(errors.New("a"), errors.New("b")))
	}
	want := strings.Repeat("a\nb\n", limit.ShownFaults/2) + fmt.Sprintf("%d more are not shown, of %d in all", limit.ShownFaults, 2*limit.ShownFaults)
	if diff := cmp.Diff(want, Abridge(errors.Join(pairs...)).Error()); diff != "" || Abridge(nil) != nil {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
