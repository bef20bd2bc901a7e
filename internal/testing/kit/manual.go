package kit

import (
	"regexp"
	"slices"
	"strings"
)

// CodeBlock is a fenced block of a Markdown page.
type CodeBlock struct{ Language, Text string }

var fenced = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// CodeBlocks returns the fenced blocks of a page.
func CodeBlocks(page string) (blocks []CodeBlock) {
	for _, match := range fenced.FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, CodeBlock{match[1], match[2]})
	}
	return blocks
}

// Recipe returns the manual's configuration that applies a file, such as install.yaml.
func Recipe(t T, file string) string {
	t.Helper()
	blocks := CodeBlocks(ReadFile("docs", "guides", "applying.md"))
	i := slices.IndexFunc(blocks, func(block CodeBlock) bool { return strings.Contains(block.Text, "/"+file) })
	if i < 0 {
		t.Fatalf("docs/guides/applying.md has no configuration that reads %s", file)
	}
	return blocks[i].Text
}
