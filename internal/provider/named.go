package provider

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
)

var (
	configurationFile = regexp.MustCompile(`\.(tf|tofu)(\.json)?$`)
	dataSourceName    = regexp.MustCompile(`\bk8s_\w+_manifest\b`)
)

// namedDataSources returns the data sources that a root module's files mention, and
// those of the modules that it calls. A file that is being edited need not parse,
// so this only searches text; what it cannot read costs no more than some completions.
func namedDataSources(root string) map[string]bool {
	var installed struct{ Modules []struct{ Dir string } }
	list, _ := os.ReadFile(filepath.Join(root, ".terraform", "modules", "modules.json"))
	_ = json.Unmarshal(list, &installed)
	folders := map[string]bool{root: true}
	for _, module := range installed.Modules {
		folders[filepath.Join(root, module.Dir)] = true
	}
	named := map[string]bool{}
	for folder := range folders {
		files, _ := os.ReadDir(folder)
		for _, file := range files {
			if !configurationFile.MatchString(file.Name()) {
				continue
			}
			text, _ := os.ReadFile(filepath.Join(folder, file.Name()))
			for _, name := range dataSourceName.FindAll(text, -1) {
				named[string(name)] = true
			}
		}
	}
	return named
}
