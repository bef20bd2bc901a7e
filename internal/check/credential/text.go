package credential

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// form is a way in which a credential is written.
type form struct {
	// hint is in every match, and spares nearly every text the search.
	hint string
	// pattern is compiled on first use, as a plan starts the provider three times and needs few of them.
	pattern func() *regexp.Regexp
}

func newForm(hint, pattern string) form {
	return form{hint, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
}

func (f form) matches(text string) [][]string {
	if !strings.Contains(text, f.hint) {
		return nil
	}
	return f.pattern().FindAllStringSubmatch(text, -1)
}

// forms need no name. A group is the credential, which may turn out to be a reference.
var forms = []form{
	newForm("PRIVATE KEY", `-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n)+[\w+/]`),
	newForm("AGE-SECRET", `AGE-SECRET-KEY-1[A-Z0-9]{20}`),
	newForm("eyJ", `eyJ[\w-]{8,}\.eyJ[\w-]{2,}\.[\w-]{16,}`),                            // a JSON Web Token, as licences and service accounts have
	newForm("@", `://[^\s/:@"']*:([^\s/"']+)@[\w\[${-]`),                                // a URL's password
	newForm("@", `[\w.-]:(\S+)@(?:tcp|unix)\(`),                                         // the same for Go's MySQL driver, which takes no scheme
	newForm("@", `://[\w.-]+:([A-Za-z][^\s@"':]*/[^\s@"':]*)@[\w.-]+(?:[/?]|:\d+\b|$)`), // one with a slash that is not escaped
	newForm("@", `https?://(\w{20,})@`),                                                 // a token in the place of the user
	newForm("oracle:", `oracle:\w+:\w+/([^\s@]+)@`),
	// Whoever has the URL of a chat's webhook can post to it.
	newForm("hook", `(?:hooks\.slack\.com/services/\w+/\w+|discord(?:app)?\.com/api/webhooks/\d+|webhook\.office\.com/\S+/IncomingWebhook)/[\w-]{16}`),
	// The tokens of GitHub, GitLab, npm, Slack and Telegram say what they are.
	newForm("gh", `\bgh[opsru]_[A-Za-z0-9]{36}`),
	newForm("pat", `\b(?:github_pat_|glpat-)[\w-]{20}`),
	newForm("npm_", `\bnpm_[A-Za-z0-9]{36}`),
	newForm("/bot", `/bot\d{6,}:[\w-]{30}`),
	newForm("xox", `\bxox[abp]-\d+-[\w-]{16}`),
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
	if slices.ContainsFunc(forms, func(f form) bool { return f.isIn(text) }) || setsProperty(text) {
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
