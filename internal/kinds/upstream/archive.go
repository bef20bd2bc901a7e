package upstream

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// Unpack returns the wanted files of a repository's tar.gz, by their paths in the repository.
func Unpack(archive io.Reader, wanted func(path string) bool) (map[string][]byte, error) {
	unzipped, err := gzip.NewReader(archive)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for entries := tar.NewReader(unzipped); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		// All is in one folder, which is named for the repository and the revision.
		if _, path, _ := strings.Cut(header.Name, "/"); header.Typeflag == tar.TypeReg && wanted(path) {
			if files[path], err = stream.Read(entries, limit.SchemaFileBytes); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
		}
	}
}
