package upstream_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestFileTriesAgainOnlyWhereThatMayHelp(t *testing.T) {
	const brokenOff = 0
	for _, c := range []struct {
		answers []int
		want    string
	}{
		{[]int{http.StatusTooManyRequests, http.StatusBadGateway, brokenOff, http.StatusOK}, "content <nil>"},
		{[]int{http.StatusNotFound}, " URL/a/b/v1/c%20d.yaml: 404 Not Found"},
		{[]int{http.StatusForbidden}, " URL/a/b/v1/c%20d.yaml: 403 Forbidden"},
		{[]int{500, 500, 500, 500, 500}, " URL/a/b/v1/c%20d.yaml: 500 Internal Server Error"},
		{[]int{brokenOff, brokenOff, brokenOff, brokenOff, brokenOff}, " URL/a/b/v1/c%20d.yaml: unexpected EOF"},
	} {
		requests := 0
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if requests++; c.answers[requests-1] == brokenOff {
				w.Header().Set("Content-Length", "100")
			} else {
				w.WriteHeader(c.answers[requests-1])
			}
			fmt.Fprint(w, "content")
		}))
		content, err := upstream.Client{BaseURL: server.URL + "/", Wait: time.Millisecond}.File(t.Context(), "a/b", "v1", "c d.yaml")
		server.Close()
		kit.Equal(t, "result", c.want, strings.ReplaceAll(fmt.Sprintf("%s %v", content, err), server.URL, "URL"))
		kit.Equal(t, "requests", len(c.answers), requests)
		kit.Equal(t, "not found", c.answers[0] == http.StatusNotFound, errors.Is(err, upstream.ErrNotFound))
	}
}

func TestJoinServesTheChosenVersions(t *testing.T) {
	versions := kit.Must(upstream.Split("widget.yaml", []byte("kind: Namespace\n---\n"+kit.WidgetCRD())))
	var got []string
	for _, v := range versions {
		got = append(got, fmt.Sprint(v.ID.Version, " ", v.Served))
	}
	kit.Equal(t, "versions", []string{"v1beta1 true", "v1alpha1 false", "v1 true"}, got)

	versions[1].Warning = "too old"
	warnings := map[string]string{}
	for _, v := range kit.Must(crd.Read("joined", []byte(value.JSON(upstream.Join(versions[:2]...)))))[0].Versions {
		warnings[v.Info.Version] = v.Info.Deprecated
	}
	kit.Equal(t, "warnings", map[string]string{"v1beta1": "use v1 of Widget", "v1alpha1": "too old"}, warnings)
}
