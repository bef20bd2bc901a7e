package credential

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
)

// form is a way in which a credential is written.
type form struct {
	// hint is in every match, and spares nearly every text the search.
	hint    string
	pattern *regexp.Regexp
}

func (f form) matches(text string) [][]string {
	if !strings.Contains(text, f.hint) {
		return nil
	}
	return f.pattern.FindAllStringSubmatch(text, -1)
}

// forms need no name. A group is the credential, which may turn out to be a reference.
var forms = []form{
	{"PRIVATE KEY", regexp.MustCompile(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n)+[\w+/]`)},
	{"AGE-SECRET", regexp.MustCompile(`AGE-SECRET-KEY-1[A-Z0-9]{20}`)},
	{"eyJ", regexp.MustCompile(`eyJ[\w-]{8,}\.eyJ[\w-]{2,}\.[\w-]{16,}`)},                            // a JSON Web Token, as licences and service accounts have
	{"@", regexp.MustCompile(`://[^\s/:@"']*:([^\s/"']+)@[\w\[${-]`)},                                // a URL's password
	{"@", regexp.MustCompile(`[\w.-]:(\S+)@(?:tcp|unix)\(`)},                                         // the same for Go's MySQL driver, which takes no scheme
	{"@", regexp.MustCompile(`://[\w.-]+:([A-Za-z][^\s@"':]*/[^\s@"':]*)@[\w.-]+(?:[/?]|:\d+\b|$)`)}, // one with a slash that is not escaped
	{"@", regexp.MustCompile(`https?://(\w{20,})@`)},                                                 // a token in the place of the user
	{"oracle:", regexp.MustCompile(`oracle:\w+:\w+/([^\s@]+)@`)},
	// Whoever has the URL of a chat's webhook can post to it.
	{"hook", regexp.MustCompile(`(?:hooks\.slack\.com/services/\w+/\w+|discord(?:app)?\.com/api/webhooks/\d+|webhook\.office\.com/\S+/IncomingWebhook)/[\w-]{16}`)},
	// The tokens of GitHub, GitLab and Slack say what they are.
	{"gh", regexp.MustCompile(`\bgh[opsru]_[A-Za-z0-9]{36}`)},
	{"pat", regexp.MustCompile(`\b(?:github_pat_|glpat-)[\w-]{20}`)},
	{"xox", regexp.MustCompile(`\bxox[abp]-\d+-[\w-]{16}`)},
}

func (f form) isIn(text string) bool {
	return slices.ContainsFunc(f.matches(text), func(match []string) bool { return len(match) == 1 || secret.covers(match[1]) })
}

// encodedPEM is how "-----BEGIN " starts in base64.
const encodedPEM = "LS0tLS1CRUdJTi"

// textHolds reports whether a text holds a credential, whatever name it stands under.
func textHolds(text string) bool {
	if strings.HasPrefix(text, encodedPEM) {
		decoded, _ := base64.StdEncoding.DecodeString(text) // what decodes is enough
		text = string(decoded)
	}
	if slices.ContainsFunc(forms, func(f form) bool { return f.isIn(text) }) {
		return true
	}
	if !strings.ContainsAny(text, ":=< \t") {
		return false
	}
	if strings.Contains(text, "\n") {
		text += "\n"
	}
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		if mayNameCredential(line) && assigns(line) || commandHolds(line) {
			return true
		}
	}
	return false
}
