// Package wholefile writes files so that none is ever seen half written.
package wholefile

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// WriteAll writes files by their paths under root. It stages them all before it
// replaces any, so that a full disk leaves the earlier ones as they were.
func WriteAll(root string, files map[string][]byte) error {
	if len(files) == 0 {
		return nil
	}
	if err := os.MkdirAll(root, 0o755); err != nil {
		return err
	}
	// Readers of folders pass over a name that starts with a dot.
	staging, err := os.MkdirTemp(root, ".staging-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	names := slices.Sorted(maps.Keys(files))
	staged := func(i int) string { return filepath.Join(staging, strconv.Itoa(i)) }
	for i, name := range names {
		if err := errors.Join(os.WriteFile(staged(i), files[name], 0o644), os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755)); err != nil {
			return err
		}
	}
	for i, name := range names {
		if err := os.Rename(staged(i), filepath.Join(root, name)); err != nil {
			return err
		}
	}
	return nil
}
