package stream

import (
	"bytes"
	"io"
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

// ReadFile reads a file of at most maxBytes into buffer, in place of what that held.
func ReadFile(buffer *bytes.Buffer, path string, maxBytes int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil {
		err = CheckSize(info.Size(), maxBytes)
	}
	if err == nil {
		buffer.Reset()
		buffer.Grow(int(info.Size()) + bytes.MinRead)
		err = Read(buffer, file, maxBytes)
	}
	if err != nil {
		return &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return nil
}

// Read appends at most maxBytes from a reader to buffer, and refuses more.
func Read(buffer *bytes.Buffer, reader io.Reader, maxBytes int) error {
	size, err := buffer.ReadFrom(io.LimitReader(reader, int64(maxBytes)+1))
	if err != nil {
		return err
	}
	return CheckSize(size, maxBytes)
}
