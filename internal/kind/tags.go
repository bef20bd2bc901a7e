package kind

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/memo"
	"github.com/kindform/terraform-provider-k8s/internal/value"
)

// A generated field has a struct tag for each OpenAPI keyword that its Go type
// does not imply, as in maxItems:"8" items.enum:"['TCP','UDP']". Extensions lose
// their x-kubernetes- prefix. A value is plain text for a keyword that is always
// a string, and otherwise JSON with its two sorts of quotation mark swapped.
const (
	// nameTag holds a Kubernetes name that a json tag cannot.
	nameTag        = "name"
	descriptionTag = "description"

	extensionPrefix = "x-kubernetes-"
)

var (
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
var constrainedShapes memo.Map[constrained, *Shape]

// constrain lays the keywords of a struct tag over the shape of a Go type.
func constrain(implied *Shape, all reflect.StructTag) *Shape {
	var tags []tag
	var keywords string
	for rest := string(all); rest != ""; {
		key, after, _ := strings.Cut(strings.TrimSpace(rest), ":")
		quoted, _ := strconv.QuotedPrefix(after) // go vet checks the syntax
		if rest = after[len(quoted):]; key != "json" && key != nameTag && key != descriptionTag {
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
	shape := &Shape{Type: implied.Type, Rules: implied.Rules, Struct: implied.Struct}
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
		shape.Rules = implied.Rules.DeepCopy()
		if slices.ContainsFunc(tags, func(t tag) bool { return t.key == prefix+"anyOf" }) {
			shape.Rules.AnyOf = nil // json.Unmarshal would merge into its items
		}
		if err := json.Unmarshal([]byte("{"+strings.Join(members, ",")+"}"), shape.Rules); err != nil {
			panic(fmt.Sprintf("kind: generated struct tag %v: %v", tags, err))
		}
	}
	return shape
}

// Declare returns the Go type and the struct tag from which [FromStruct] reads
// field back. structName gives the Go type of an object that has fields.
func Declare(field *Field, structName func(*Struct) string) (goType, structTag string) {
	goType, keywords := declareShape(field.Shape, "", structName)
	options := ""
	if !field.Required {
		options = ",omitempty"
		if field.Shape.Elem == nil {
			goType = "*" + goType
		}
	}
	pairs := []string{tagPair("json", field.Name+options)}
	if field.Name == "" || field.Name == "-" || strings.Contains(field.Name, ",") {
		pairs = []string{tagPair("json", options), tagPair(nameTag, field.Name)}
	}
	pairs = append(pairs, keywords...)
	if field.Description != "" {
		pairs = append(pairs, tagPair(descriptionTag, field.Description))
	}
	return goType, strings.Join(pairs, " ")
}

// DeclareRoot returns the tag of the blank field that holds a root's keywords.
func DeclareRoot(root *Shape) string {
	return strings.Join(keywordTags(root.Rules, objectRules, ""), " ")
}

func declareShape(shape *Shape, prefix string, structName func(*Struct) string) (goType string, pairs []string) {
	if shape.Elem != nil {
		elemType, elemPairs := declareShape(shape.Elem, elemPrefix(shape, prefix), structName)
		goType, implied := "[]", listRules
		if shape.Type == TypeMap {
			goType, implied = "map[string]", objectRules
		}
		return goType + elemType, append(keywordTags(shape.Rules, implied, prefix), elemPairs...)
	}
	if shape.Type == TypeObject && len(shape.Struct.Fields()) > 0 {
		return structName(shape.Struct), keywordTags(shape.Rules, objectRules, prefix)
	}
	goType, implied := leafType(shape)
	return goType, keywordTags(shape.Rules, shapeOf(implied).Rules, prefix)
}

func leafType(shape *Shape) (string, reflect.Type) {
	switch format := shape.Rules.Format; {
	case shape.Type == TypeObject && shape.Rules.XPreserveUnknownFields != nil:
		return "kind.Object", reflect.TypeFor[Object]()
	case shape.Type == TypeObject:
		return "struct{}", reflect.TypeFor[struct{}]()
	case shape.Type == TypeIntOrString && shape.Rules.Pattern == QuantityPattern:
		return "kind.Quantity", reflect.TypeFor[Quantity]()
	case shape.Type == TypeIntOrString:
		return "kind.IntOrString", reflect.TypeFor[IntOrString]()
	case shape.Type == TypeInteger && format == "int32":
		return "int32", reflect.TypeFor[int32]()
	case shape.Type == TypeInteger && format == "int64":
		return "int64", reflect.TypeFor[int64]()
	case shape.Type == TypeInteger:
		return "int", reflect.TypeFor[int]()
	case shape.Type == TypeNumber:
		return "float64", reflect.TypeFor[float64]()
	case shape.Type == TypeBoolean:
		return "bool", reflect.TypeFor[bool]()
	case shape.Type == TypeString:
		return "string", reflect.TypeFor[string]()
	default:
		return "kind.Any", reflect.TypeFor[Any]()
	}
}

// keywordTags returns a tag for each keyword in which rules differs from implied.
func keywordTags(rules, implied *Rules, prefix string) []string {
	if rules == implied {
		return nil
	}
	keywords, given := keywordsOf(rules), keywordsOf(implied)
	for keyword := range given {
		if _, found := keywords[keyword]; !found {
			keywords[keyword] = nil
		}
	}
	var pairs []string
	for _, keyword := range value.Keys(keywords) {
		if reflect.DeepEqual(keywords[keyword], given[keyword]) {
			continue
		}
		short := strings.TrimPrefix(keyword, extensionPrefix)
		text, _ := keywords[keyword].(string)
		if !slices.Contains(textKeywords, short) {
			text = swapQuotes.Replace(value.JSON(keywords[keyword]))
		}
		pairs = append(pairs, tagPair(prefix+short, text))
	}
	return pairs
}

func keywordsOf(rules *Rules) map[string]any {
	decoder := json.NewDecoder(strings.NewReader(value.JSON(rules)))
	decoder.UseNumber()
	var keywords map[string]any
	if err := decoder.Decode(&keywords); err != nil {
		panic(fmt.Sprintf("kind: a schema's own JSON does not parse: %v", err))
	}
	return keywords
}

func tagPair(key, text string) string { return key + ":" + strconv.Quote(text) }
