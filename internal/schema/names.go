package schema

import (
	"slices"
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
)

// ProviderType begins the name of every data source.
const ProviderType = "k8s"

// What every data source has beside the fields of its kind.
const (
	OutputYAML     = "yaml"
	OutputManifest = "manifest"
	// ArgumentSensitive moves the outputs to the next two.
	ArgumentSensitive       = "sensitive"
	OutputSensitiveYAML     = "sensitive_yaml"
	OutputSensitiveManifest = "sensitive_manifest"
)

var reservedArguments = []string{
	"connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner",
	OutputYAML, OutputManifest, ArgumentSensitive, OutputSensitiveYAML, OutputSensitiveManifest,
}

// DataSourceName returns the name of the data source of a kind.
func DataSourceName(id runtimeschema.GroupVersionKind) string {
	name := snake(id.Kind) + "_" + snake(id.Version) + "_manifest"
	if id.Group != "" {
		name = snake(id.Group) + "_" + name
	}
	return ProviderType + "_" + name
}

// Attribute returns the snake-case name of a field.
func Attribute(name string) string {
	name = strings.TrimPrefix(name, "-")
	if rest, found := strings.CutPrefix(name, "3"); found {
		name = "Three" + rest
	} else if rest, found := strings.CutPrefix(name, "$"); found {
		name = "Dollar" + rest
	}
	return snake(strings.ReplaceAll(strings.ReplaceAll(name, "URL", "Url"), "CIDR", "Cidr"))
}

// ArgumentName returns the name of a root field, which has to be an identifier
// that Terraform does not reserve.
func ArgumentName(field string) string {
	name := strings.Map(func(r rune) rune {
		if r < 0x80 && (isLower(byte(r)) || isDigit(byte(r))) {
			return r
		}
		return '_'
	}, Attribute(field))
	if name == "" || isDigit(name[0]) || slices.Contains(reservedArguments, name) {
		return ProviderType + "_" + name
	}
	return name
}

// snake puts "_" between any character and a capitalised word, without overlap,
// and between a lower-case letter or digit and a capital. It runs for every
// kind at each start, which is why it is no pair of regular expressions.
func snake(name string) string {
	text := make([]byte, 0, len(name)+8)
	wordEnd := 0 // a word needs a character before it that is no part of the last one
	for i := range len(name) {
		c := name[i]
		if i > 0 && isUpper(c) {
			startsWord := i > wordEnd && i+1 < len(name) && isLower(name[i+1])
			if startsWord {
				for wordEnd = i + 1; wordEnd < len(name) && isLower(name[wordEnd]); {
					wordEnd++
				}
			}
			if startsWord || isLower(name[i-1]) || isDigit(name[i-1]) {
				text = append(text, '_')
			}
		}
		if strings.IndexByte("-./:", c) >= 0 {
			c = '_'
		}
		text = append(text, c)
	}
	return strings.ToLower(string(text))
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
