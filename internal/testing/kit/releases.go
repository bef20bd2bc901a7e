package kit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// ReleaseCase is an object of testdata/releases.yaml, and what its comments expect of it.
type ReleaseCase struct {
	Manifest
	// Taken lists the releases that store the object whole with their default gates.
	Taken []target.Release
	// Gated is a release that takes it only with some gates on, if it has any gates.
	Gated target.Target
	// Errors and Warnings hold the start of each expected fault, for some releases.
	Errors, Warnings map[target.Release][]string
}

// TakenBy reports whether a release stores the object whole with its default gates.
func (c ReleaseCase) TakenBy(release target.Release) bool {
	return slices.Contains(c.Taken, release)
}

var (
	releaseSpan    = regexp.MustCompile(`(\d+) to (\d+)`)
	releaseComment = regexp.MustCompile(`(?m)^# (case|taken|gated|error|warning)(?: in (\d+))?: (.*)$`)
)

// ReleaseCases returns the objects whose verdict depends on the release or its gates.
func ReleaseCases() []ReleaseCase {
	release := func(minor string) target.Release { return target.Release(Must(strconv.Atoi(minor))) }
	var cases []ReleaseCase
	for _, document := range Documents(ReadFile("internal", "testing", "kit", "testdata", "releases.yaml"))[1:] {
		c := ReleaseCase{Manifest: Manifest{Object: Object(document)}, Errors: map[target.Release][]string{}, Warnings: map[target.Release][]string{}}
		for _, match := range releaseComment.FindAllStringSubmatch(document, -1) {
			switch text := match[3]; match[1] {
			case "case":
				c.Place = text
			case "taken":
				for _, span := range releaseSpan.FindAllStringSubmatch(text, -1) {
					for each := release(span[1]); each <= release(span[2]); each++ {
						c.Taken = append(c.Taken, each)
					}
				}
			case "gated":
				words := strings.Fields(text)
				c.Gated = target.Target{Release: release(words[0]), FeatureGates: map[string]bool{}}
				for _, gate := range words[1:] {
					c.Gated.FeatureGates[gate] = true
				}
			case "error":
				c.Errors[release(match[2])] = append(c.Errors[release(match[2])], text)
			case "warning":
				c.Warnings[release(match[2])] = append(c.Warnings[release(match[2])], text)
			}
		}
		cases = append(cases, c)
	}
	return cases
}
