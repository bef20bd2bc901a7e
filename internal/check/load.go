package check

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Load returns the options that the files under some paths give, and a warning
// about files that were passed over, or "".
func Load(roots []string) (options Options, warning string, err error) { return LoadFor(roots, 0) }

// LoadFor is [Load] with a release that, unless it is zero, overrides the Target's.
func LoadFor(roots []string, override target.Release) (options Options, warning string, err error) {
	loaded, err := registry.LoadFor(roots, override)
	if err == nil {
		_, err = release.Of(loaded.Target)
	}
	options = Options{Kinds: loaded.Kinds, Target: loaded.Target}
	if err == nil && loaded.HasTarget {
		options.Cluster, err = admission.New(loaded.Objects)
	}
	return options, loaded.Warning(), err
}
