// Command generator reads CRDs and writes, for each served version of each kind,
// a Go struct with its data source constructor, a docs page and an example.
//
// Run it from the root of the repository, through make generate.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
)

func main() {
	var from sources
	root := flag.String("root", ".", "the `folder` of the repository")
	flag.StringVar(&from.mirror, "mirror", "", "a `folder` that holds the pinned files as PROJECT/crds/FILE; without it they are downloaded")
	flag.StringVar(&from.baseURL, "base-url", "https://raw.githubusercontent.com", "the `URL` under which REPOSITORY/COMMIT/PATH is downloaded")
	check := flag.Bool("check", false, "write nothing, and fail if the output is stale")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: generator [options] [FILE|FOLDER ...]\n\nFiles and folders hold CRDs of your own, to compile in beside the catalog.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := run(context.Background(), *root, from, flag.Args(), *check); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, root string, from sources, own []string, check bool) error {
	settings, err := readSettings(root)
	if err != nil {
		return err
	}
	all, err := loadKinds(ctx, settings, from, own)
	if err != nil {
		return err
	}
	files, err := generate(settings, all)
	if err != nil {
		return err
	}
	if check {
		return files.verify(root)
	}
	return files.write(root)
}
