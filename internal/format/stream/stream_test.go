package stream_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// read returns the objects of a text as JSON, or the first fault.
func read(text string) string {
	var objects []string
	for document, err := range stream.Documents([]byte(text), limit.MiB) {
		if err == nil {
			err = document.RepeatedErr()
		}
		if err != nil {
			return err.Error()
		}
		objects = append(objects, value.JSON(document.Object))
	}
	return strings.Join(objects, " ")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean, asJSON = "kind: A\ntext: |\n  a\n  🚀\n---\nkind: B\n", `{"kind": "A", "text": "a\n\ud83d\ude80\n"}`
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, text := range map[string]string{
		"clean":              clean,
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":                "\ufeff" + clean,
		"a BOM in each file": "\ufeff" + strings.Replace(clean, "---\n", "---\n\ufeff", 1),
		"a BOM before ---":   strings.Replace(clean, "---", "\ufeff---", 1),
		"UTF-16":             kit.Must(utf16.String(clean)),
		"empty documents":    "# head\n---\n---\n# nothing\n---\n" + clean + "...\n---\n",
		"JSON stream":        "\ufeff" + asJSON + "\r\n\t{\"kind\": \"B\"}",
		"List":               `{"kind": "List", "items": [` + asJSON + `, {"kind": "BList", "items": [{"kind": "B"}]}]}`,
		"flow style":         "{kind: A, text: \"a\\n🚀\\n\",}\n---\n{kind: B}",
	} {
		if got := read(text); got != `{"kind":"A","text":"a\n🚀\n"} {"kind":"B"}` {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestValuesAreThoseOfKubectl(t *testing.T) {
	const text = `
kind: A
scalars: [yes, "yes", Off, 0755, 0o17, 0x1F, 1_000, +1, 1.50, 1e3, ~, 2024-01-02, 22:22, !!str 1, !!binary aGk=, ! 12, &t ! true, "! 1", 1]
base: &base {a: 1, b: 2}
bare: {a.b/c: , "d:e", f}
merged: {<<: [*base, {c: 3}], d: *base}
1: numeric key
`
	if got, want := read(text), value.JSON(kit.Object(text)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLargeIntegersStayExact(t *testing.T) {
	const want = `{"a":[18446744073709551615,9007199254740993,0.5]}`
	for _, text := range []string{want, "a: [18446744073709551615, 9007199254740993, 0.5]"} {
		if got := read(text); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestLookalikesStayWhole(t *testing.T) {
	for _, text := range []string{
		`{"apiVersion":"example.com/v1","kind":"List","metadata":{"name":"a"},"spec":{}}`,
		`{"items":[1],"kind":"AllowList","metadata":{"generateName":"a-"}}`,
		`{"path":"C:\\ud800"}`,
	} {
		if got := read(text); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for text, want := range map[string]string{
		"a: 1\n---\nb: [":                   "document 2: line 3: did not find expected node content",
		"a: 1\nb: 2\na: 3":                  "line 3: a: is given twice",
		`{"a": 1, "a": 2}`:                  "line 1: a: is given twice",
		"{kind: List, itmes: [{kind: A}]}":  "document 1: line 1: itmes: no such field",
		"{kind: AList, items: [], spec: 1}": "document 1: line 1: spec: no such field",
		"{\"a\": \"caf\xe9\"}":              "document 1: line 1: holds bytes that are not UTF-8",
		`{"a": "\\\uD800 "}`:                "document 1: line 1: holds bytes that are not UTF-8, or half of a surrogate pair",
		`{"a": "\ud83d\ude80\udc00"}`:       "document 1: line 1: holds bytes that are not UTF-8, or half of a surrogate pair",
		"just text":                         "document 1: line 1: not a Kubernetes object",
		"{kind: List, items: [1]}":          "document 1, item 1: line 1: not a Kubernetes object",
		"a: {{ .Values.a }}":                "document 1: line 1: a key must be a string; this looks like a Helm template",
		"password: *hunter2":                "document 1: line 1: unknown anchor referenced; quote",
		"a: 2 *b\nc: [*bb]\nd: *b":          "document 1: line 2: unknown anchor referenced",
		"a: 2 *b\nc: '*bb'\nd: *b":          "document 1: line 3: unknown anchor referenced",
		"a:\n  {password:hunter2}":          `document 1: line 2: an entry between { and } needs ": "`,
		"{password=hunter2}":                `document 1: line 1: an entry between { and } needs ": "`,
		"{password: a,b$c}":                 `document 1: line 1: an entry between { and } needs ": "`,
		"password: !hunter2":                "document 1: line 1: the value has no meaning in JSON",
		"a: &a [*a]":                        "document 1: line 1: an alias must follow the whole of its anchor",
		`{"a": ` + strings.Repeat("[", 400) + strings.Repeat("]", 400) + "}":     "document 1: line 1: nested deeper than the limit",
		`{"a": ` + strings.Repeat("[", 20000) + strings.Repeat("]", 20000) + "}": "document 1: nested deeper than the limit",
		bomb:                             "document 1: line 7: aliases expand past the limit",
		strings.Repeat("#", limit.MiB+1): "larger than the limit of 1 MiB",
		"a: " + strings.Repeat("[", 400) + strings.Repeat("]", 400): "document 1: line 1: nested deeper than the limit",
	} {
		if got := read(text); !strings.HasPrefix(got, want) {
			t.Errorf("%.40q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestFiles(t *testing.T) {
	folder := t.TempDir()
	kit.WriteFiles(t, folder, map[string]string{"in/a.yaml": "12345", "in/deep/b.JSON": "", "in/c.txt": "", "in/.git/d.yaml": "", "out/e.yml": ""})
	kit.Check(t, os.Symlink("../out", filepath.Join(folder, "in", "linked")))
	kit.Check(t, os.Symlink("..", filepath.Join(folder, "in", "deep", "loop")))
	kit.Check(t, os.Symlink("../out", filepath.Join(folder, "in", "linked-again")))
	kit.Check(t, os.Symlink("gone", filepath.Join(folder, "in", "broken")))
	kit.Check(t, os.Symlink("gone", filepath.Join(folder, "in", "broken.yaml")))
	t.Chdir(folder)
	files, others, err := stream.Files("in")
	if err != nil || !slices.Equal(files, []string{"in/a.yaml", "in/broken.yaml", "in/deep/b.JSON", "in/linked/e.yml"}) || !slices.Equal(others, []string{"in/broken", "in/c.txt"}) {
		t.Errorf("got %v, %v, %v", files, others, err)
	}
	if _, err := stream.ReadFile("in/a.yaml", 4); err == nil || !strings.Contains(err.Error(), "in/a.yaml: larger than the limit") {
		t.Errorf("a file past the limit gives %v", err)
	}
}
