package pull

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/upstream"
)

// fetched holds the versions in each downloaded file.
type fetched map[kinds.Origin][]upstream.Version

// fetch downloads each file once, a few at a time, and stops at the first failure.
func (r Request) fetch(ctx context.Context, targets []target) (fetched, error) {
	const atOnce = 4
	var origins []kinds.Origin
	for _, t := range targets {
		if r.Ref != "" {
			t = t[:1]
		}
		for _, k := range t {
			if !slices.Contains(origins, k.Origin) {
				origins = append(origins, k.Origin)
			}
		}
	}
	all := fetched{}
	var mutex sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, origin := range origins {
		group.Go(func() error {
			versions, err := r.download(ctx, origin)
			if err == nil {
				mutex.Lock()
				defer mutex.Unlock()
				all[origin] = versions
				r.Progress(fmt.Sprintf("[%d/%d] %s %s", len(all), len(origins), origin.Source, origin.File))
			}
			return err
		})
	}
	return all, group.Wait()
}

func (r Request) download(ctx context.Context, from kinds.Origin) ([]upstream.Version, error) {
	name := from.Source + "/" + from.File
	content, err := r.Client.File(ctx, from.Source, cmp.Or(r.Ref, from.Revision), from.File)
	switch {
	case r.Ref != "" && errors.Is(err, upstream.ErrNotFound):
		return nil, nil // an older release may lack the kind
	case err == nil && r.Ref == "":
		err = upstream.Verify(name, content, from.Checksum)
	}
	if err != nil {
		return nil, err
	}
	return upstream.Split(name, content)
}

// versionsOf picks the compiled versions of a kind or, with a ref, those that its release serves.
// It also returns a comment on the source of each.
func (r Request) versionsOf(t target, files fetched) (versions []upstream.Version, sources []string) {
	if r.Ref != "" {
		for _, v := range files[t[0].Origin] {
			if v.Served && v.ID.GroupKind() == t.id() {
				versions = append(versions, v)
			}
		}
		return versions, []string{fromRef + t[0].Origin.Source + "@" + r.Ref + ": " + t[0].Origin.File}
	}
	for _, k := range t {
		inFile := files[k.Origin]
		// The checksum has shown this to be the file that the kind was generated from.
		v := inFile[slices.IndexFunc(inFile, func(v upstream.Version) bool { return v.ID == k.ID() })]
		if k.Retired {
			v.Warning = k.Deprecated
		}
		versions, sources = append(versions, v), append(sources, fromPin+k.Origin.String()+": "+k.Origin.File)
	}
	return versions, sources
}
