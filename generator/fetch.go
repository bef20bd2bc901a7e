package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"time"

	"github.com/kindform/terraform-provider-k8s/internal/limit"
	"github.com/kindform/terraform-provider-k8s/internal/stream"
)

// sources says where pinned files are read from.
type sources struct {
	mirror, baseURL string
}

// fetch returns a pinned file, and the name to report it by.
func (s sources) fetch(ctx context.Context, projectName string, from source, file string) (name string, content []byte, err error) {
	var buffer bytes.Buffer
	if s.mirror != "" {
		name = filepath.Join(s.mirror, projectName, "crds", path.Base(file))
		err = stream.ReadFile(&buffer, name, limit.SchemaFileBytes)
	} else {
		name = s.baseURL + "/" + path.Join(from.Repository, from.Commit, file)
		err = download(ctx, &buffer, name)
	}
	if err != nil {
		return name, nil, err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(buffer.Bytes())); sum != from.Files[file] {
		return name, nil, fmt.Errorf("%s: has the SHA-256 checksum %s, not the %q that catalog.yaml pins", name, sum, from.Files[file])
	}
	return name, buffer.Bytes(), nil
}

func download(ctx context.Context, into *bytes.Buffer, url string) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", url, response.Status)
	}
	if err := stream.Read(into, response.Body, limit.SchemaFileBytes); err != nil {
		return fmt.Errorf("%s: %w", url, err)
	}
	return nil
}
