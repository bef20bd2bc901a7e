package supplied

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

// fingerprint is the hash of a file's content.
type fingerprint uint64

// index holds the definitions of each file, without their schemas.
type index map[fingerprint][]crd.Definition

type file struct {
	path        string
	fingerprint fingerprint
	definitions []crd.Definition
}

// scan returns a file without its schemas, as most are never used. It parses
// the file unless the index knows its content.
func scan(path string, known func() index) (file, error) {
	hash := xxhash.New()
	if err := stream.CopyFile(hash, path, limit.SchemaFileBytes); err != nil {
		return file{}, err
	}
	sum := fingerprint(hash.Sum64())
	if definitions, cached := known()[sum]; cached {
		return file{path, sum, definitions}, nil
	}
	f, err := parse(path)
	for _, d := range f.definitions {
		for i := range d.Versions {
			d.Versions[i].Schema = nil
		}
	}
	return f, err
}

// parse takes the fingerprint from the very bytes that it parses.
func parse(path string) (file, error) {
	content, err := stream.ReadFile(path, limit.SchemaFileBytes)
	if err != nil {
		return file{}, err
	}
	definitions, err := crd.Read(path, content)
	return file{path, fingerprint(xxhash.Sum64(content)), definitions}, err
}

// attach returns the file's definitions with a way to load each schema.
func (f file) attach(store cache) []crd.Definition {
	reread := sync.OnceValues(func() (file, error) {
		again, err := parse(f.path)
		if err == nil && again.fingerprint != f.fingerprint {
			err = fmt.Errorf("%s: changed during this run; run again", f.path)
		}
		return again, err
	})
	definitions := slices.Clone(f.definitions)
	for i := range definitions {
		d := &definitions[i]
		d.Source, d.Versions = f.path, slices.Clone(d.Versions)
		for j := range d.Versions {
			d.Versions[j].Schema = func() (*apiextensionsv1.JSONSchemaProps, error) {
				return store.schema(d.Digest+"-"+d.Versions[j].Info.Version, func() (*apiextensionsv1.JSONSchemaProps, error) {
					again, err := reread()
					if err != nil {
						return nil, err
					}
					return again.definitions[i].Versions[j].Schema()
				})
			}
		}
	}
	return definitions
}
