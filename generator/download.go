package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/format/wholefile"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
)

// downloader fills a mirror. It asks for one archive of each repository, as a
// request for each file would run into GitHub's rate limit.
type downloader struct {
	client   upstream.Client
	folder   string
	progress io.Writer
}

// download fetches every pinned file that the folder lacks or has in another form.
// It goes on after a failure, so that the next run has less to do.
func (d downloader) download(ctx context.Context, root string) error {
	s, err := readSettings(root)
	if err != nil {
		return err
	}
	manifests, err := s.manifestPins()
	if err != nil {
		return err
	}
	type revision struct{ repository, commit string }
	var order []revision
	missing := map[revision][]pin{}
	for _, p := range slices.Concat(s.crdPins(), manifests) {
		if content, err := os.ReadFile(filepath.Join(d.folder, p.name)); err == nil && upstream.Checksum(content) == p.Checksum {
			continue
		}
		at := revision{p.Source, p.Revision}
		if missing[at] == nil {
			order = append(order, at)
		}
		missing[at] = append(missing[at], p)
	}
	var errs []error
	for i, at := range order {
		fmt.Fprintf(d.progress, "[%d/%d] %s\n", i+1, len(order), at.repository)
		errs = append(errs, d.repository(ctx, missing[at]))
	}
	if s.Collection != nil {
		errs = append(errs, d.collection(ctx, s.Collection))
	}
	return errors.Join(errs...)
}

// repository downloads files of one commit.
func (d downloader) repository(ctx context.Context, pins []pin) error {
	var files map[string][]byte
	err := d.client.Archive(ctx, pins[0].Source, pins[0].Revision, func(archive io.Reader) (err error) {
		files, err = upstream.Unpack(archive, func(path string) bool {
			return slices.ContainsFunc(pins, func(p pin) bool { return p.File == path })
		})
		return err
	})
	if err != nil {
		return err
	}
	found := output{}
	for _, p := range pins {
		content, present := files[p.File]
		if !present {
			return fmt.Errorf("%s has no file %s", p.Origin, p.File)
		}
		if err := upstream.Verify(p.String()+": "+p.File, content, p.Checksum); err != nil {
			return err
		}
		found[p.name] = content
	}
	return wholefile.WriteAll(d.folder, found)
}

func (d downloader) collection(ctx context.Context, c *collection) error {
	if _, err := c.read(mirror{d.folder}); err == nil {
		return nil
	}
	fmt.Fprintln(d.progress, c.Repository)
	var content []byte
	err := d.client.Archive(ctx, c.Repository, c.Commit, func(archive io.Reader) (err error) {
		if content, err = io.ReadAll(archive); err == nil {
			_, err = c.unpack(bytes.NewReader(content))
		}
		return err
	})
	if err != nil {
		return err
	}
	return wholefile.WriteAll(d.folder, output{c.archiveName(): content})
}
