// Command releases reads the Go modules of each supported release of Kubernetes,
// and writes when each gate, kind, field and enum value arrived.
//
// Run it from the root of the repository, through make releases. It needs the
// Go module proxy, so its output is committed and make generate does not run it.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"

	"github.com/kindform/terraform-provider-k8s/internal/target"
)

const outputFile = "internal/kinds/release/history.go"

// patches pins the patch release that is read for each minor release.
var patches = map[target.Release]int{30: 14, 31: 14, 32: 13, 33: 13, 34: 3, 35: 12, 36: 8, 37: 2}

// source is a module, and the folders of it that are read.
type source struct {
	module string
	// gates and types are glob patterns.
	gates, types []string
}

var sources = []source{
	{module: "k8s.io/api", types: []string{"*/v[0-9]"}},
	{module: "k8s.io/apiextensions-apiserver", gates: []string{"pkg/features"}, types: []string{"pkg/apis/apiextensions/v[0-9]"}},
	{module: "k8s.io/kube-aggregator", types: []string{"pkg/apis/apiregistration/v[0-9]"}},
	{module: "k8s.io/apiserver", gates: []string{"pkg/features"}},
	{module: "k8s.io/client-go", gates: []string{"features"}},
	{module: "k8s.io/component-base", gates: []string{"logs/api/v1", "metrics/features", "zpages/features"}},
	{module: "k8s.io/kubernetes", gates: []string{"pkg/features"}},
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	var all []*snapshot
	for release := target.Oldest; release <= target.Newest; release++ {
		s := newSnapshot(release)
		for _, from := range sources {
			files, err := download(from.module, release)
			if err != nil {
				return err
			}
			if err := s.read(from, files); err != nil {
				return err
			}
		}
		all = append(all, s)
	}
	code, err := emit(compare(all))
	if err != nil {
		return err
	}
	return os.WriteFile(outputFile, code, 0o644)
}

// download returns the files of a module in a release. The go command checks them against the checksum database.
func download(module string, release target.Release) (fs.FS, error) {
	patch, pinned := patches[release]
	if !pinned {
		return nil, fmt.Errorf("generator/releases/main.go pins no patch release of %s", release)
	}
	major := 0
	if module == "k8s.io/kubernetes" {
		major = 1
	}
	command := exec.Command("go", "mod", "download", "-json", fmt.Sprintf("%s@v%d.%d.%d", module, major, release, patch))
	// In the repository, the replace lines of go.mod would give the linked release each time.
	command.Dir, command.Stderr = os.TempDir(), os.Stderr
	answer, failure := command.Output()
	var found struct{ Dir, Error string }
	if err := errors.Join(failure, json.Unmarshal(answer, &found)); err != nil {
		return nil, fmt.Errorf("%s: %w %s", command, err, found.Error)
	}
	return os.DirFS(found.Dir), nil
}
