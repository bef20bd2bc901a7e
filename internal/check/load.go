package check

import "github.com/kindform/terraform-provider-k8s/internal/kinds/registry"

// Load returns the options that the files under some paths give, and a warning
// about files that were passed over, or "".
func Load(roots []string) (options Options, warning string, err error) {
	loaded, err := registry.Load(roots)
	return Options{Kinds: loaded.Kinds, Target: loaded.Target}, loaded.Warning(), err
}
