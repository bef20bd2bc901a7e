package supplied

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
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

// summary is what every start needs to know of a file.
type summary struct {
	// Definitions lack their schemas.
	Definitions           []crd.Definition
	HasTarget, HasObjects bool
	// Pulled is set for a file that is as pull wrote it.
	Pulled bool
}

// stamp tells whether a file is likely to be unchanged. Only its fingerprint tells for sure.
type stamp struct{ Size, Modified int64 }

// index describes the files of the last run.
type index struct {
	Summaries map[fingerprint]summary
	Stamps    map[stamp]bool
}

// parts holds the rest of a file, encoded, by the names of their cache entries:
// each schema, and the list of other objects.
type parts map[string][]byte

type file struct {
	path        string
	fingerprint fingerprint
	stamp       stamp
	summary
	store cache
	// fresh is set if this run parsed the file. Otherwise reparse serves where the cache has lost a part.
	fresh   parts
	reparse func() (parts, error)
}

// scan reads a file, and parses it unless the index knows its content.
func scan(path string, store cache, known func() index) (*file, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	f := &file{path: path, stamp: stamp{info.Size(), info.ModTime().UnixNano()}, store: store}
	f.reparse = sync.OnceValues(func() (parts, error) {
		again, err := scan(path, store, func() index { return index{} })
		if err != nil {
			return nil, err
		}
		if again.fingerprint != f.fingerprint {
			return nil, fmt.Errorf("%s: changed during this run; run again", path)
		}
		return again.fresh, nil
	})
	isKnown := func(sum uint64) (found bool) {
		f.fingerprint = fingerprint(sum)
		f.summary, found = known().Summaries[f.fingerprint]
		return found
	}
	// A file that will not be parsed need not be held in memory.
	if info.Mode().IsRegular() && known().Stamps[f.stamp] {
		hash := xxhash.New()
		if err := stream.CopyFile(hash, path, limit.SchemaFileBytes); err != nil || isKnown(hash.Sum64()) {
			return f, err
		}
	}
	content, err := stream.ReadFile(path, limit.SchemaFileBytes)
	if err != nil || isKnown(xxhash.Sum64(content)) {
		return f, err
	}
	if err := f.parse(content); err != nil {
		return nil, err
	}
	for name, part := range f.fresh {
		store.put(name, part)
	}
	return f, nil
}

func (f *file) parse(content []byte) error {
	f.fresh, f.Pulled = parts{}, IsPulled(content)
	var objects []Object
	var errs []error
	for document, err := range stream.Documents(content, limit.SchemaFileBytes) {
		if err != nil {
			return fmt.Errorf("%s: %w", f.path, err)
		}
		switch definitions, err := crd.FromDocument(f.path, document); {
		case err != nil:
			errs = append(errs, err)
		case definitions != nil:
			for _, d := range definitions {
				errs = append(errs, f.addDefinition(d))
			}
		default:
			if object, ok := newObject(document); ok {
				objects = append(objects, object)
				f.HasObjects, f.HasTarget = true, f.HasTarget || object.IsTarget
			}
		}
	}
	if f.HasObjects {
		var encoded bytes.Buffer
		errs = append(errs, gob.NewEncoder(&encoded).Encode(objects))
		f.fresh[f.objectsName()] = encoded.Bytes()
	}
	return errors.Join(errs...)
}

// addDefinition keeps the schemas encoded, which takes a fraction of their memory.
func (f *file) addDefinition(d crd.Definition) error {
	for i, version := range d.Versions {
		schema, err := version.Schema()
		if err != nil {
			return err
		}
		if f.fresh[schemaName(d, version)], err = schema.Marshal(); err != nil {
			return err
		}
		d.Versions[i].Schema = nil
	}
	f.Definitions = append(f.Definitions, d)
	return nil
}

func schemaName(d crd.Definition, version crd.Version) string {
	return d.Digest + "-" + version.Info.Version
}

func (f *file) objectsName() string { return fmt.Sprint("objects ", f.fingerprint) }

func (f *file) part(name string) ([]byte, error) {
	if f.fresh != nil {
		return f.fresh[name], nil
	}
	if content, found := f.store.get(name); found {
		return content, nil
	}
	all, err := f.reparse()
	return all[name], err
}

// definitions returns the file's CRDs with a way to load each schema.
func (f *file) definitions() []crd.Definition {
	definitions := slices.Clone(f.Definitions)
	for i := range definitions {
		d := &definitions[i]
		d.Source, d.Versions = f.path, slices.Clone(d.Versions)
		for j := range d.Versions {
			d.Versions[j].Schema = func() (*apiextensionsv1.JSONSchemaProps, error) {
				content, err := f.part(schemaName(*d, d.Versions[j]))
				if err != nil {
					return nil, err
				}
				schema := &apiextensionsv1.JSONSchemaProps{}
				return schema, schema.Unmarshal(content)
			}
		}
	}
	return definitions
}

// objects returns the file's objects that are no CRDs.
func (f *file) objects() (objects []Object, err error) {
	content, err := f.part(f.objectsName())
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(content)).Decode(&objects)
	}
	for i := range objects {
		objects[i].Place = f.path + ": " + objects[i].Place
	}
	return objects, err
}
