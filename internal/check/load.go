package check

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
)

// Load returns the options that the files under some paths give, and a warning
// about files that were passed over, or "".
func Load(roots []string) (options Options, warning string, err error) {
	loaded, err := registry.Load(roots)
	if err == nil {
		_, err = release.Of(loaded.Target)
	}
	options = Options{Kinds: loaded.Kinds, Target: loaded.Target}
	if err == nil && loaded.HasTarget {
		options.Cluster, err = admission.New(loaded.Objects)
	}
	return options, loaded.Warning(), err
}
