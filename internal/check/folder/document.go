package folder

import (
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/supplied"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// This file decides which documents of a file are checked, and as what.

const noObject = "YAML that is no Kubernetes object"

// prepare makes a document what the cluster would get of it, or says why it is passed over.
func (c *fileChecker) prepare(document *stream.Document) (reason string) {
	object := document.Object
	switch {
	case c.role == kustomization:
		completeKustomization(object)
		return ""
	case target.Is(object):
		return "a Target, which counts only among the supplied schemas"
	case object["apiVersion"] == "builtin" || isLocalConfig(object, "metadata"):
		return "settings of kustomize, which reach no cluster"
	case isEncrypted(object) && c.WholeOnly:
		return "encrypted with SOPS"
	case isEncrypted(object):
		object = withoutCiphertext(object)
	}
	if c.isPatch() {
		object = withoutDirectives(object).(map[string]any)
	}
	document.Object = c.overlay.apply(object, c.Kinds)
	return ""
}

// isLocalConfig reports whether the annotations under a key keep an object out of what kustomize builds.
func isLocalConfig(object map[string]any, key string) bool {
	return value.String(object, key, "annotations", "config.kubernetes.io/local-config") == "true"
}

// isObject also holds where a slip has cost an object one key of its header, so that this is reported.
func isObject(object map[string]any) bool {
	_, hasMetadata := object["metadata"].(map[string]any)
	hasVersion, hasKind := object["apiVersion"] != nil || object["api_version"] != nil, object["kind"] != nil
	return hasVersion && hasKind || hasMetadata && (hasVersion || hasKind)
}

// reasonToDrop says why a result is no verdict, or returns "".
func (c *fileChecker) reasonToDrop(object map[string]any, result check.Result) string {
	errs := result.Errors.All()
	if result.Kind != nil {
		return ""
	}
	if len(errs) == 0 {
		return "an object whose kind is encrypted or a variable"
	}
	id := value.IDOf(object)
	switch {
	case errs[0].Summary == fault.MissingField && c.role == targetedPatch:
		return "a patch that does not name its kind"
	case errs[0].Summary != check.UnknownKindSummary:
		return ""
	case isForATool(object):
		return "the settings of a program, which reach no cluster"
	case c.role == targetedPatch || c.SkipUnknown && c.Kinds.MayBeCustom(id.GroupVersion()):
		return "the unknown kind " + id.GroupKind().String()
	default:
		return ""
	}
}

// forCommandLine replaces the advice on kinds that speaks of a module and its functions.
func forCommandLine(f fault.Fault) fault.Fault {
	advice := "To add a kind, put its CRD among these files or under " + supplied.Folder + "/."
	if f.Summary == check.UnknownKindSummary {
		advice += " To pass over such kinds, give --skip-unknown."
	}
	f.Message = strings.Replace(f.Message, kinds.HowToSupply, advice, 1)
	return f
}

// toolGroups are the API groups of files that look like objects, but that a program reads from disk.
var toolGroups = []string{"backstage.io", "eksctl.io", "k3d.io", "kind.x-k8s.io", "kpt.dev", "kubeadm.k8s.io", "audit.k8s.io", "skaffold"}

// isForATool reports whether a kind that nothing defines is that of a program's settings.
func isForATool(object map[string]any) bool {
	id := value.IDOf(object)
	if id.Group == "" {
		return id.Kind == "Config" || id.Version == "v1alpha1" && object["metadata"] == nil // a kubeconfig, or Talos' settings
	}
	return slices.Contains(toolGroups, id.Group) || strings.HasSuffix(id.Group, ".config.k8s.io") && id.Group != kustomizeGroup
}
