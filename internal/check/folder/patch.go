package folder

import (
	"regexp"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// inlinePatches says where the kinds of an API group hold the text of a patch.
var inlinePatches = map[string][]string{
	kustomizeGroup:           {"patches.*.patch", "patchesJson6902.*.patch", "patchesStrategicMerge.*"},
	fluxGroup:                {"spec.patches.*.patch"},
	"helm.toolkit.fluxcd.io": {"spec.postRenderers.*.kustomize.patches.*.patch"},
}

func (c *fileChecker) checkInlinePatches(document stream.Document, group string) {
	for _, field := range inlinePatches[group] {
		for _, at := range matching(document.Object, strings.Split(field, "."), nil) {
			// An item of a list may name a file instead.
			found, _ := at.In(document.Object)
			if text, ok := found.(string); ok && (!at[len(at)-1].IsIndex || content.MatchString(text)) {
				c.checkInline(document, at, text)
			}
		}
	}
}

// checkInline checks a patch that stands at a path, and moves its faults to where it stands.
func (c *fileChecker) checkInline(document stream.Document, at value.Path, text string) {
	inline := fileChecker{Options: c.Options, in: c.in, role: roleAt(document.Object, at, patch)}
	inline.checkText([]byte(text))
	key := document.Locate(at)
	moved := func(f fault.Fault) fault.Fault {
		if strings.Contains(text, "\n") { // a block, which starts below its key and is usually indented by two
			f.Position = fault.Position{Line: key.Line + f.Position.Line, Column: key.Column + 1 + f.Position.Column}
		} else {
			f.Position = key
		}
		return f
	}
	for _, result := range inline.Results {
		result.Report = result.Map(moved)
		c.Results = append(c.Results, result)
	}
	for _, f := range inline.Faults {
		c.Faults = append(c.Faults, moved(f))
	}
}

// withoutDirectives copies a patch without the keys that steer a strategic merge, such as $patch.
func withoutDirectives(v any) any {
	switch v := v.(type) {
	case map[string]any:
		kept := make(map[string]any, len(v))
		for key, member := range v {
			if !directive.MatchString(key) {
				kept[key] = withoutDirectives(member)
			}
		}
		return kept
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			if items[i] = withoutDirectives(item); isOnlyDirectives(item, items[i]) {
				items[i] = value.Unknown{}
			}
		}
		return items
	default:
		return v
	}
}

func isOnlyDirectives(item, kept any) bool { return !value.IsZero(item) && value.IsZero(kept) }

var directive = regexp.MustCompile(`^\$(patch$|retainKeys$|setElementOrder/|deleteFromPrimitiveList/)`)
