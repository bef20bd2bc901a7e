package admission

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
)

// leftOutAnnotation lists each name as NAMESPACE/NAME, with commas between them.
const leftOutAnnotation = "kindform.local/parameters-left-out"

// AnyName stands in [LeftOut] for parameters that could not be listed.
const AnyName = "*"

// LeftOut names the parameters of a pinned binding that the file lacks. One without a namespace counts in all.
type LeftOut []types.NamespacedName

// LeftOutOf reads the annotations of a binding.
func LeftOutOf(annotations map[string]string) (names LeftOut) {
	for entry := range strings.SplitSeq(annotations[leftOutAnnotation], ",") {
		if namespace, name, found := strings.Cut(entry, string(types.Separator)); found {
			names = append(names, types.NamespacedName{Namespace: namespace, Name: name})
		}
	}
	return names
}

// Annotations returns what [LeftOutOf] reads, or nil if nothing was left out.
func (l LeftOut) Annotations() map[string]string {
	if len(l) == 0 {
		return nil
	}
	entries := make([]string, len(l))
	for i, name := range l {
		entries[i] = name.String()
	}
	slices.Sort(entries)
	return map[string]string{leftOutAnnotation: strings.Join(entries, ",")}
}

// lacking returns the first that counts in a namespace and that no other file supplies, or "".
func (l LeftOut) lacking(p *parameters, namespace string) offline {
	for _, absent := range l {
		switch {
		case absent.Namespace != "" && absent.Namespace != namespace:
		case absent.Name == AnyName:
			return offline(fmt.Sprintf("the parameters of kind %s, which pin could not list", p.id.Kind))
		case !slices.ContainsFunc(p.byNamespace[absent.Namespace], func(found parameter) bool { return found.name == absent.Name }):
			return offline(fmt.Sprintf("the %s %s, a parameter that pin left out", p.id.Kind, absent.Name))
		}
	}
	return ""
}
