package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/sumdb/dirhash"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
)

// collection pins a repository that gathers other projects' CRDs, one version to
// a file, as FOLDER/PROJECT/GROUP/VERSION/PLURAL.yaml. A project's name has a slash in it.
type collection struct {
	Repository string `json:"repository"`
	Commit     string `json:"commit"`
	Folder     string `json:"folder"`
	// Digest covers the CRD files, since the bytes of an archive may change while they stay the same.
	Digest string `json:"digest"`
	// License is that of every project that OtherLicenses does not list.
	License       string              `json:"license"`
	OtherLicenses map[string][]string `json:"otherLicenses"`
}

func (c *collection) archiveName() string {
	return path.Join("collection", path.Base(c.Repository)+".tar.gz")
}

// unpack returns the CRD files of the archive, if they are the pinned ones.
func (c *collection) unpack(archive io.Reader) (map[string][]byte, error) {
	files, err := upstream.Unpack(archive, func(name string) bool { return strings.HasPrefix(name, c.Folder+"/") && path.Ext(name) == ".yaml" })
	if err != nil {
		return nil, err
	}
	digest, err := dirhash.Hash1(slices.Collect(maps.Keys(files)), func(name string) (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(files[name])), nil
	})
	if err == nil && digest != c.Digest {
		err = fmt.Errorf("its CRDs have the digest %s, not the %q that the catalog pins", digest, c.Digest)
	}
	return files, err
}

func (c *collection) read(from mirror) (map[string][]byte, error) {
	name, err := from.find(c.archiveName())
	if err != nil {
		return nil, err
	}
	archive, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	files, err := c.unpack(archive)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return files, nil
}

func (c *collection) origin(file string, content []byte) kinds.Origin {
	name := strings.TrimPrefix(path.Dir(path.Dir(path.Dir(file))), c.Folder+"/")
	return kinds.Origin{Project: name, Source: c.Repository, Revision: c.Commit, File: file, Checksum: upstream.Checksum(content)}
}

// projects lists those that some of the kinds are from.
func (c *collection) projects(all []*kinds.Kind) []project {
	var projects []project
	for _, k := range all {
		if name := k.Origin.Project; k.Origin.Collected() {
			projects = append(projects, project{Name: name, Title: name, License: c.licenseOf(name)})
		}
	}
	slices.SortFunc(projects, func(a, b project) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return slices.CompactFunc(projects, func(a, b project) bool { return a.Name == b.Name })
}

func (c *collection) licenseOf(name string) string {
	for license, names := range c.OtherLicenses {
		if slices.Contains(names, name) {
			return license
		}
	}
	return c.License
}
