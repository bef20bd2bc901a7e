// Command generator reads CRDs and writes, for each version of each kind, a Go
// struct, its entry in the list of kinds, and a docs page with an example.
//
// Run it from the root of the repository, through make generate and make corpus.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
)

func main() {
	root := flag.String("root", ".", "the `folder` of the repository")
	var from mirror
	flag.Func("mirror", "a `folder` that holds pinned files; may be given several times", func(folder string) error {
		from = append(from, filepath.Clean(folder))
		return nil
	})
	check := flag.Bool("check", false, "write nothing, and fail if the output is stale")
	into := flag.String("download", "", "generate nothing, and download the pinned files into this `folder`; GITHUB_TOKEN is sent if it is set")
	baseURL := flag.String("base-url", upstream.ArchivesURL, "the `URL` under which REPOSITORY/tar.gz/COMMIT is downloaded")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: generator [options] [FILE|FOLDER ...]\n\nFiles and folders hold CRDs of your own, to compile in beside the catalog.")
		flag.PrintDefaults()
	}
	flag.Parse()
	var err error
	if *into != "" {
		client := upstream.Client{BaseURL: *baseURL, Token: os.Getenv("GITHUB_TOKEN")}
		err = downloader{client: client, folder: *into, progress: os.Stderr}.download(context.Background(), *root)
	} else {
		err = run(*root, from, flag.Args(), *check)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(root string, from mirror, own []string, check bool) error {
	settings, err := readSettings(root)
	if err != nil {
		return err
	}
	all, err := load(settings, from, own)
	if err != nil {
		return err
	}
	for _, l := range all.leftOut {
		fmt.Fprintf(os.Stderr, "left out: %s of %s: %s\n", l.Kind, l.Project, l.Reason)
	}
	files, err := generate(settings, all)
	if err != nil {
		return err
	}
	if check {
		return files.verify(root)
	}
	return files.replace(root)
}
