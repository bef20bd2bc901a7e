package stream

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Files lists the YAML and JSON files under a folder, in order, and the others
// beside them. It follows links and passes over hidden names. A path that is no
// folder is listed whatever its name.
func Files(path string) (files, others []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil, nil
	}
	var found listing
	err = found.walk(path, []fs.FileInfo{info})
	return found.files, found.others, err
}

type listing struct{ files, others []string }

func (l *listing) walk(folder string, parents []fs.FileInfo) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		path, mode := filepath.Join(folder, entry.Name()), entry.Type()
		var info fs.FileInfo
		if !mode.IsRegular() {
			if info, err = os.Stat(path); err != nil {
				return err
			}
			mode = info.Mode()
		}
		switch extension := strings.ToLower(filepath.Ext(path)); {
		case mode.IsDir() && slices.ContainsFunc(parents, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }):
			// A link to a folder that is being read already.
		case mode.IsDir():
			if err := l.walk(path, append(parents, info)); err != nil {
				return err
			}
		case mode.IsRegular() && (extension == ".yaml" || extension == ".yml" || extension == ".json"):
			l.files = append(l.files, path)
		default:
			l.others = append(l.others, path)
		}
	}
	return nil
}
