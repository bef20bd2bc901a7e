package provider

import (
	"fmt"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// layers lays the CRD texts of a function call over the provider's kinds. A
// module passes the same texts to every call, so they are parsed once.
type layers struct {
	load func() (module, error)
	seen parallel.Memo[string, layer]
}

type layer struct {
	options check.Options
	err     error
}

func (l *layers) with(texts []string) (check.Options, error) {
	found := l.seen.Get(strings.Join(append(texts, ""), "\x00"), func() layer {
		options, err := l.read(texts)
		return layer{options, fault.Abridge(err)}
	})
	return found.options, found.err
}

func (l *layers) read(texts []string) (check.Options, error) {
	loaded, err := l.load()
	if err != nil {
		return check.Options{}, err
	}
	var all []crd.Definition
	for i, text := range texts {
		source := fmt.Sprintf("argument %d", i+2)
		definitions, err := crd.Parse(source, []byte(text))
		if err != nil {
			return check.Options{}, err
		}
		if len(definitions) == 0 {
			return check.Options{}, fmt.Errorf("%s: holds no CRD", source)
		}
		all = append(all, definitions...)
	}
	loaded.options.Kinds, err = crd.Layer(loaded.options.Kinds, all)
	return loaded.options, err
}
