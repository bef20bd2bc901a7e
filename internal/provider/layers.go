package provider

import (
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/crd"
	"github.com/kindform/terraform-provider-k8s/internal/fault"
	"github.com/kindform/terraform-provider-k8s/internal/kind"
	"github.com/kindform/terraform-provider-k8s/internal/memo"
	"github.com/kindform/terraform-provider-k8s/internal/registry"
)

// layers lays the CRD texts of a function call over the provider's kinds. A
// module passes the same texts to every call, so they are parsed once.
type layers struct {
	load func() (registry.Registry, error)
	seen memo.Map[string, layer]
}

type layer struct {
	kinds *kind.Set
	err   error
}

func (l *layers) with(texts []string) (*kind.Set, error) {
	found := l.seen.Get(strings.Join(append(texts, ""), "\x00"), func() layer {
		kinds, err := l.read(texts)
		return layer{kinds, fault.Abridge(err)}
	})
	return found.kinds, found.err
}

func (l *layers) read(texts []string) (*kind.Set, error) {
	loaded, err := l.load()
	if err != nil {
		return nil, err
	}
	var all []crd.Definition
	for i, text := range texts {
		source := fmt.Sprintf("argument %d", i+2)
		definitions, err := crd.Read(source, []byte(text))
		if err != nil {
			return nil, err
		}
		if len(definitions) == 0 {
			return nil, fmt.Errorf("%s: holds no CRD", source)
		}
		all = append(all, definitions...)
	}
	return crd.Layer(loaded.Kinds, all)
}
