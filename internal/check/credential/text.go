package credential

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
)

var (
	privateKey  = regexp.MustCompile(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY( BLOCK)?-----(\s|\\n)+[\w+/]|AGE-SECRET-KEY-1[A-Z0-9]{20}`)
	urlPassword = regexp.MustCompile(`://[^\s/:@"']*:([^\s/"']+)@[\w\[${-]`)
	// dsnPassword is the form that Go's MySQL driver takes, a URL without its scheme.
	dsnPassword = regexp.MustCompile(`[\w.-]:(\S+)@(?:tcp|unix)\(`)
	// signedToken is a JSON Web Token, as licences and service accounts have.
	signedToken = regexp.MustCompile(`eyJ[\w-]{8,}\.eyJ[\w-]{2,}\.[\w-]{16,}`)
	// assignments match a name and its value inside a text.
	assignments = []*regexp.Regexp{
		regexp.MustCompile(`(?:^|[\s;?&"'])([\w.-]+)=("[^"\n]*"|'[^'\n]*'|[^\s;&"']+)`),                            // a variable, a flag, a query or a connection string
		regexp.MustCompile(`(?m)^[ \t-]*([\w.-]+)[ \t]*[:=][ \t]+("[^"\n]*"|'[^'\n]*'|[^\s"'()|>{\[#]+[ \t\r]*$)`), // a line of YAML, TOML or INI
		regexp.MustCompile(`"([\w.-]+)"\s*:\s*("[^"\n]*")`),                                                        // JSON
	}
)

// encodedPEM is how "-----BEGIN " starts in base64.
const encodedPEM = "LS0tLS1CRUdJTi"

// textHolds reports whether a text holds a credential, whatever name it stands under.
func textHolds(text string) bool {
	if strings.HasPrefix(text, encodedPEM) {
		decoded, _ := base64.StdEncoding.DecodeString(text) // what decodes is enough
		text = string(decoded)
	}
	if (strings.Contains(text, "PRIVATE KEY") || strings.Contains(text, "AGE-SECRET")) && privateKey.MatchString(text) {
		return true
	}
	if signedToken.MatchString(text) || strings.Contains(text, "@") && (hasPassword(urlPassword, text) || hasPassword(dsnPassword, text)) {
		return true
	}
	for line := range strings.Lines(text) {
		if strings.ContainsAny(line, ":=") && mayNameCredential(line) && assigns(line) {
			return true
		}
	}
	return false
}

func hasPassword(form *regexp.Regexp, text string) bool {
	return slices.ContainsFunc(form.FindAllStringSubmatch(text, -1), func(match []string) bool { return secret.covers(match[1]) })
}

func assigns(line string) bool {
	for _, assignment := range assignments {
		for _, match := range assignment.FindAllStringSubmatch(line, -1) {
			// In a script or a template, a value may be worked out later.
			given := strings.Trim(match[2], "\"' \t\r\n")
			named := senseOfName(match[1])
			if (named == secret || named == secretOrKey && !readsAsName(given)) && secret.covers(given) && !computed.MatchString(given) {
				return true
			}
		}
	}
	return false
}

// computed matches the start of a variable, a command, a template or a call.
var computed = regexp.MustCompile("^(?:\\$[a-zA-Z_{(]|\\$\\d$|[{`=]|[\\w.]+\\()")
