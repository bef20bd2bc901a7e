package folder

import (
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// This file decides which documents of a file are checked, and as what.

const noObject = "YAML that is no Kubernetes object"

// prepare makes a document what the cluster would get of it, or says why it is passed over.
func (c *fileChecker) prepare(document *stream.Document) (reason string) {
	object := document.Object
	if c.role == kustomization {
		completeKustomization(object)
		return ""
	}
	switch {
	case !isObject(object):
		return noObject
	case target.Is(object):
		return "a Target, which counts only among the supplied schemas"
	case object["apiVersion"] == "builtin" || value.String(object, "metadata", "annotations", "config.kubernetes.io/local-config") == "true":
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
	id := value.IDOf(object).GroupKind()
	switch {
	case errs[0].Summary == fault.MissingField && c.role == targetedPatch:
		return "a patch that does not name its kind"
	case errs[0].Summary != check.UnknownKindSummary:
		return ""
	case isForATool(id):
		return "the settings of a program, which reach no cluster"
	case c.role == targetedPatch || c.SkipUnknown && kinds.MayBeCustom(id.Group):
		return "the unknown kind " + id.String()
	default:
		return ""
	}
}

func offerToSkip(f fault.Fault) fault.Fault {
	if f.Summary == check.UnknownKindSummary {
		f.Message += " To pass over such kinds, give --skip-unknown."
	}
	return f
}

// toolGroups are the API groups of files that look like objects, but that a program reads from disk.
var toolGroups = []string{"backstage.io", "eksctl.io", "k3d.io", "kind.x-k8s.io", "kpt.dev", "kubeadm.k8s.io", "audit.k8s.io", "skaffold"}

var kubeconfig = runtimeschema.GroupKind{Kind: "Config"}

// isForATool reports whether a kind that nothing defines is that of a program's settings.
func isForATool(id runtimeschema.GroupKind) bool {
	return id == kubeconfig || slices.Contains(toolGroups, id.Group) || strings.HasSuffix(id.Group, ".config.k8s.io") && id.Group != kustomizeGroup
}
