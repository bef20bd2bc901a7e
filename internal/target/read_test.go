package target_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kindform/terraform-provider-k8s/internal/format/stream"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

const (
	header = "apiVersion: kindform.local/v1\nkind: Target\n"
	whole  = header + `kubernetesVersion: "1.31"
featureGates: {ImageVolume: true, SidecarContainers: off}
podSecurity: restricted
onlySuppliedKinds: true
substitutions: true
projectRules: false
`
)

func read(text string) (target.Target, error) {
	var documents []target.Document
	for document, err := range stream.Documents([]byte(text), limit.SchemaFileBytes) {
		if err != nil {
			return target.Target{}, err
		}
		if target.Is(document.Object) {
			documents = append(documents, target.Document{Place: document.Place, Object: document.Object})
		}
	}
	return target.Merge(documents)
}

func TestKeys(t *testing.T) {
	all := target.Target{
		Release: 31, FeatureGates: map[string]bool{"ImageVolume": true, "SidecarContainers": false},
		PodSecurity: target.Restricted, OnlySuppliedKinds: true, Substitutions: true, SkipProjectRules: true,
	}
	for text, want := range map[string]target.Target{
		header:                  {},
		header + "podSecurity:": {},
		whole:                   all,
		whole + "---\n" + whole: all,
		header + "kubernetesVersion: v1.30.4-eks-1\n---\n" + header + "kubernetesVersion: '1.30'": {Release: 30},
		header + "featureGates: {A: true}\n---\n" + header + "featureGates: {B: false}":           {FeatureGates: map[string]bool{"A": true, "B": false}},
		"{apiVersion: example.com/v1, kind: Target, metadata: {name: a}}":                         {},
	} {
		got, err := read(text)
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(target.Target{}, "Places")); err != nil || diff != "" {
			t.Errorf("%s\n%v\n%s", text, err, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	const badHeader = "document 1: a Target needs apiVersion: kindform.local/v1 and kind: Target"
	for text, want := range map[string]string{
		header + "kubernetesVerison: '1.31'":   "document 1: kubernetesVerison: no such key in a Target; did you mean kubernetesVersion?",
		header + "spec: {}":                    "document 1: spec: no such key; a Target has featureGates, kubernetesVersion, onlySuppliedKinds, podSecurity, projectRules and substitutions",
		header + "kubernetesVersion: 1.30":     "document 1: kubernetesVersion: must be a string in quotes, since YAML reads an unquoted 1.30 as the number 1.3",
		header + "kubernetesVersion: '1.29.9'": "document 1: kubernetesVersion: must be a release from 1.30 to 1.37",
		header + "kubernetesVersion: '1.38'":   "document 1: kubernetesVersion: must be a release from 1.30 to 1.37",
		header + "kubernetesVersion: '2.31'":   "document 1: kubernetesVersion: must be a release from 1.30 to 1.37",
		header + "kubernetesVersion: latest":   `document 1: kubernetesVersion: must be a release of Kubernetes, such as "1.37"`,
		header + "podSecurity: Restricted":     "document 1: podSecurity: must be privileged, baseline or restricted",
		header + "substitutions: 'true'":       "document 1: substitutions: must be true or false, without quotes",
		header + "featureGates: [A]":           "document 1: featureGates: must map the names of gates to true or false",
		header + "featureGates: {A: }":         "document 1: featureGates.A: must be true or false, without quotes",

		whole + "---\n" + header + "projectRules: true":                 "document 2: projectRules: has another value in document 1; keep one",
		whole + "---\n" + header + "featureGates: {ImageVolume: false}": "document 2: featureGates.ImageVolume: has another value in document 1; keep one",

		"{apiVersion: kindform.local/v2, kind: Target}": badHeader,
		"{apiVersion: kindform.local/v1, kind: Tagret}": badHeader,
		"{apiVersion: kinform.local/v1, kind: Target}":  badHeader,
		"{kind: Target}": badHeader,
	} {
		_, err := read(text)
		if diff := cmp.Diff(want, fmt.Sprint(err)); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
}

func FuzzTarget(f *testing.F) {
	f.Add(whole)
	f.Add(header + "kubernetesVersion: 1.30\nfeatureGates: []")
	f.Fuzz(func(t *testing.T, text string) {
		once, err := read(text)
		if err != nil {
			if !strings.Contains(err.Error(), "document ") {
				t.Errorf("the error names no place: %v", err)
			}
			return
		}
		again, err := target.Merge([]target.Document{{Object: once.Object()}})
		if diff := cmp.Diff(once, again, cmpopts.IgnoreFields(target.Target{}, "Places")); err != nil || diff != "" {
			t.Errorf("written and read again: %v\n%s", err, diff)
		}
	})
}
