package supplied

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"

	diskcache "github.com/rogpeppe/go-internal/cache"
)

// cache holds entries that may vanish or rot at any time. The library counts
// one that fails its checksum as absent. The zero value holds nothing.
type cache struct {
	disk *diskcache.Cache
	// build is part of every key, as another build may read CRDs differently.
	build string
	// indexName keeps the indexes of different root modules apart.
	indexName string
}

func openCache(roots []string) (cache, error) {
	executable, err := os.Executable()
	if err != nil {
		return cache{}, err
	}
	program, err := os.Stat(executable)
	if err != nil {
		return cache{}, err
	}
	base, err := os.UserCacheDir()
	if err != nil {
		return cache{}, err
	}
	folder := filepath.Join(base, "terraform-provider-k8s")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return cache{}, err
	}
	module, _ := os.Getwd()
	disk, err := diskcache.Open(folder)
	return cache{disk, fmt.Sprint(program.Size(), program.ModTime().UnixNano()), fmt.Sprintf("index %q %q", module, roots)}, err
}

func (c cache) key(name string) diskcache.ActionID {
	return sha256.Sum256([]byte(c.build + " " + name))
}

func (c cache) get(name string) (content []byte, found bool) {
	if c.disk == nil {
		return nil, false
	}
	content, _, err := c.disk.GetBytes(c.key(name))
	return content, err == nil
}

// put may fail, and then the next run parses again.
func (c cache) put(name string, content []byte) {
	if c.disk != nil {
		_ = c.disk.PutBytes(c.key(name), content)
	}
}

func (c cache) readIndex() index {
	var known index
	if content, found := c.get(c.indexName); !found || gob.NewDecoder(bytes.NewReader(content)).Decode(&known) != nil {
		return index{}
	}
	return known
}

// writeIndex also drops the entries that have gone unused for days.
func (c cache) writeIndex(current index) {
	var content bytes.Buffer
	if c.disk != nil && gob.NewEncoder(&content).Encode(current) == nil {
		c.put(c.indexName, content.Bytes())
		_ = c.disk.Trim()
	}
}
