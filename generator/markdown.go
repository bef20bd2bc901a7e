package main

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	markup    = regexp.MustCompile("[\\\\`*\\[\\]<>|&~#!{}$]|\\b_|_\\b|^[-+=]|^\\d+[.)]")
	backticks = regexp.MustCompile("`+")
)

// escape makes any text one line of plain Markdown.
func escape(text string) string {
	return markup.ReplaceAllStringFunc(strings.Join(strings.Fields(text), " "), func(match string) string {
		return match[:len(match)-1] + `\` + match[len(match)-1:]
	})
}

// fenceFor returns a run of at least least backticks that text cannot close.
func fenceFor(text string, least int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

// code makes any text a code span.
func code(text string) string {
	text = strings.NewReplacer("\n", `\n`, "\r", `\r`).Replace(text)
	fence := fenceFor(text, 1)
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// cell is [code] inside a table.
func cell(text string) string { return strings.ReplaceAll(code(text), "|", `\|`) }

// anchor returns an id that no other title, ignoring case, has.
func anchor(title string) string {
	var id strings.Builder
	for _, r := range strings.ToLower(title) {
		switch {
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '_':
			id.WriteRune(r)
		case r == '.':
			id.WriteString("--")
		default:
			fmt.Fprintf(&id, "-%x-", r)
		}
	}
	return id.String()
}
