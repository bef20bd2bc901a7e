package main

import (
	"fmt"
	"slices"
	"strings"
)

const noticeHead = `terraform-provider-k8s
Copyright the terraform-provider-k8s authors. Licensed under the Mozilla Public License 2.0; see LICENSE.

The data source and attribute names follow those of metio/terraform-provider-k8s.

The binary links Kubernetes (Apache-2.0), whose code checks every object, and the
other Go modules that go.mod lists, each under its own licence.

The generated code and docs record facts (names, types and constraints) from the
schemas of the projects below. Their names are the marks of their owners.
make generate writes this file from generator/catalog.yaml, which gives the commits.

`

// emitNotice credits every project that facts were taken from.
func emitNotice(files output, s *settings, collected []project) {
	var text strings.Builder
	text.WriteString(noticeHead)
	for _, p := range s.Projects {
		var repositories []string
		for _, from := range p.Sources {
			repositories = append(repositories, from.Repository)
		}
		if p.Name == kustomizeOrigin.Project {
			repositories = append(repositories, kustomizeOrigin.Source)
		}
		if slices.Sort(repositories); len(repositories) > 0 {
			fmt.Fprintf(&text, "%s (%s)\n", p.Title, p.License)
		}
		for _, repository := range slices.Compact(repositories) {
			fmt.Fprintf(&text, "  https://github.com/%s\n", repository)
		}
	}
	if len(collected) > 0 {
		fmt.Fprintf(&text, "\nThe CRDs of these projects were gathered by https://github.com/%s,\nwhich records these licences for them:\n\n", s.Collection.Repository)
	}
	for _, p := range collected {
		fmt.Fprintf(&text, "%s (%s)\n", p.Title, p.License)
	}
	files["NOTICE"] = []byte(text.String())
}
