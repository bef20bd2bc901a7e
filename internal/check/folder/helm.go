package folder

import (
	"path/filepath"
	"slices"
	"strings"
)

const chartFile = "Chart.yaml"

// inChart reports whether a file is one of a Helm chart's own. Its crds/ are plain manifests.
func (s *surveyed) inChart(path string) bool {
	if len(s.charts) == 0 {
		return false
	}
	if name := filepath.Base(path); s.charts[filepath.Dir(path)] && (name == chartFile || strings.HasPrefix(name, "values")) {
		return true
	}
	for folder := filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if slices.Contains([]string{"templates", "files", "ci"}, filepath.Base(folder)) && s.charts[filepath.Dir(folder)] {
			return true
		}
	}
	return false
}
