package schema

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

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
	return strings.Join(keywordTags(root.Props, objectProps, ""), " ")
}

func declareShape(shape *Shape, prefix string, structName func(*Struct) string) (goType string, pairs []string) {
	if shape.Elem != nil {
		elemType, elemPairs := declareShape(shape.Elem, elemPrefix(shape, prefix), structName)
		goType, implied := "[]", listProps
		if shape.Type == TypeMap {
			goType, implied = "map[string]", objectProps
		}
		return goType + elemType, append(keywordTags(shape.Props, implied, prefix), elemPairs...)
	}
	if shape.Type == TypeObject && len(shape.Struct.Fields()) > 0 {
		return structName(shape.Struct), keywordTags(shape.Props, objectProps, prefix)
	}
	goType, implied := leafType(shape)
	return goType, keywordTags(shape.Props, shapeOf(implied).Props, prefix)
}

func leafType(shape *Shape) (string, reflect.Type) {
	switch format := shape.Props.Format; {
	case shape.Type == TypeObject && shape.Props.XPreserveUnknownFields != nil:
		return "schema.Object", reflect.TypeFor[Object]()
	case shape.Type == TypeObject:
		return "struct{}", reflect.TypeFor[struct{}]()
	case shape.Type == TypeIntOrString && shape.Props.Pattern == QuantityPattern:
		return "schema.Quantity", reflect.TypeFor[Quantity]()
	case shape.Type == TypeIntOrString:
		return "schema.IntOrString", reflect.TypeFor[IntOrString]()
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
		return "schema.Any", reflect.TypeFor[Any]()
	}
}

// keywordTags returns a tag for each keyword in which rules differs from implied.
func keywordTags(props, implied *Props, prefix string) []string {
	if props == implied {
		return nil
	}
	keywords, given := keywordsOf(props), keywordsOf(implied)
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

func keywordsOf(props *Props) map[string]any {
	keywords, _ := value.FromJSON([]byte(value.JSON(props))).(map[string]any)
	return keywords
}

func tagPair(key, text string) string { return key + ":" + strconv.Quote(text) }
