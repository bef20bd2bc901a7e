package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// candidate is a version of a kind that may get a data source.
type candidate struct {
	kinds.Info
	root *schema.Shape
	// file is the one that it was read from.
	file string
	// fault says why the version cannot be used, if root is nil.
	fault string
}

// reason gives the place of the fault. Its text may be Kubernetes' wording, which stays out of this repository.
func (c candidate) reason() string {
	place, _, _ := strings.Cut(c.fault, ": ")
	return "no API server accepts its CRD, which has a fault at " + strings.TrimPrefix(place, "spec.versions[0].schema.")
}

// directCandidates reads the CRDs of the directly pinned projects. A version that they serve has to be usable.
func directCandidates(s *settings, from mirror, keeper *factKeeper) ([]candidate, error) {
	perFile, err := parallel.Map(s.crdPins(), func(p pin) ([]candidate, error) {
		name, err := from.find(p.name)
		if err != nil {
			return nil, err
		}
		content, err := stream.ReadFile(name, limit.SchemaFileBytes)
		if err != nil {
			return nil, err
		}
		if err := upstream.Verify(name, content, p.Checksum); err != nil {
			return nil, err
		}
		found, err := upstreamCandidates(name, content, p.Origin, keeper)
		for _, c := range found {
			if c.root == nil && !c.Retired {
				return nil, fmt.Errorf("%s: %s: %s", name, c.Info, c.fault)
			}
		}
		return found, err
	})
	return slices.Concat(perFile...), err
}

// collectedCandidates reads the collection, the longest files first. Where two
// projects have one version of a kind, the longer is likely to be the newer.
func collectedCandidates(c *collection, from mirror, keeper *factKeeper) ([]candidate, error) {
	if c == nil {
		return nil, nil
	}
	files, err := c.read(from)
	if err != nil {
		return nil, err
	}
	names := slices.SortedFunc(maps.Keys(files), func(a, b string) int { return cmp.Or(len(files[b])-len(files[a]), cmp.Compare(a, b)) })
	perFile, err := parallel.Map(names, func(name string) ([]candidate, error) {
		return upstreamCandidates(name, files[name], c.origin(name, files[name]), keeper)
	})
	return slices.Concat(perFile...), err
}

func upstreamCandidates(name string, content []byte, origin kinds.Origin, keeper *factKeeper) ([]candidate, error) {
	versions, err := upstream.Split(name, content)
	if err != nil {
		return nil, err
	}
	if len(versions) == 0 {
		return nil, fmt.Errorf("%s: holds no CRD with a list of versions", name)
	}
	candidates := make([]candidate, len(versions))
	for i, v := range versions {
		c, err := factsOf(name, v, keeper)
		if err != nil {
			return nil, err
		}
		c.Origin, c.Retired, c.file = origin, !v.Served, name
		candidates[i] = c
	}
	return candidates, nil
}

func factsOf(name string, v upstream.Version, keeper *factKeeper) (candidate, error) {
	definitions, err := crd.FromDocument(name, stream.Document{Object: upstream.Join(v), Place: v.Place})
	if err != nil {
		return candidate{}, err
	}
	d := definitions[0]
	if len(d.Faults) > 0 {
		return candidate{Info: kinds.Info{Group: v.ID.Group, Version: v.ID.Version, Kind: v.ID.Kind}, fault: d.Faults[0]}, nil
	}
	openAPI, err := d.Versions[0].Schema()
	if err != nil {
		return candidate{}, err
	}
	c := candidate{Info: d.Versions[0].Info}
	c.root, c.OmitsRules = keeper.keep(schema.FromOpenAPI(openAPI))
	if c.Description = ""; c.Deprecated != "" {
		c.Deprecated = crd.DeprecationWarning(c.Info)
	}
	return c, nil
}
