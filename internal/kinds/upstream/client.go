// Package upstream downloads the files that the catalog pins, and takes their
// CRDs apart by version. The generator and the pull command share it.
package upstream

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// Where GitHub serves single files, and archives of whole repositories.
const (
	FilesURL    = "https://raw.githubusercontent.com"
	ArchivesURL = "https://codeload.github.com"
)

// ErrNotFound is the answer for a file, a revision or a repository that does not exist.
var ErrNotFound = errors.New("404 Not Found")

// Client downloads from one server. It tries again after a broken connection, a rate limit or a server error.
type Client struct {
	BaseURL string
	// Token is optional, and raises GitHub's rate limit.
	Token string
	// Wait is the pause before the second attempt. It doubles after each. The default is a second.
	Wait time.Duration
}

// File returns one file of a repository, from BASE/REPOSITORY/REVISION/PATH.
func (c Client) File(ctx context.Context, repository, revision, path string) (content []byte, err error) {
	const patience = 2 * time.Minute
	err = c.get(ctx, repository+"/"+revision+"/"+path, patience, func(body io.Reader) (err error) {
		content, err = stream.Read(body, limit.SchemaFileBytes)
		return err
	})
	if err != nil {
		return nil, err
	}
	return content, nil
}

// Archive passes the tar.gz of a repository to read, anew for each attempt.
func (c Client) Archive(ctx context.Context, repository, revision string, read func(io.Reader) error) error {
	const patience = 20 * time.Minute
	return c.get(ctx, repository+"/tar.gz/"+revision, patience, read)
}

func (c Client) get(ctx context.Context, path string, patience time.Duration, read func(io.Reader) error) error {
	address := strings.TrimSuffix(c.BaseURL, "/") + (&url.URL{Path: "/" + path}).EscapedPath()
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	// Reading the body here makes a download that breaks off count as a failed attempt.
	request.SetResponseHandler(func(response *http.Response) error {
		if response.StatusCode != http.StatusOK {
			return nil
		}
		body := &watchedReader{Reader: response.Body}
		if err = read(body); body.err != nil {
			return body.err
		}
		return nil
	})
	response, failure := c.retrying(patience).Do(request)
	if response != nil {
		defer response.Body.Close()
	}
	switch {
	case failure != nil:
		err = failure
	case response.StatusCode == http.StatusNotFound:
		err = ErrNotFound
	case response.StatusCode != http.StatusOK:
		err = errors.New(response.Status)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", request.URL.Redacted(), err)
	}
	return nil
}

func (c Client) retrying(patience time.Duration) *retryablehttp.Client {
	client := retryablehttp.NewClient()
	client.Logger, client.ErrorHandler = nil, retryablehttp.PassthroughErrorHandler
	client.HTTPClient.Timeout = patience
	if c.Wait > 0 {
		client.RetryWaitMin = c.Wait
	}
	return client
}

// watchedReader tells a failure of the network from one of the content.
type watchedReader struct {
	io.Reader
	err error
}

func (r *watchedReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		r.err = err
	}
	return n, err
}

// Checksum returns the SHA-256 of a file, as the catalog writes it.
func Checksum(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// Verify refuses a file that is not the pinned one.
func Verify(name string, content []byte, pinned string) error {
	if sum := Checksum(content); sum != pinned {
		return fmt.Errorf("%s: has the SHA-256 checksum %s, not the %q that the catalog pins", name, sum, pinned)
	}
	return nil
}
