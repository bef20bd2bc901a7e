package schema

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

// Member is one field of a Go struct.
type Member struct {
	// Key is the Kubernetes name, which the Go name is made from. An embedded member has none.
	Key       string
	Embedded  bool
	Type, Tag string
}

// Holder says which Go struct can hold the objects of one place.
type Holder struct {
	Struct *Struct
	// Open is set where the objects keep undeclared keys, and Resource where they have an apiVersion, a kind and metadata.
	Open, Resource bool
}

// RootHolder returns the holder of a kind's objects.
func RootHolder(root *Shape) Holder {
	return Holder{Struct: root.Struct, Open: root.Open(), Resource: true}
}

// Declare returns the members of the Go struct from which [FromStruct] reads the
// fields back. structName gives the Go type of the objects in a field.
func (h Holder) Declare(structName func(*Field, Holder) string) []Member {
	var members []Member
	fields := h.Struct.Fields()
	if h.Resource {
		members = append(members, Member{Embedded: true, Type: resourceType.String(), Tag: declareResource(h.Struct)})
		fields = without(h.Struct, resourceKeys...)
	}
	for _, field := range fields {
		members = append(members, declareField(field, func(inner Holder) string { return structName(field, inner) }))
	}
	if h.Open {
		members = append(members, Member{Key: "other", Type: objectType.String(), Tag: otherKeysTag})
	}
	return members
}

// DeclareRoot returns the tag of the blank field that holds a root's keywords.
func DeclareRoot(root *Shape) string {
	return strings.Join(keywordTags(root.Props, objectProps, ""), " ")
}

func declareField(field *Field, structName func(Holder) string) Member {
	shape := field.Shape
	goType, keywords := declareShape(shape, false, "", structName)
	options := ""
	if !field.Needed() {
		options = ",omitzero"
		if canBeNil := shape.Elem != nil || goType == "any" || goType == objectType.String(); !canBeNil && !shape.Props.Nullable {
			goType = "*" + goType
		}
	}
	pairs := []string{tagPair("json", field.Name+options)}
	if field.Name == "" || field.Name == "-" || strings.Contains(field.Name, ",") {
		pairs = []string{tagPair("json", options), tagPair(nameTag, field.Name)}
	}
	if field.Required && !field.Needed() {
		pairs = append(pairs, tagPair(presenceTag, "required"))
	}
	pairs = append(pairs, keywords...)
	if field.Description != "" {
		pairs = append(pairs, tagPair(descriptionTag, field.Description))
	}
	return Member{Key: field.Name, Type: goType, Tag: strings.Join(pairs, " ")}
}

// declareShape is told whether a list around the shape keeps unknown keys, as its items then do.
func declareShape(shape *Shape, inOpenList bool, prefix string, structName func(Holder) string) (goType string, pairs []string) {
	open := inOpenList || shape.Open()
	switch {
	case shape.Type == TypeList:
		goType, pairs = declareShape(shape.Elem, open, elemPrefix(shape, prefix), structName)
		goType, pairs = "[]"+goType, append(keywordTags(shape.Props, listProps, prefix), pairs...)
	case shape.Type == TypeMap:
		goType, pairs = declareShape(shape.Elem, false, elemPrefix(shape, prefix), structName)
		goType, pairs = "map[string]"+goType, append(keywordTags(shape.Props, objectProps, prefix), pairs...)
	case shape.Type == TypeObject && len(shape.Struct.Fields()) > 0:
		goType = structName(Holder{Struct: shape.Struct, Open: open, Resource: shape.Props.XEmbeddedResource})
		pairs = keywordTags(shape.Props, objectProps, prefix)
	default:
		leaf := leafType(shape, open)
		goType, pairs = leafSpelling.Replace(leaf.String()), keywordTags(shape.Props, shapeOf(leaf).Props, prefix)
	}
	if shape.Props.Nullable {
		goType = "typed.Nullable[" + goType + "]"
	}
	return goType, pairs
}

var leafSpelling = strings.NewReplacer("interface {}", "any", "struct {}", "struct{}")

func leafType(shape *Shape, open bool) reflect.Type {
	switch format := shape.Props.Format; {
	case shape.Type == TypeObject && (open || shape.Props.XEmbeddedResource):
		return objectType
	case shape.Type == TypeObject:
		return reflect.TypeFor[struct{}]()
	case shape.Type == TypeIntOrString && shape.Props.Pattern == QuantityPattern:
		return reflect.TypeFor[typed.Quantity]()
	case shape.Type == TypeIntOrString:
		return reflect.TypeFor[typed.IntOrString]()
	case shape.Type == TypeInteger && format == "int32":
		return reflect.TypeFor[int32]()
	case shape.Type == TypeInteger && format == "int64":
		return reflect.TypeFor[int64]()
	case shape.Type == TypeInteger:
		return reflect.TypeFor[int]()
	case shape.Type == TypeNumber:
		return reflect.TypeFor[float64]()
	case shape.Type == TypeBoolean:
		return reflect.TypeFor[bool]()
	case shape.Type == TypeString:
		return reflect.TypeFor[string]()
	default:
		return reflect.TypeFor[any]()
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
