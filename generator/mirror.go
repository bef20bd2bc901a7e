package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// mirror lists the folders that may hold the pinned files, laid out as make corpus leaves them.
type mirror []string

// find returns the place of a file in the first folder that has it.
func (m mirror) find(name string) (string, error) {
	for _, folder := range m {
		path := filepath.Join(folder, name)
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return path, err
		}
	}
	return "", fmt.Errorf("the pinned file %s has not been downloaded; run make corpus", name)
}
