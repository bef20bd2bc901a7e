package supplied

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// cache is a folder of entries that may vanish or rot at any time. Each ends in
// a checksum over the build that wrote it, its name and its content. An entry
// that fails it counts as absent, which also covers a write that was cut short
// or that crossed another. The zero value holds nothing.
type cache struct {
	folder string
	build  string
}

const indexEntry = "index"

// openCache returns the cache for one list of paths.
func openCache(roots []string) cache {
	base, err := os.UserCacheDir()
	if err != nil {
		return cache{}
	}
	executable, err := os.Executable()
	if err != nil {
		return cache{}
	}
	program, err := os.Stat(executable)
	if err != nil {
		return cache{}
	}
	absolute := make([]string, len(roots))
	for i, root := range roots {
		absolute[i], _ = filepath.Abs(root) // this only picks a folder
	}
	return cache{
		folder: filepath.Join(base, "terraform-provider-k8s", fmt.Sprintf("%016x", xxhash.Sum64String(strings.Join(absolute, "\x00")))),
		build:  fmt.Sprint(program.Size(), program.ModTime().UnixNano()),
	}
}

func (c cache) checksum(name string, content []byte) []byte {
	return binary.BigEndian.AppendUint64(nil, xxhash.Sum64String(c.build+name)^xxhash.Sum64(content))
}

func (c cache) get(name string) (content []byte, found bool) {
	const checksumSize = 8
	if c.folder == "" {
		return nil, false
	}
	entry, err := os.ReadFile(filepath.Join(c.folder, name))
	if err != nil || len(entry) < checksumSize {
		return nil, false
	}
	content = entry[:len(entry)-checksumSize]
	return content, bytes.Equal(entry[len(content):], c.checksum(name, content))
}

func (c cache) put(name string, content []byte) {
	if c.folder != "" && os.MkdirAll(c.folder, 0o700) == nil {
		_ = os.WriteFile(filepath.Join(c.folder, name), append(content, c.checksum(name, content)...), 0o600) // the next run parses again
	}
}

func (c cache) readIndex() index {
	var known index
	if content, found := c.get(indexEntry); !found || gob.NewDecoder(bytes.NewReader(content)).Decode(&known) != nil {
		return nil
	}
	return known
}

func (c cache) writeIndex(current index) {
	var content bytes.Buffer
	if gob.NewEncoder(&content).Encode(current) == nil {
		c.put(indexEntry, content.Bytes())
	}
}

// schema returns a cached schema, or else the one that load gives.
func (c cache) schema(name string, load func() (*apiextensionsv1.JSONSchemaProps, error)) (*apiextensionsv1.JSONSchemaProps, error) {
	cached := &apiextensionsv1.JSONSchemaProps{}
	if content, found := c.get(name); found && cached.Unmarshal(content) == nil {
		return cached, nil
	}
	schema, err := load()
	if err != nil {
		return nil, err
	}
	if content, err := schema.Marshal(); err == nil {
		c.put(name, content)
	}
	return schema, nil
}
