// Package rulestest runs a project's test cases through the whole pipeline.
//
// A file of cases names some objects that are valid as a set, and changes them:
//
//	objects:
//	  pool: {apiVersion: example.com/v1, kind: Pool, metadata: {name: a}, spec: {limit: 3}}
//	cases:
//	  - set: {pool.spec.size: 4}
//	    errors: {pool.spec.size: must be at most limit}
//	  - set: {pool.spec.zones.0: {name: b}, pool.spec.limit: null}
//	    errors: {pool.spec.limit: is required}
//	    bundleErrors: {pool.spec.zones.0.name: names no Zone}
//	    warnings: {}
//
// A path begins with the name of an object, and a number in it is an index. In set,
// null removes a value or an object. The faults must be exactly those listed, and
// each must contain its text. bundleErrors are those that only the whole set draws.
package rulestest

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	kjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

type file struct {
	Objects map[string]any `json:"objects"`
	Cases   []testCase     `json:"cases"`
}

type testCase struct {
	Set map[string]any `json:"set"`
	verdict
}

// verdict holds the messages at each path.
type verdict struct {
	Errors       map[string]string `json:"errors"`
	BundleErrors map[string]string `json:"bundleErrors"`
	Warnings     map[string]string `json:"warnings"`
}

// Run runs the cases of each file that matches a pattern. It also makes places
// unknown, which must add no fault: all those of the valid objects, those that a
// case sets, and a seeded few of its others.
func Run(t *testing.T, pattern string) {
	paths := kit.Must(filepath.Glob(pattern))
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, path := range paths {
		var f file
		strays, err := kjson.UnmarshalStrict(kit.Must(yaml.YAMLToJSONStrict(kit.Must(os.ReadFile(path)))), &f)
		if err != nil || len(strays) > 0 {
			t.Fatalf("%s: %v %v", path, err, strays)
		}
		for _, c := range append([]testCase{{}}, f.Cases...) {
			t.Run(filepath.Base(path)+"/"+strings.Join(value.Keys(c.Set), ","), func(t *testing.T) { c.run(t, f.Objects) })
		}
	}
}

func (c testCase) run(t *testing.T, valid map[string]any) {
	objects := kit.Clone(valid)
	for _, key := range value.Keys(c.Set) {
		set(objects, strings.Split(key, "."), c.Set[key])
	}
	got := judge(objects)
	want := verdict{widen(c.Errors, got.Errors), widen(c.BundleErrors, got.BundleErrors), widen(c.Warnings, got.Warnings)}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("with %s (-want +got):\n%s", value.JSON(c.Set), diff)
	}
	for _, path := range c.unknowns(objects) {
		for at, message := range judge(kit.Replace(objects, path, value.Unknown{})).all() {
			if got.all()[at] == "" {
				t.Errorf("with %s, an unknown %s draws %s: %s", value.JSON(c.Set), dotted(path), at, message)
			}
		}
	}
}

func (c testCase) unknowns(objects map[string]any) []value.Path {
	const others = 3
	places := kit.Places(objects)
	random := rand.New(rand.NewPCG(uint64(len(value.JSON(c.Set))), 1))
	return slices.DeleteFunc(slices.Clone(places), func(path value.Path) bool {
		for key := range c.Set {
			if strings.HasPrefix(dotted(path), key) || strings.HasPrefix(key, dotted(path)) {
				return false
			}
		}
		return len(c.Set) > 0 && random.IntN(len(places)) >= others
	})
}

// set returns v with a change.
func set(v any, steps []string, replacement any) any {
	if len(steps) == 0 {
		return kit.Clone(map[string]any{"": replacement})[""]
	}
	removes := len(steps) == 1 && replacement == nil
	if index, err := strconv.Atoi(steps[0]); err == nil {
		items, _ := v.([]any)
		if removes {
			return slices.Delete(items, index, index+1)
		}
		if index == len(items) {
			items = append(items, nil)
		}
		items[index] = set(items[index], steps[1:], replacement)
		return items
	}
	fields, ok := v.(map[string]any)
	if !ok {
		fields = map[string]any{}
	}
	if fields[steps[0]] = set(fields[steps[0]], steps[1:], replacement); removes {
		delete(fields, steps[0])
	}
	return fields
}

func judge(objects map[string]any) verdict {
	options := check.Options{Kinds: registry.Compiled()}
	got := verdict{map[string]string{}, map[string]string{}, map[string]string{}}
	names := value.Keys(objects)
	results, alone := make([]check.Result, len(names)), make([]int, len(names))
	for i, name := range names {
		if object, known := objects[name].(map[string]any); known {
			results[i] = options.Object(object)
		}
		alone[i] = len(results[i].Errors.All())
	}
	options.Bundle(results)
	for i, name := range names {
		note := func(messages map[string]string, faults []fault.Fault) {
			for _, f := range faults {
				at := dotted(value.Path{value.Key(name)}.With(f.Path...))
				messages[at] = strings.TrimPrefix(messages[at]+" | "+f.Message, " | ")
			}
		}
		note(got.Errors, results[i].Errors.All()[:alone[i]])
		note(got.BundleErrors, results[i].Errors.All()[alone[i]:])
		note(got.Warnings, results[i].Warnings.All())
	}
	return got
}

func (v verdict) all() map[string]string {
	all := maps.Clone(v.Warnings)
	maps.Copy(all, v.BundleErrors)
	maps.Copy(all, v.Errors)
	return all
}

// widen replaces each wanted text by the message that contains it.
func widen(want, got map[string]string) map[string]string {
	widened := map[string]string{}
	for at, text := range want {
		if widened[at] = text; text != "" && strings.Contains(got[at], text) {
			widened[at] = got[at]
		}
	}
	return widened
}

func dotted(path value.Path) string {
	steps := make([]string, len(path))
	for i, step := range path {
		if steps[i] = step.Key; step.IsIndex {
			steps[i] = strconv.Itoa(step.Index)
		}
	}
	return strings.Join(steps, ".")
}
