package kit

import (
	"regexp"
)

// Case is an object of testdata/cases.yaml, and what its comments expect of it.
type Case struct {
	Manifest
	// Errors and Warnings hold the start of each expected fault, in order.
	Errors, Warnings []string
	// Stored is the expected stored form of some root fields.
	Stored map[string]any
	// ProviderOnly is set where the API server would not take the input as it is.
	ProviderOnly bool
	// Unsettled is set where kubernetes_manifest cannot settle on the object in any form.
	Unsettled bool
}

var comment = regexp.MustCompile(`(?m)^# (case|error|warning|stored|unsettled|provider only):? ?(.*)$`)

// Cases returns the small inputs that tools for this job get wrong.
func Cases() []Case {
	var cases []Case
	for _, document := range Documents(ReadFile("internal", "testing", "kit", "testdata", "cases.yaml"))[1:] {
		c := Case{Manifest: Manifest{Object: Object(document)}}
		for _, match := range comment.FindAllStringSubmatch(document, -1) {
			switch text := match[2]; match[1] {
			case "case":
				c.Place = text
			case "error":
				c.Errors = append(c.Errors, text)
			case "warning":
				c.Warnings = append(c.Warnings, text)
			case "stored":
				c.Stored = Object(text)
			case "unsettled":
				c.Unsettled = true
			default:
				c.ProviderOnly = true
			}
		}
		cases = append(cases, c)
	}
	return cases
}

// Seeds returns the project's own manifests as YAML texts, for fuzzing.
func Seeds() []string {
	all := ReadFile("internal", "testing", "kit", "testdata", "widgets.yaml") + "---\n" + ReadFile("internal", "testing", "kit", "testdata", "cases.yaml")
	for _, name := range exampleFiles() {
		all += ReadFile(name)
	}
	return Documents(regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(all, ""))
}
