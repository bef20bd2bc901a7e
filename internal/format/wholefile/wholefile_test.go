package wholefile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAFailureReplacesNothing(t *testing.T) {
	root := filepath.Join(t.TempDir(), "new")
	if err := WriteAll(root, map[string][]byte{"a": []byte("first"), "b/c": []byte("second")}); err != nil {
		t.Fatal(err)
	}
	if WriteAll(root, map[string][]byte{"a": []byte("changed"), "b/c/d": []byte("below a file")}) == nil {
		t.Error("a file was written below a file")
	}
	got := map[string]string{}
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(filepath.Join(root, name))
		got[name] = string(content)
		return nil
	})
	if diff := cmp.Diff(map[string]string{".": "", "a": "first", "b": "", "b/c": "second"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
