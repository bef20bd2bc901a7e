package stream_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

func documents(t *testing.T, text string) (all []stream.Document) {
	t.Helper()
	for document, err := range stream.Documents([]byte(text), limit.MiB) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, document)
	}
	return all
}

func TestLocate(t *testing.T) {
	path := value.Path{value.Key("spec"), value.Key("ports"), value.Index(1), value.Key("name")}
	for text, want := range map[string]fault.Position{
		"# head\r\nspec:\r\n  ports:\r\n  - {}\r\n  - port: 1\r\n    name: a\r\n":  {Line: 6, Column: 5},
		"spec:\n  ports:\n  - {}\n  - port: 1\n":                                   {Line: 4, Column: 5},
		"base: &b\n  name: a\nspec: {ports: [1, {<<: *b}]}":                        {Line: 2, Column: 3},
		"{\"é\": 1,\n \"spec\": {\"ports\": [\"é\",\n  {\"é\": 1, \"name\": 2}]}}": {Line: 3, Column: 12},
		"kind: List\nitems:\n- kind: A\n  other: 1\n":                              {Line: 3, Column: 3},
	} {
		if got := documents(t, text)[0].Locate(path); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func places(faults []fault.Fault) (all []string) {
	for _, f := range faults {
		all = append(all, fmt.Sprint(f.Path, " ", f.Position.Line))
	}
	return all
}

func TestKeysAreAsWrittenAndNotedWhereKubectlDiffers(t *testing.T) {
	document := documents(t, `on: 1
"off": 1
true: 1
80: 1
0644: 1
1.5: 1
1.50: 1
base: &base {cpu: 1, memory: 1}
before: {cpu: 2, memory: 1, <<: *base}
after: {<<: *base, cpu: 2}`)[0]
	if diff := cmp.Diff([]string{"on 1", `["0644"] 5`, `["1.50"] 7`, "before.cpu 9"}, places(document.Ambiguous)); diff != "" {
		t.Error(diff)
	}
	if got := value.JSON([]any{document.Object["on"], document.Object["0644"], document.Object["before"]}); got != `[1,1,{"cpu":2,"memory":1}]` {
		t.Errorf("got %s", got)
	}
}

func TestARepeatedKeyBelongsToOneItem(t *testing.T) {
	for _, text := range []string{`{kind: List, items: [{a: 1}, {b: {c: 1, c: 2}}, {}]}`, `{"kind": "List", "items": [{"a": 1}, {"b": {"c": 1, "c": 2}}, {}]}`} {
		var got [][]string
		for _, document := range documents(t, text) {
			got = append(got, places(document.Repeated))
		}
		if diff := cmp.Diff([][]string{nil, {"b.c 1"}, nil}, got); diff != "" {
			t.Errorf("%s:\n%s", text, diff)
		}
	}
}

func TestCheckObjectSizes(t *testing.T) {
	const refused = "line 2: the object passes the limit of 3 MiB as JSON, the most that the API server takes"
	body := strings.Repeat("- abcdefgh\n", limit.DocumentBytes/9)
	for name, c := range map[string]struct{ text, want string }{
		"YAML":         {"kind: A\n---\nkind: B\nspec:\n" + body, refused},
		"JSON":         {"{\n}" + value.JSON(map[string]any{"spec": body}), refused},
		"a List":       {"items:\n" + body + "kind: List\n", "<nil>"},
		"comments":     {strings.ReplaceAll(body, "-", "#"), "<nil>"},
		"many objects": {strings.ReplaceAll(body, "- ", "---\na: "), "<nil>"},
	} {
		if got := fmt.Sprint(stream.CheckObjectSizes([]byte(c.text))); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWrongIndentationIsReportedAtItsLine(t *testing.T) {
	for text, want := range map[string]int{
		"---\na:\n  b: 1\n  c: 2\n d: 3\n":                    5,
		"---\na: |\n  b\n  c\n\td\n":                          5,
		"a: 1\r\n---\r\nb:\r\n  - c: 1\r\n    d: 2\r\n  e: 3": 6,
	} {
		got := 0
		for _, err := range stream.Documents([]byte(text), limit.MiB) {
			if located, ok := errors.AsType[*stream.Error](err); ok {
				got = located.Position.Line
			}
		}
		if got != want {
			t.Errorf("%q: got line %d, want %d", text, got, want)
		}
	}
}
