package kit

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// Documents splits a well-formed YAML stream with kubectl's library, not the
// product's. Each text keeps its comments.
func Documents(text string) []string {
	var documents []string
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return documents
		}
		documents = append(documents, string(Must(document, err)))
	}
}

// Objects reads the objects of a stream as kubectl does. It passes over empty
// documents, and panics on one that does not parse or is no Kubernetes object.
func Objects(text string) []map[string]any {
	var objects []map[string]any
	for i, document := range Documents(text) {
		switch object, err := Parse(document); {
		case err != nil:
			panic(fmt.Sprintf("document %d: %v", i+1, err))
		case isObject(object):
			objects = append(objects, object)
		case object != nil:
			panic(fmt.Sprintf("document %d has no apiVersion and kind", i+1))
		}
	}
	return objects
}

func isObject(document map[string]any) bool {
	return document["apiVersion"] != nil && document["kind"] != nil
}

// Parse reads one object of YAML or JSON as kubectl does.
func Parse(text string) (object map[string]any, err error) {
	encoded := []byte(text)
	if !json.Valid(encoded) {
		if encoded, err = yaml.YAMLToJSON(encoded); err != nil {
			return nil, err
		}
	}
	err = utiljson.Unmarshal(encoded, &object)
	return object, err
}

// Object is [Parse] for a text that is known to be well-formed.
func Object(text string) map[string]any { return Must(Parse(text)) }
