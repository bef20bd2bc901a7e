package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// tarball lays files out as GitHub's archive of a commit does.
func tarball(files map[string]string) string {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	entries := tar.NewWriter(zipped)
	for name, content := range files {
		_ = entries.WriteHeader(&tar.Header{Name: "repository-abc123/" + name, Size: int64(len(content))})
		_, _ = io.WriteString(entries, content)
	}
	_, _ = entries.Close(), zipped.Close()
	return archive.String()
}

func TestDownload(t *testing.T) {
	const manifest = "kind: Widget\n"
	collected := map[string]string{"crds/acme/ships/example.com/v1/boats.yaml": crdWith("Boat", "")}
	root, _ := newRoot(t)
	addCollection(t, root, collected)
	kit.WriteFiles(t, root, map[string]string{"generator/manifests.yaml": fmt.Sprintf(
		`[{repository: example/widgets, commit: abc123, files: {widgets/manifests/small.yaml: [samples/a.yml, %q]}}]`, upstream.Checksum([]byte(manifest)))})

	const widgets, gathered = "/example/widgets/tar.gz/abc123", "/example/gathered/tar.gz/abc123"
	var archives map[string]string
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests = append(requests, r.Header.Get("Authorization")+" "+r.URL.Path); archives[r.URL.Path] == "" {
			http.NotFound(w, r)
		} else {
			fmt.Fprint(w, archives[r.URL.Path])
		}
	}))
	defer server.Close()
	d := downloader{client: upstream.Client{BaseURL: server.URL, Token: "t0ken", Wait: time.Millisecond}, folder: t.TempDir(), progress: io.Discard}

	for _, c := range []struct {
		archives map[string]string
		want     []string
	}{
		{nil, []string{widgets + ": 404 Not Found", gathered + ": 404 Not Found"}},
		{map[string]string{widgets: "<html>Sign in first</html>", gathered: tarball(nil)}, []string{widgets + ": gzip: invalid header", "its CRDs have the digest"}},
		{map[string]string{widgets: tarball(map[string]string{"config/widget.yaml": widget})}, []string{"example/widgets@abc123 has no file samples/a.yml"}},
		{map[string]string{widgets: tarball(map[string]string{"config/widget.yaml": widget, "samples/a.yml": "other"})}, []string{"samples/a.yml: has the SHA-256 checksum"}},
	} {
		archives = c.archives
		requireParts(t, fmt.Sprint(d.download(t.Context(), root)), c.want...)
		kit.Equal(t, "files after a failure", map[string]string{}, snapshot(d.folder))
	}

	archives = map[string]string{widgets: tarball(map[string]string{"config/widget.yaml": widget, "samples/a.yml": manifest, "README": "x"}), gathered: tarball(collected)}
	want := map[string]string{"corpus/widgets/crds/widget.yaml": widget, "corpus/widgets/manifests/small.yaml": manifest, "collection/gathered.tar.gz": archives[gathered]}
	requireRequests := func(paths ...string) {
		t.Helper()
		requests = nil
		kit.Check(t, d.download(t.Context(), root))
		kit.Equal(t, "requests", strings.Join(paths, ""), strings.ReplaceAll(strings.Join(requests, ""), "Bearer t0ken ", "+"))
		kit.Equal(t, "files", want, snapshot(d.folder))
	}
	requireRequests("+"+widgets, "+"+gathered)
	requireRequests()
	kit.Check(t, os.Truncate(filepath.Join(d.folder, "corpus/widgets/manifests/small.yaml"), 3))
	requireRequests("+" + widgets)
	kit.Check(t, run(root, mirror{d.folder}, nil, false))
}

func TestTheCorpusIsWhatIsPinned(t *testing.T) {
	s, corpus := kit.Must(readSettings(kit.Root)), filepath.Dir(kit.Shared(t, "corpus"))
	pinned, present := map[string]string{}, map[string]string{}
	for _, p := range append(s.crdPins(), kit.Must(s.manifestPins())...) {
		if strings.HasPrefix(p.name, "corpus/") {
			pinned[filepath.Join(corpus, p.name)] = p.Checksum
		}
	}
	for _, path := range kit.CorpusPaths(t, "*/*/*") {
		present[path] = upstream.Checksum(kit.Must(os.ReadFile(path)))
	}
	kit.Equal(t, "checksums", pinned, present)
}
