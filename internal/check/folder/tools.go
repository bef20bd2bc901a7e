package folder

import (
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
)

// toolGroups are the API groups of files that look like objects, but that a program reads from disk.
var toolGroups = []string{"backstage.io", "eksctl.io", "k3d.io", "kind.x-k8s.io", "kpt.dev", "kubeadm.k8s.io", "audit.k8s.io", "skaffold"}

var kubeconfig = runtimeschema.GroupKind{Kind: "Config"}

// isForATool reports whether a kind that nothing defines is that of a program's settings.
func isForATool(id runtimeschema.GroupKind) bool {
	return id == kubeconfig || slices.Contains(toolGroups, id.Group) || strings.HasSuffix(id.Group, ".config.k8s.io") && id.Group != kustomizeGroup
}
