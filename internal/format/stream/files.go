package stream

import (
	"os"
	"path/filepath"
	"strings"
)

// Files lists the YAML and JSON files under a folder, in order, and the others
// beside them. It follows links, reads each folder once and passes over hidden
// names. A path that is no folder is listed whatever its name.
func Files(path string) (files, others []string, err error) {
	return FilesExcept(path, func(string) bool { return false })
}

// FilesExcept is [Files] without the files and folders below the path for which skips holds.
func FilesExcept(path string, skips func(path string) bool) (files, others []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil, nil
	}
	found := listing{skips: skips, seen: map[string]bool{}}
	err = found.walk(path)
	return found.files, found.others, err
}

type listing struct {
	skips         func(path string) bool
	files, others []string
	// seen holds the real paths of the folders so far.
	seen map[string]bool
}

func (l *listing) walk(folder string) error {
	target, err := filepath.Abs(folder)
	if err == nil {
		target, err = filepath.EvalSymlinks(target)
	}
	if err != nil || l.seen[target] {
		return err
	}
	l.seen[target] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path, mode := filepath.Join(folder, entry.Name()), entry.Type()
		if strings.HasPrefix(entry.Name(), ".") || l.skips(path) {
			continue
		}
		if !mode.IsRegular() {
			mode = 0 // a broken link counts as a file, so that it fails only whoever reads it
			if info, err := os.Stat(path); err == nil {
				mode = info.Mode()
			}
		}
		switch extension := strings.ToLower(filepath.Ext(path)); {
		case mode.IsDir():
			if err := l.walk(path); err != nil {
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
