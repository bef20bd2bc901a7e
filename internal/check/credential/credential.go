// Package credential finds the places of an object that hold a credential.
//
// A credential is a string that is not empty, is no reference, and
//   - stands under a name that says that it is one: that of a field, a map key, a
//     name-value pair, a flag or a setting inside a text (names.go, setting.go);
//   - looks random, and stands under a name that hints at one;
//   - is the password of a well-known program's command line (command.go);
//   - has the form of one, as a private key or a URL with a password has (text.go);
//   - is the data of an embedded Secret; or
//   - stands at a path that is listed for its API group (listed.go).
//
// A reference says where a credential is: a Secret's name or key, a file path, a
// variable or a template expression (reference.go). In doubt, a string is a credential.
package credential

import (
	"path"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// Place is one that holds a credential.
type Place struct {
	// Path has Kubernetes names.
	Path value.Path
	// Pending is set where the value is not known yet, and may turn out to be a reference.
	Pending bool
}

// Find returns the places of a decoded object of an API group, in order.
func Find(object map[string]any, shape *schema.Shape, group string) []Place {
	f := &finder{listed: slices.Concat(listedEverywhere, listedByGroup[group])}
	f.object(object, shape, plain)
	return f.places
}

type finder struct {
	listed []string
	path   value.Path
	places []Place
	// nesting counts the texts around the object.
	nesting int
}

func (f *finder) visit(step value.Step, v any, shape *schema.Shape, named sense) {
	f.path = append(f.path, step)
	defer func() { f.path = f.path[:len(f.path)-1] }()
	switch v := v.(type) {
	case map[string]any:
		f.object(v, shape, named)
	case []any:
		var line command
		for i, item := range v {
			itemNamed := max(named.ofOne(), line.senseOfNext())
			if word, _ := item.(string); line.next(word) {
				itemNamed = secret
			}
			f.visit(value.Index(i), item, shape.Item(), itemNamed)
		}
	case string:
		if named.covers(v) && takesAnyText(shape) || step.Key != "description" && (textHolds(v) || f.documentsHold(v)) {
			f.places = append(f.places, Place{Path: f.path.With()})
		}
	case value.Unknown:
		// An unknown that may be a Secret's name is too common to warn of.
		if named.ofOne() >= secret && !v.Refused && takesAnyText(shape) {
			f.places = append(f.places, Place{Path: f.path.With(), Pending: true})
		}
	}
}

func (f *finder) object(object map[string]any, shape *schema.Shape, inherited sense) {
	if f.selectsSecretKeys(object, shape) {
		return
	}
	for _, key := range value.Keys(object) {
		if !isCiphertext(key, object[key]) {
			f.visit(value.Key(key), object[key], shape.Child(key), f.senseOf(key, object, shape, inherited))
		}
	}
}

// isCiphertext holds for what a project encrypts, as in a SealedSecret, and so has made to be shown.
func isCiphertext(key string, v any) bool {
	_, isObject := v.(map[string]any)
	return strings.HasPrefix(strings.ToLower(key), "encrypted") && (!isObject || key == "encryptedData")
}

// documentsHold searches a text that is itself YAML or JSON, such as a patch or a config file.
func (f *finder) documentsHold(text string) bool {
	const deepest = 3
	if f.nesting == deepest || !strings.Contains(text, ":") || !strings.ContainsAny(text, "\n{") || !mayNameCredential(text) {
		return false
	}
	inner := &finder{listed: listedEverywhere, nesting: f.nesting + 1}
	// Whatever does not parse has been searched line by line.
	for document := range stream.Documents([]byte(text), limit.ObjectBytes) {
		inner.object(document.Object, nil, plain)
		inner.visit(value.Index(0), document.Other, nil, plain)
	}
	return len(inner.places) > 0
}

// senseOf says what the names around a member of an object make of its value.
func (f *finder) senseOf(key string, object map[string]any, shape *schema.Shape, inherited sense) sense {
	own := senseOfName(key)
	switch {
	case f.isListed(key):
		return listedData
	case object["kind"] == "Secret" && key == "data", key == "stringData" && !f.isInSchema():
		return secretData
	case inherited == secretData:
		return secret
	case isValueKey(key):
		own = inherited.ofOne()
		for _, name := range []string{value.String(object, "name"), value.String(object, "key"), patchedKey(object)} {
			own = max(own, senseOfName(name).ofOne())
		}
		return own
	case own == secretOrKey && (namesASecret(object) || f.isNamedSecret(object)):
		return secretIfRandom
	case own <= secretIfRandom && inherited.isPlural() && !isReferenceKey(key) && (shape == nil || !shape.HasFields()):
		return inherited.ofOne()
	default:
		return own
	}
}

// selectsSecretKeys recognises a declared object, such as passwordSecret or secretKeyRef, that
// names a Secret. Its other fields name keys of that Secret, whatever they are called.
func (f *finder) selectsSecretKeys(object map[string]any, shape *schema.Shape) bool {
	return shape != nil && shape.HasFields() && f.isNamedSecret(object)
}

// isInSchema reports whether the keys at the path declare fields, as those of a CRD do.
func (f *finder) isInSchema() bool {
	return len(f.path) > 0 && f.path[len(f.path)-1].Key == "properties"
}

func (f *finder) isNamedSecret(object map[string]any) bool {
	if len(f.path) == 0 {
		return false
	}
	key := f.path[len(f.path)-1].Key
	return (strings.HasSuffix(key, "Secret") || strings.HasSuffix(key, "Ref")) && (object["secretName"] != nil || object["name"] != nil) && object["value"] == nil
}

// patchedKey returns the key that an operation of a JSON patch sets, or "".
func patchedKey(object map[string]any) string {
	if object["op"] == nil {
		return ""
	}
	return path.Base(value.String(object, "path"))
}

func (f *finder) isListed(key string) bool {
	return slices.ContainsFunc(f.listed, func(end string) bool {
		if !strings.HasSuffix(end, key) {
			return false
		}
		dotted := ""
		for _, step := range f.path.With(value.Key(key)) {
			if !step.IsIndex {
				dotted += "." + step.Key
			}
		}
		return strings.HasSuffix(dotted, "."+end)
	})
}

// takesAnyText reports whether a place can hold a string of the user's choice. The shape may be nil.
func takesAnyText(shape *schema.Shape) bool {
	if shape == nil {
		return true
	}
	shape = shape.Inner()
	return (shape.Type == schema.TypeString || shape.Type == schema.TypeAny) && len(shape.Props.Enum) == 0 && !shape.Enumerated
}
