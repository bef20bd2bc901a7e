// Package used finds the kinds that a root module uses.
//
// A file that is being edited need not parse, and a manifest may be a template,
// so this only searches text. It passes over what it cannot read.
package used

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// DataSources returns the data sources that a root module's files mention, and those of the
// modules that it calls. complete is set if it has read all that the CLI would.
func DataSources(root string) (named map[string]bool, complete bool) {
	dataSourceName := regexp.MustCompile(`k8s_\w+_manifest\b`)
	// An escape can spell part of a name too.
	escapedLetter := regexp.MustCompile(`\\(u00|U000000)(3\d|5[fF]|[67])`)
	paths, complete := configurationFiles(root)
	named = map[string]bool{}
	for _, path := range paths {
		text, err := stream.ReadFile(path, limit.StreamBytes)
		complete = complete && err == nil && !escapedLetter.Match(text)
		for _, name := range dataSourceName.FindAll(text, -1) {
			named[string(name)] = true
		}
	}
	return named, complete && len(paths) > 0
}

// Kinds returns the kinds of those data sources, and of the objects that functions may
// get: those written in the configuration, or in a YAML or JSON file below the root.
func Kinds(root string, known *kinds.Set) []*kinds.Kind {
	header := regexp.MustCompile(`\b(api_?[vV]ersion|kind)"?\s*[:=]\s*["']?([\w./-]+)`)
	manifests, _, _ := stream.Files(root)
	ids := map[runtimeschema.GroupVersionKind]bool{}
	configurations, _ := configurationFiles(root)
	for _, path := range slices.Concat(configurations, manifests) {
		apiVersions, names := map[string]bool{}, map[string]bool{}
		for _, match := range header.FindAllSubmatch(read(path), -1) {
			if string(match[1]) == "kind" {
				names[string(match[2])] = true
			} else {
				apiVersions[string(match[2])] = true
			}
		}
		for name := range names {
			for _, k := range known.Called(name) {
				ids[k.ID()] = ids[k.ID()] || k.Kind == name && apiVersions[k.APIVersion()]
			}
		}
	}
	named, _ := DataSources(root)
	return slices.DeleteFunc(known.Served(), func(k *kinds.Kind) bool { return !named[k.Name] && !ids[k.ID()] })
}

// configurationFiles lists those of the root, and of the modules that init has installed.
func configurationFiles(root string) (paths []string, complete bool) {
	inRoot := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(root, path)
	}
	var installed struct{ Modules []struct{ Dir string } }
	text, err := os.ReadFile(filepath.Join(inRoot(cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform")), "modules", "modules.json"))
	complete = errors.Is(err, fs.ErrNotExist) || err == nil && json.Unmarshal(text, &installed) == nil
	folders := map[string]bool{root: true}
	for _, module := range installed.Modules {
		folders[inRoot(module.Dir)] = true
	}
	configurationFile := regexp.MustCompile(`\.(tf|tofu)(\.json)?$`)
	for folder := range folders {
		files, err := os.ReadDir(folder)
		complete = complete && err == nil
		for _, file := range files {
			if configurationFile.MatchString(file.Name()) {
				paths = append(paths, filepath.Join(folder, file.Name()))
			}
		}
	}
	return paths, complete
}

func read(path string) []byte {
	text, _ := stream.ReadFile(path, limit.StreamBytes)
	return text
}
