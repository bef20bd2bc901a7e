package check

import (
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
	return Options{Kinds: loaded.Kinds, Target: loaded.Target}, loaded.Warning(), err
}
