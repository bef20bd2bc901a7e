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
	return slices.ContainsFunc(c.includers, func(i includer) bool { return !i.byFlux })
}

func (c *fileChecker) checkForKustomize(document stream.Document, result *check.Result) {
	switch object := document.Object; {
	case result.Object == nil:
	case c.role == kustomization:
		c.checkReferences(object, result)
		c.checkOverlay(object, result)
		checkGenerators(object, result)
	case result.Errors.Empty() && (c.role == patch || c.isListed()) && !result.Kind.ClientSide:
		at := value.Path{value.Key("metadata"), value.Key("name")}
		if name, _ := at.In(object); name == nil {
			result.RefuseAt(at, fault.MissingField, "is required, since kustomize finds an object by its name")
		}
	}
}

// checkReferences checks that the files of a kustomization exist, and are of the right sort.
func (c *fileChecker) checkReferences(object map[string]any, result *check.Result) {
	listed := map[string]bool{}
	for _, r := range referencesIn(object) {
		path := filepath.Join(filepath.Dir(c.in.path), r.name)
		isComponent, read := c.isComponent[path]
		asComponent := r.at[0].Key == "components"
		switch _, found := fileOf(path); {
		case filepath.IsAbs(r.name):
		case !exists(path):
			result.RefuseAt(r.at, "No such file", "names a file or a folder that is not there")
		case r.role != manifest:
		case !found:
			result.RefuseAt(r.at, "No such file", "names a folder that has no kustomization")
		case listed[path] && !asComponent:
			result.RefuseAt(r.at, fault.InvalidValue, "repeats an earlier entry, and kustomize takes no object twice")
		case read && isComponent && !asComponent:
			result.RefuseAt(r.at, fault.InvalidValue, "names a Component, which belongs under components")
		case read && !isComponent && asComponent:
			result.RefuseAt(r.at, fault.InvalidValue, "names a Kustomization, which belongs under resources")
		}
		listed[path] = listed[path] || r.role == manifest
	}
}

// checkGenerators checks the names and the literals of the ConfigMaps and Secrets that a kustomization makes.
func checkGenerators(object map[string]any, result *check.Result) {
	refuse := func(at value.Path, isValid func(string) bool, message string) {
		found, _ := at.In(object)
		if text, isText := found.(string); isText && !isValid(text) && !strings.Contains(text, "${") {
			result.RefuseAt(at, fault.InvalidValue, message)
		}
	}
	// A prefix or a suffix may complete a name that begins or ends with a hyphen.
	isName := func(name string) bool { return validation.IsDNS1123Subdomain("a"+name+"a") == nil }
	for _, key := range []string{"configMapGenerator", "secretGenerator"} {
		for _, at := range matching(object, []string{key, "*"}, nil) {
			found, _ := at.In(object)
			generator, _ := found.(map[string]any)
			if !isLocalConfig(generator, "options") && !isLocalConfig(object, "generatorOptions") {
				refuse(at.With(value.Key("name")), isName, "must consist of lower-case letters, digits, hyphens and dots")
			}
			for _, literal := range matching(generator, []string{"literals", "*"}, at) {
				refuse(literal, func(text string) bool { return strings.Index(text, "=") > 0 }, "must have the form key=value")
			}
		}
	}
}
