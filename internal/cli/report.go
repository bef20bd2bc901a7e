package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/folder"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
)

// finding is a fault of a file.
type finding struct {
	File     string         `json:"file"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
	Severity fault.Severity `json:"severity"`
	Object   string         `json:"object,omitempty"`
	Path     string         `json:"path,omitempty"`
	Summary  string         `json:"summary"`
	Message  string         `json:"message"`
}

func (f finding) detail() string {
	return strings.Join(slices.DeleteFunc([]string{f.Object, f.Path, f.Message}, func(part string) bool { return part == "" }), ": ")
}

type passedOver struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func (p passedOver) String() string { return p.File + ": passed over: " + p.Reason }

type totals struct {
	Files      int `json:"files"`
	Objects    int `json:"objects"`
	Errors     int `json:"errors"`
	Warnings   int `json:"warnings"`
	PassedOver int `json:"passedOver"`
	// Release and HasTarget show a run that has missed the module's Target, as one in another folder does.
	Release   string `json:"kubernetesVersion"`
	HasTarget bool   `json:"target"`
}

// reporter writes one format. Its writer is buffered, and keeps any error for later.
type reporter interface {
	finding(finding)
	passedOver(passedOver)
	end(totals)
}

var reporters = map[string]func(io.Writer) reporter{
	"text":   func(out io.Writer) reporter { return textReporter{out} },
	"github": func(out io.Writer) reporter { return githubReporter{textReporter{out}} },
	"json": func(out io.Writer) reporter {
		return &jsonReporter{out: out, Faults: []finding{}, PassedOver: []passedOver{}}
	},
}

func report(files iter.Seq[folder.File], against check.Options, to reporter) totals {
	total := totals{Release: against.Target.Release.String(), HasTarget: against.Cluster != nil}
	for file := range files {
		total.Files++
		total.Objects += len(file.Results)
		for _, f := range findingsOf(file) {
			if f.Severity == fault.Error {
				total.Errors++
			} else {
				total.Warnings++
			}
			to.finding(f)
		}
		total.PassedOver += min(1, len(file.PassedOver))
		for _, reason := range file.PassedOver {
			to.passedOver(passedOver{file.Name, reason})
		}
	}
	to.end(total)
	return total
}

// findingsOf returns the faults of a file in the order of their lines.
func findingsOf(file folder.File) (all []finding) {
	add := func(object string, start fault.Position, faults []fault.Fault) {
		for _, f := range faults {
			at := cmp.Or(f.Position, start)
			all = append(all, finding{file.Name, at.Line, at.Column, f.Severity, object, f.Place(), f.Summary, f.Text()})
		}
	}
	add("", fault.Position{}, file.Faults)
	for _, result := range file.Results {
		add(result.Source.Object, result.Source.Position, result.Faults())
	}
	slices.SortStableFunc(all, func(a, b finding) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return all
}

type textReporter struct{ out io.Writer }

// line keeps a name or a key from starting a line of its own, or a command of a terminal or a CI runner.
func (r textReporter) line(text string) {
	text = strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, text)
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = "./" + text
	}
	fmt.Fprintln(r.out, strings.ReplaceAll(text, "##[", "## ["))
}

func (r textReporter) finding(f finding) {
	r.line(fmt.Sprintf("%s:%d:%d: %s: %s", f.File, f.Line, f.Column, f.Severity, f.detail()))
}

func (r textReporter) passedOver(p passedOver) { r.line(p.String()) }

func (r textReporter) end(s totals) {
	text := fmt.Sprintf("Checked %s in %s: %s, %s.", counted(s.Objects, "object"), counted(s.Files, "file"), counted(s.Errors, "error"), counted(s.Warnings, "warning"))
	if s.PassedOver > 0 {
		text += " Passed over all or part of " + counted(s.PassedOver, "file") + "."
	}
	text += " The release was " + s.Release
	if !s.HasTarget {
		text += ", with no Target"
	}
	r.line(text + ".")
}

func counted(count int, unit string) string {
	if count != 1 {
		unit += "s"
	}
	return fmt.Sprint(count, " ", unit)
}

// githubReporter writes faults as the workflow commands that annotate a pull request.
type githubReporter struct{ textReporter }

var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func (r githubReporter) finding(f finding) {
	fmt.Fprintf(r.out, "::%s file=%s,line=%d,col=%d,title=%s::%s\n",
		f.Severity, escapeProperty.Replace(filepath.ToSlash(f.File)), f.Line, f.Column, escapeProperty.Replace(f.Summary), escapeData.Replace(f.detail()))
}

type jsonReporter struct {
	out        io.Writer
	Faults     []finding    `json:"faults"`
	PassedOver []passedOver `json:"passedOver"`
	Summary    totals       `json:"summary"`
}

func (r *jsonReporter) finding(f finding)       { r.Faults = append(r.Faults, f) }
func (r *jsonReporter) passedOver(p passedOver) { r.PassedOver = append(r.PassedOver, p) }

func (r *jsonReporter) end(s totals) {
	r.Summary = s
	encoder := json.NewEncoder(r.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(r) // only the writer can fail
}
