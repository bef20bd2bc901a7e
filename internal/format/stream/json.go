package stream

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// jsonValues splits a text after each of its JSON values, and returns nil for any other text.
func jsonValues(text []byte) (values [][]byte) {
	for decoder := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)); ; {
		start := decoder.InputOffset()
		_, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			return values
		} else if err != nil {
			return nil
		}
		values = append(values, text[start:decoder.InputOffset()])
	}
}

// jsonParser gives JSON the nodes that YAML has, so that one reader serves both. Its text has valid syntax.
type jsonParser struct {
	decoder *jsontext.Decoder
	cursor  cursor
}

func newJSONParser(text []byte) *jsonParser {
	return &jsonParser{jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true)), newCursor(text)}
}

var jsonTags = map[jsontext.Kind]string{'"': "!!str", '0': "!!float", 't': "!!bool", 'f': "!!bool", 'n': "!!null"}

func (p *jsonParser) value() (*yaml.Node, error) {
	text := p.cursor.text
	at := p.cursor.moveTo(len(text) - len(bytes.TrimLeft(text[p.decoder.InputOffset():], " \t\r\n,:")))
	node := &yaml.Node{Line: at.Line, Column: at.Column}
	token, err := p.decoder.ReadToken()
	switch {
	case errors.Is(err, io.EOF):
		return nil, err
	case err != nil:
		return nil, errorAt(node, errors.New("holds bytes that are not UTF-8, or half of a surrogate pair"))
	case token.Kind() == '{':
		node.Kind = yaml.MappingNode
	case token.Kind() == '[':
		node.Kind = yaml.SequenceNode
	default:
		node.Kind, node.Style, node.Tag, node.Value = yaml.ScalarNode, yaml.TaggedStyle, jsonTags[token.Kind()], token.String()
		return node, nil
	}
	for next := p.decoder.PeekKind(); next != '}' && next != ']'; next = p.decoder.PeekKind() {
		child, err := p.value()
		if err != nil {
			return nil, err
		}
		node.Content = append(node.Content, child)
	}
	_, err = p.decoder.ReadToken()
	return node, err
}
