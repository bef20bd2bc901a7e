package pull_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/cli/pull"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var (
	widget = kit.WidgetCRD()
	gadget = strings.NewReplacer("Widget", "Gadget", "widgets", "gadgets").Replace(widget)
	// older serves v0 in place of v1, and writes a number and a boolean in other ways.
	older = strings.NewReplacer("name: v1\n", "name: v0\n", "minimum: 0}", "minimum: 0.0}", "nullable: true", "nullable: yes").Replace(widget)
)

const widgetFile, gadgetFile = "widgets.example.com.yaml", "gadgets.example.com.yaml"

// module has a catalog of its own: a direct project with two kinds in one file, and a collected version of one of them.
type module struct {
	*testing.T
	served  map[string]string
	request pull.Request
}

func newModule(t *testing.T) *module {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	both := "{apiVersion: v1, kind: Namespace, metadata: {name: operator}}\n---\n" + widget + "---\n" + gadget
	m := &module{T: t, served: map[string]string{"/acme/widgets/abc/all.yaml": both, "/gathered/crds/def/v0.yaml": older, "/acme/widgets/api/v0.1/all.yaml": older}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if text, found := m.served[r.URL.Path]; found {
			fmt.Fprint(w, text)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	direct := kinds.Origin{Project: "widgets", Source: "acme/widgets", Revision: "abc", File: "all.yaml", Checksum: upstream.Checksum([]byte(both))}
	collected := kinds.Origin{Project: "acme/old", Source: "gathered/crds", Revision: "def", File: "v0.yaml", Checksum: upstream.Checksum([]byte(older))}
	var all []*kinds.Kind
	for _, info := range []kinds.Info{
		{Group: "example.com", Version: "v0", Kind: "Widget", Origin: collected, Retired: true, Deprecated: "retired"},
		{Group: "example.com", Version: "v1", Kind: "Widget", Origin: direct, ShortNames: []string{"wi"}},
		{Group: "example.com", Version: "v1", Kind: "Gadget", Origin: direct},
		{Group: "other.example.com", Version: "v1", Kind: "Gadget", Origin: collected},
		{Group: "third.example.com", Version: "v1", Kind: "Gizmo", Origin: kinds.Origin{Project: "gizmos", Source: "acme/gizmos", File: "a.yaml"}},
		{Version: "v1", Kind: "Pod", BuiltIn: true},
	} {
		all = append(all, kinds.FromShape(info, nil))
	}
	m.request = pull.Request{Client: upstream.Client{BaseURL: server.URL}, Compiled: kit.Must(kinds.NewSet(all, nil)), Folder: t.TempDir()}
	return m
}

func (m *module) supplied() supplied.Result {
	return kit.Must(supplied.Load([]string{m.request.Folder}))
}

// pull returns all that the command has to say.
func (m *module) pull(ref string, words ...string) string {
	var said []string
	r := m.request
	r.Ref, r.Supplied, r.Progress = ref, m.supplied().Definitions, func(line string) { said = append(said, line) }
	r.Warn = r.Progress
	wanted, err := pull.Named(r.Compiled, words)
	var paths []string
	if err == nil {
		paths, err = r.Run(m.Context(), wanted)
	}
	return strings.ReplaceAll(fmt.Sprint(said, paths, err), r.Folder+string(filepath.Separator), "")
}

func (m *module) require(said string, parts ...string) {
	m.Helper()
	for _, part := range parts {
		if !strings.Contains(said, part) {
			m.Errorf("%q is not in: %.600s", part, said)
		}
	}
}

func (m *module) files() map[string]string {
	files := map[string]string{}
	for _, entry := range kit.Must(os.ReadDir(m.request.Folder)) {
		files[entry.Name()] = string(kit.Must(os.ReadFile(filepath.Join(m.request.Folder, entry.Name()))))
	}
	return files
}

func (m *module) versions() (all []string) {
	for _, d := range m.supplied().Definitions {
		for _, v := range d.Versions {
			all = append(all, strings.TrimSpace(v.Info.Kind+" "+v.Info.Version+" "+v.Info.Deprecated))
		}
	}
	return all
}

func TestAKindKeepsEveryCompiledVersion(t *testing.T) {
	m := newModule(t)
	m.require(m.pull("", "wi"), "[2/2] ", "acme/widgets all.yaml", "["+widgetFile+"] <nil>")
	kit.Equal(t, "versions", []string{"Widget v1", "Widget v0 retired"}, m.versions())
	first := m.files()
	m.require(first[widgetFile], "How big it is", "self.min <= self.max", "# Pulled from acme/widgets@abc: all.yaml\n")

	kit.WriteFiles(t, m.request.Folder, map[string]string{widgetFile: "\uFEFF" + strings.ReplaceAll(first[widgetFile], "\n", "\r\n")})
	m.require(m.pull("", "widgets", "Widget"), "["+gadgetFile+" "+widgetFile+"] <nil>")
	kit.Equal(t, "the second pull", first[widgetFile], m.files()[widgetFile])
	kit.Equal(t, "files with other objects", nil, m.supplied().Unused)
}

func TestRef(t *testing.T) {
	m := newModule(t)
	m.require(m.pull("api/v0.1", "acme/widgets"), "Gadget.example.com is passed over: at api/v0.1", "["+widgetFile+"] <nil>")
	atRef := []string{"Widget v1beta1 use v1 of Widget", "Widget v0"}
	kit.Equal(t, "versions", atRef, m.versions())
	m.request.KeepRefs = true
	m.require(m.pull("", "Widget"), "was pulled with --ref")
	kit.Equal(t, "versions", atRef, m.versions())
}

func TestAFailureWritesNothing(t *testing.T) {
	m := newModule(t)
	m.served["/acme/widgets/broken/all.yaml"] = strings.Replace(widget, "mode: {type: string,", "mode: {", 1)
	m.served["/acme/widgets/template/all.yaml"] = "a: {{ if .Values.crds }}: b"
	for _, c := range [][]string{
		{"", "Wdget", `no compiled project or kind is called "Wdget"; the nearest: example.com/v1 Widget`},
		{"", "Gadget", "to pull: Gadget.example.com, Gadget.other.example.com"},
		{"", "Pod", "Pod: there is no upstream CRD to pull"},
		{"", "widgets", "gizmos", "/acme/gizmos//a.yaml: 404 Not Found"},
		{"v9", "widgets", "acme/widgets has none of these CRDs at v9"},
		{"../../other/repository/main", "widgets", "is not the name of a tag"},
		{"v1", "widgets", "gizmos", "pull one at a time: acme/gizmos, acme/widgets"},
		{"v1", "Gadget.other.example.com", "comes from a collection"},
		{"broken", "Widget", "properties[mode].type: Required value"},
		{"template", "Widget", "acme/widgets/all.yaml: "},
	} {
		m.require(m.pull(c[0], c[1:len(c)-1]...), c[len(c)-1])
	}
	m.served["/gathered/crds/def/v0.yaml"] += "# changed"
	m.require(m.pull("", "widgets"), "gathered/crds/v0.yaml: has the SHA-256 checksum")
	kit.Equal(t, "files", map[string]string{}, m.files())
}

func TestNoOtherFileIsReplaced(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		text func(pulled string) string
		want string
	}{
		"edited":         {widgetFile, func(pulled string) string { return pulled + "# mine\n" }, widgetFile + " supplies it"},
		"the user's own": {widgetFile, func(string) string { return widget }, widgetFile + " supplies it"},
		"another name":   {"cluster.yaml", func(pulled string) string { return pulled }, "cluster.yaml supplies it"},
		"no such CRD":    {widgetFile, func(string) string { return "# notes\n" }, widgetFile + " is in the way"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newModule(t)
			m.pull("", "Widget")
			files := map[string]string{c.file: c.text(m.files()[widgetFile])}
			kit.Check(t, os.Remove(filepath.Join(m.request.Folder, widgetFile)))
			kit.WriteFiles(t, m.request.Folder, files)
			m.require(m.pull("", "Widget"), c.want)
			kit.Equal(t, "files", files, m.files())
		})
	}
}
