package schema

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

// The struct tags that are no OpenAPI keyword. The package's comment has the grammar.
const (
	nameTag        = "name"
	descriptionTag = "description"
	presenceTag    = "presence"
	declaresTag    = "declares"
	otherKeysTag   = `json:"-"`

	extensionPrefix = "x-kubernetes-"
)

var (
	fieldTags    = []string{"json", nameTag, descriptionTag, presenceTag}
	textKeywords = []string{"type", "format", "pattern", "list-type", "map-type"}
	extensions   = []string{
		"embedded-resource", "int-or-string", "list-map-keys", "list-type", "map-type",
		"preserve-unknown-fields", "validations",
	}
	swapQuotes = strings.NewReplacer(`"`, `'`, `'`, `"`)
)

// tag is the key and the text of one struct tag.
type tag struct{ key, text string }

type constrained struct {
	implied  *Shape
	keywords string
}

// constrainedShapes lets fields of one type and the same keywords share a shape, and so its validators.
var constrainedShapes parallel.Memo[constrained, *Shape]

// constrain lays the keywords of a struct tag over the shape of a Go type.
func constrain(implied *Shape, all reflect.StructTag) *Shape {
	var tags []tag
	var keywords string
	for rest := string(all); rest != ""; {
		key, after, _ := strings.Cut(strings.TrimSpace(rest), ":")
		quoted, _ := strconv.QuotedPrefix(after) // go vet checks the syntax
		if rest = after[len(quoted):]; !slices.Contains(fieldTags, key) {
			text, _ := strconv.Unquote(quoted)
			tags, keywords = append(tags, tag{key, text}), keywords+key+quoted
		}
	}
	if len(tags) == 0 {
		return implied
	}
	return constrainedShapes.Get(constrained{implied, keywords}, func() *Shape { return withTags(implied, tags, "") })
}

func elemPrefix(shape *Shape, prefix string) string {
	if shape.Type == TypeMap {
		return prefix + "values."
	}
	return prefix + "items."
}

// withTags applies the tags whose keys start with prefix.
func withTags(implied *Shape, tags []tag, prefix string) *Shape {
	if !slices.ContainsFunc(tags, func(t tag) bool { return strings.HasPrefix(t.key, prefix) }) {
		return implied
	}
	shape := &Shape{Type: implied.Type, Props: implied.Props, Struct: implied.Struct}
	if implied.Elem != nil {
		shape.Elem = withTags(implied.Elem, tags, elemPrefix(implied, prefix))
	}
	var members []string
	for _, t := range tags {
		text := t.text
		keyword, own := strings.CutPrefix(t.key, prefix)
		if !own || strings.Contains(keyword, ".") {
			continue
		}
		if slices.Contains(textKeywords, keyword) {
			text = value.JSON(text)
		} else {
			text = swapQuotes.Replace(text)
		}
		if slices.Contains(extensions, keyword) {
			keyword = extensionPrefix + keyword
		}
		members = append(members, `"`+keyword+`":`+text)
	}
	if len(members) > 0 {
		shape.Props = implied.Props.DeepCopy()
		if slices.ContainsFunc(tags, func(t tag) bool { return t.key == prefix+"anyOf" }) {
			shape.Props.AnyOf = nil // json.Unmarshal would merge into its items
		}
		if err := json.Unmarshal([]byte("{"+strings.Join(members, ",")+"}"), shape.Props); err != nil {
			panic(fmt.Sprintf("schema: generated struct tag %v: %v", tags, err))
		}
	}
	return shape
}
