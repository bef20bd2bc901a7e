package main

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kindform/terraform-provider-k8s/internal/format/naming"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// itemName names what a field holds: one Toleration for tolerations.
func itemName(field *schema.Field) string {
	name := exported(field.Name)
	if field.Shape.Elem == nil {
		return name
	}
	for _, plural := range [][2]string{{"ies", "y"}, {"sses", "ss"}, {"ches", "ch"}, {"ases", "as"}, {"uses", "us"}, {"ss", "ss"}, {"us", "us"}, {"s", ""}} {
		if stem, found := strings.CutSuffix(name, plural[0]); found && len(stem) > 1 {
			return stem + plural[1]
		}
	}
	return name
}

// nameFor claims the shortest free name that tells where a struct is used.
func nameFor(s *naming.Scope, u *usage) string {
	if u.fields.Name != "" {
		return s.Claim(u.fields.Name)
	}
	use := u.typical()
	first := u.kinds[use]
	path := append([]string{exported(first.Kind)}, u.paths[use]...)
	own := path[len(path)-1]
	withParent := path[len(path)-2] + own
	candidates := []string{own, withParent, path[0] + own, rootName(first) + own}
	if own == "Spec" || own == "Status" || own == "Metadata" {
		candidates = []string{withParent}
		if len(path) == 2 {
			candidates = append(candidates, rootName(first)+own)
		}
	}
	if len(path) > 2 {
		candidates = append(candidates, path[len(path)-3]+withParent, rootName(first)+withParent)
	}
	return s.Claim(candidates...)
}

// rootName names the struct of a kind.
func rootName(k *kinds.Kind) string { return exported(k.Kind) + exported(k.Version) }

var (
	words       = regexp.MustCompile(`[A-Z]*[a-z0-9]*`)
	initialisms = []string{"api", "aws", "ca", "cidr", "cpu", "dns", "grpc", "http", "https", "id", "ip", "json", "os", "sql", "ssh", "tcp", "tls", "ttl", "udp", "uid", "uri", "url", "uuid", "vm"}
)

// exported turns any name into an exported Go identifier.
func exported(name string) string {
	var identifier strings.Builder
	for _, word := range words.FindAllString(name, -1) {
		if slices.Contains(initialisms, strings.ToLower(word)) {
			identifier.WriteString(strings.ToUpper(word))
		} else if word != "" {
			identifier.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	if identifier.Len() == 0 || unicode.IsDigit(rune(identifier.String()[0])) {
		return "X" + identifier.String()
	}
	return identifier.String()
}
