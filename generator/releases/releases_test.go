package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// The made-up releases have ' for the ` of a struct tag.
const (
	olderGates = `package features
const (
	Paint Feature = "Painting"
	Wheels Feature = "Wheels"
	always = true
)
var table = map[Feature]FeatureSpec{Paint: {Default: false}, other.Wheels: {Default: always}}`
	newerGates = `package features
const Paint Feature = "Painting"
var table = map[Feature]VersionedSpecs{
	Paint: {
		{Version: version.MustParse("1.29"), Default: false},
		{Version: version.MustParse("1.31"), Default: true, LockToDefault: true},
		{Version: version.MustParse("1.32"), Default: false},
	},
	Horn: {
		{Version: version.MustParse("1.31"), Default: false},
		{Version: version.MustParse("1.31"), Default: true, MinCompatibilityVersion: version.MustParse("1.31")},
	},
}
var dependencies = map[Feature][]Feature{Horn: {Paint}}`
	olderTypes = `package v1
import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
type Car struct {
	metav1.TypeMeta 'json:",inline"'
	metav1.ObjectMeta 'json:"metadata"'
	Parts []*OldPart 'json:"parts"'
}
type OldPart struct {
	// +featureGate=Wheels
	// +optional
	Wheels int 'json:"wheels"'
	// One value requires the Wheels feature gate.
	Colour Colour 'json:"colour"'
}
// +enum
type Colour string
const Red Colour = "Red"`
	newerTypes = `package v1
import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
type Car struct {
	metav1.TypeMeta 'json:",inline"'
	metav1.ObjectMeta 'json:"metadata"'
	Parts []*Part 'json:"parts"'
}
type Van struct {
	metav1.TypeMeta 'json:",inline"'
	metav1.ObjectMeta 'json:"metadata"'
}
type Part struct {
	Extras 'json:",inline"'
	Colour Colour 'json:"colour"'
}
type Extras struct {
	Wheels int 'json:"wheels"'
	Horn bool 'json:"horn"'
}
// +enum
type Colour string
const (
	Red Colour = "Red"
	Blue Colour = "Blue"
)`
)

func TestTheHistoryOfTwoReleases(t *testing.T) {
	var all []*snapshot
	for i, texts := range [][2]string{{olderGates, olderTypes}, {newerGates, newerTypes}} {
		s := newSnapshot(target.Release(30 + i))
		err := s.read(source{module: "example.com/api", gates: []string{"features"}, types: []string{"*/v[0-9]"}}, fstest.MapFS{
			"features/features.go": {Data: []byte(texts[0])},
			"cars/v1/types.go":     {Data: []byte(strings.ReplaceAll(texts[1], "'", "`"))},
		})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	code, err := emit(compare(all))
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for line := range strings.Lines(string(code)) {
		if strings.HasPrefix(line, "\t{") {
			rows = append(rows, strings.TrimSpace(line))
		}
	}
	want := []string{
		`{"Horn", states{absent, off}},`,
		`{"Painting", states{off, lockedOn}},`,
		`{"Wheels", states{on, absent}},`,
		`{Type: "example.com/api/cars/v1.Colour", Name: "Blue", Since: 31},`,
		`{Type: "example.com/api/cars/v1.Part", Name: "horn", Since: 31},`,
		`{Type: "example.com/api/cars/v1.Part", Name: "wheels", Gate: "Wheels"},`,
		`{Type: "example.com/api/cars/v1.Van", Since: 31},`,
	}
	if diff := cmp.Diff(want, rows); diff != "" {
		t.Error(diff)
	}
}
