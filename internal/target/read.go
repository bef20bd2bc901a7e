package target

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// Document is a Target as a file has it.
type Document struct {
	// Place names the file and the document in it.
	Place  string
	Object map[string]any
}

// Is reports whether an object is meant as a Target, even with a slip in its header.
func Is(object map[string]any) bool {
	apiVersion := value.String(object, "apiVersion")
	return strings.HasPrefix(apiVersion, "kindform.") ||
		strings.EqualFold(value.String(object, "kind"), Kind) && (!strings.Contains(apiVersion, "/") || object["metadata"] == nil)
}

// Merge joins Targets. A key that is set twice to different values is an error.
func Merge(documents []Document) (Target, error) {
	var m merger
	for _, document := range documents {
		m.place = document.Place
		m.read(document.Object)
	}
	return m.Target, errors.Join(m.errs...)
}

type merger struct {
	Target
	// place is that of the document being read.
	place string
	errs  []error
}

// keys has the reader of each key's value.
var keys = map[string]func(m *merger, at value.Path, v any){
	"kubernetesVersion": func(m *merger, at value.Path, v any) { set(m, at, &m.Release, v, readRelease) },
	"featureGates":      (*merger).readGates,
	"podSecurity":       func(m *merger, at value.Path, v any) { set(m, at, &m.PodSecurity, v, readLevel) },
	"onlySuppliedKinds": func(m *merger, at value.Path, v any) { set(m, at, &m.OnlySuppliedKinds, v, readBool) },
	"substitutions":     func(m *merger, at value.Path, v any) { set(m, at, &m.Substitutions, v, readBool) },
	"projectRules":      func(m *merger, at value.Path, v any) { set(m, at, &m.SkipProjectRules, v, readOpposite) },
}

func (m *merger) read(object map[string]any) {
	if value.String(object, "apiVersion") != APIVersion || value.String(object, "kind") != Kind {
		m.errs = append(m.errs, fmt.Errorf("%s: a Target needs apiVersion: %s and kind: %s", m.place, APIVersion, Kind))
		return
	}
	for _, key := range value.Keys(object) {
		at := value.Path{value.Key(key)}
		switch read := keys[key]; {
		case key == "apiVersion" || key == "kind":
		case read == nil:
			m.refuse(at, unknownKey(key))
		case object[key] != nil:
			read(m, at, object[key])
		}
	}
}

func (m *merger) readGates(at value.Path, v any) {
	gates, ok := v.(map[string]any)
	if !ok {
		m.refuse(at, errors.New("must map the names of gates to true or false"))
	}
	for _, name := range value.Keys(gates) {
		if m.FeatureGates == nil {
			m.FeatureGates = map[string]bool{}
		}
		enabled := m.FeatureGates[name]
		set(m, at.With(value.Key(name)), &enabled, gates[name], readBool)
		m.FeatureGates[name] = enabled
	}
}

func (m *merger) refuse(at value.Path, err error) {
	m.errs = append(m.errs, fmt.Errorf("%s: %s: %w", m.place, at, err))
}

// set gives a field the value of its key, unless an earlier document has.
func set[V comparable](m *merger, at value.Path, field *V, v any, read func(any) (V, error)) {
	given, err := read(v)
	switch earlier, again := m.Places[at.String()]; {
	case err != nil:
		m.refuse(at, err)
	case !again:
		if m.Places == nil {
			m.Places = map[string]string{}
		}
		*field, m.Places[at.String()] = given, m.place
	case given != *field:
		m.refuse(at, fmt.Errorf("has another value in %s; keep one", earlier))
	}
}

func unknownKey(key string) error {
	names := slices.Sorted(maps.Keys(keys))
	if nearest, likely := suggest.Nearest(key, names, 1); likely {
		return fmt.Errorf("no such key in a Target; did you mean %s?", nearest[0]) //nolint:staticcheck,revive // a question
	}
	return fmt.Errorf("no such key; a Target has %s", suggest.Join(names, "and"))
}

func readRelease(v any) (Release, error) {
	text, ok := v.(string)
	if !ok {
		return 0, errors.New(`must be a string in quotes, since YAML reads an unquoted 1.30 as the number 1.3`)
	}
	return ParseRelease(text)
}

func readLevel(v any) (Level, error) {
	text, _ := v.(string)
	if level := Level(text); level == Privileged || level == Baseline || level == Restricted {
		return level, nil
	}
	return "", fmt.Errorf("must be %s, %s or %s", Privileged, Baseline, Restricted)
}

func readBool(v any) (bool, error) {
	if literal, ok := v.(value.Literal); ok {
		v = literal.Value
	}
	truth, ok := v.(bool)
	if !ok {
		return false, errors.New("must be true or false, without quotes")
	}
	return truth, nil
}

func readOpposite(v any) (bool, error) {
	truth, err := readBool(v)
	return !truth, err
}
