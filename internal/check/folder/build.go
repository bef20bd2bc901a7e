package folder

import (
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// This file finds what would stop kustomize build, as far as that needs no build.

// isListed reports whether a file of kustomize's has this one among its resources.
func (c *fileChecker) isListed() bool {
	return slices.ContainsFunc(c.includers, func(i includer) bool { return i.folder != "" })
}

func (c *fileChecker) checkForKustomize(document stream.Document, result *check.Result) {
	switch object := document.Object; {
	case result.Object == nil:
	case c.role == kustomization:
		c.checkReferences(object, result)
		c.checkOverlay(object, result)
		checkGenerators(object, result)
	case result.Errors.Empty() && (c.role == patch || c.isListed()) && !result.Kind.ClientSide:
		if name := (value.Path{value.Key("metadata"), value.Key("name")}); !isSet(object, name) {
			result.RefuseAt(name, fault.MissingField, "is required, since kustomize finds an object by its name")
		}
	}
}

func isSet(object map[string]any, at value.Path) bool {
	v, _ := at.In(object)
	return v != nil
}

// checkReferences checks that the files of a kustomization exist, and are of the right sort.
func (c *fileChecker) checkReferences(object map[string]any, result *check.Result) {
	listed := map[string]bool{}
	for _, r := range referencesIn(object) {
		path := filepath.Join(filepath.Dir(c.in.path), r.name)
		switch file, found := fileOf(path); {
		case filepath.IsAbs(r.name):
		case !exists(path):
			result.RefuseAt(r.at, "No such file", "names a file or a folder that is not there")
		case r.role != manifest:
		case !found:
			result.RefuseAt(r.at, "No such file", "names a folder that has no kustomization")
		case listed[path] && r.at[0].Key != "components":
			result.RefuseAt(r.at, fault.InvalidValue, "repeats an earlier entry, and kustomize takes no object twice")
		case file != path:
			if message := folderFault(path, r.at[0].Key == "components"); message != "" {
				result.RefuseAt(r.at, fault.InvalidValue, message)
			}
		}
		listed[path] = listed[path] || r.role == manifest
	}
}

// folderFault says why a folder cannot be listed as a component, or as a resource, or returns "".
func folderFault(folder string, asComponent bool) string {
	switch object, _ := kustomizationIn(folder); {
	case object == nil || asComponent == (object["kind"] == "Component"):
		return ""
	case asComponent:
		return "names a Kustomization, which belongs under resources"
	default:
		return "names a Component, which belongs under components"
	}
}

// checkGenerators checks the names and the literals of the ConfigMaps and Secrets that a kustomization makes.
func checkGenerators(object map[string]any, result *check.Result) {
	refuse := func(steps []string, isValid func(string) bool, message string) {
		for _, at := range matching(object, steps, nil) {
			found, _ := at.In(object)
			if text, isText := found.(string); isText && !isValid(text) && !strings.Contains(text, "${") {
				result.RefuseAt(at, fault.InvalidValue, message)
			}
		}
	}
	for _, generator := range []string{"configMapGenerator", "secretGenerator"} {
		// A prefix or a suffix may complete a name that begins or ends with a hyphen.
		refuse([]string{generator, "*", "name"}, func(name string) bool { return validation.IsDNS1123Subdomain("a"+name+"a") == nil },
			"must consist of lower-case letters, digits, hyphens and dots")
		refuse([]string{generator, "*", "literals", "*"}, func(literal string) bool { return strings.Index(literal, "=") > 0 }, "must have the form key=value")
	}
}
