package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"time"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// sources says where pinned files are read from.
type sources struct {
	mirror, baseURL string
}

// fetch returns a pinned file, and the name to report it by.
func (s sources) fetch(ctx context.Context, projectName string, from source, file string) (name string, content []byte, err error) {
	if s.mirror != "" {
		name = filepath.Join(s.mirror, projectName, "crds", path.Base(file))
		content, err = stream.ReadFile(name, limit.SchemaFileBytes)
	} else {
		name = s.baseURL + "/" + path.Join(from.Repository, from.Commit, file)
		content, err = download(ctx, name)
	}
	if err != nil {
		return name, nil, err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(content)); sum != from.Files[file] {
		return name, nil, fmt.Errorf("%s: has the SHA-256 checksum %s, not the %q that catalog.yaml pins", name, sum, from.Files[file])
	}
	return name, content, nil
}

func download(ctx context.Context, url string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, response.Status)
	}
	content, err := stream.Read(response.Body, limit.SchemaFileBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", url, err)
	}
	return content, nil
}
