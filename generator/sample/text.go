package sample

import (
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

var formats = map[string]string{
	"byte": "ZXhhbXBsZQ==", "cidr": "192.0.2.0/24", "date": "2030-01-02", "date-time": "2030-01-02T03:04:05Z",
	"duration": "1h", "email": "user@example.com", "ipv4": "192.0.2.1", "ipv6": "2001:db8::1",
	"mac": "02:00:00:00:00:01", "uri": "https://example.com", "uuid": "123e4567-e89b-42d3-a456-426614174000",
}

// plausible are tried before a string is built from its pattern.
var plausible = []string{"example", "1", "10m", "example.com", "https://example.com", "/example", "Example", "192.0.2.1", "1.0.0", "v1.0.0"}

var patterns parallel.Memo[string, *regexp.Regexp]

func (s *Sampler) text(rules *schema.Props, ordinal int) string {
	if text, known := formats[rules.Format]; known {
		return text
	}
	source := rules.Pattern
	if source == "" && len(rules.AllOf) > 0 {
		source = rules.AllOf[0].Pattern
	}
	pattern := patterns.Get(source, func() *regexp.Regexp { return regexp.MustCompile(source) }) // the loader has compiled it
	suffix := ""
	if number := ordinal + s.pick(1000); number > 0 {
		suffix = strconv.Itoa(number)
	}
	const attempts = 50
	var text string
	for attempt := range attempts {
		switch {
		case attempt < len(plausible):
			text = plausible[attempt] + suffix
		case source == "":
			text = "x"
		default:
			tree, _ := syntax.Parse(source, syntax.Perl)
			text = s.match(tree.Simplify())
		}
		if least := rules.MinLength; least != nil && int64(len(text)) < *least {
			text += strings.Repeat("a", int(min(*least, 1000))-min(len(text), 1000))
		}
		if pattern.MatchString(text) && (rules.MaxLength == nil || int64(len(text)) <= *rules.MaxLength) {
			break
		}
	}
	return text
}

// match builds a string that a simplified regular expression matches.
func (s *Sampler) match(tree *syntax.Regexp) string {
	switch tree.Op {
	case syntax.OpLiteral:
		return string(tree.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		for _, r := range "a1A-" {
			for i := 0; i < len(tree.Rune); i += 2 {
				if tree.Rune[i] <= r && r <= tree.Rune[i+1] {
					return string(r)
				}
			}
		}
		return string(tree.Rune[max(0, len(tree.Rune)-1):])
	case syntax.OpAlternate:
		return s.match(tree.Sub[s.Random.IntN(len(tree.Sub))])
	case syntax.OpStar, syntax.OpQuest:
		if s.Random.IntN(2) == 0 {
			return ""
		}
	}
	var text strings.Builder
	for _, part := range tree.Sub {
		text.WriteString(s.match(part))
	}
	return text.String()
}
