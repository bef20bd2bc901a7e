package credential

import (
	"regexp"
	"slices"
	"strings"
)

const quoted = `"[^"\n]*"|'[^'\n]*'`

// assignments match a name, in their first group, and its value inside a line of text.
var assignments = []form{
	// A variable, a flag, a query or a connection string.
	newForm("=", `(?:^|[\s;,?&"'])([\w.-]+)=(`+quoted+`|[^\s;,&"']+)`),
	// The same as the value of a flag.
	newForm("=", `\w=([\w.-]+)=([^\s;,&"']+)`),
	// A line of .npmrc, whose name follows a registry.
	newForm(":_", `:(_\w+)=(\S+)`),
	// A line of YAML, TOML or INI.
	newForm("", `^[ \t-]*([\w./-]+)[ \t]*(?::[ \t]|=)[ \t]*(?:(`+quoted+`)|([^\s"'()|>{\[#]\S*)(?:\s*$|\s+[#;]))`),
	// A directive of Redis, Fluentd or nginx. Without its line's end, it could be any two words.
	newForm("", `^[ \t]*([\w.-]+)[ \t]+(`+quoted+`|[^\s"'=:{(#]\S*);?[ \t]*(?:\r?\n|[ \t]#)`),
	// JSON.
	newForm(`"`, `"([\w.-]+)"\s*:\s*("[^"\n]*")`),
	// A string in a programming language.
	newForm("", `([\w.-]+)(?:['"]\]?)?\s*(?:=>|:=|[:=])\s*('[^'\s+,][^'\s]*'|"[^"\s+,][^"\s]*")`),
	newForm("define(", `define\(\s*'(\w+)',\s*('[^']*')`),
	// An element of XML, and one that has a name and a value.
	newForm("</", `<([\w.-]+)(?: [^<>]*)?>([^<]+)</`),
	newForm("value=", `\b(?:name|key)="([\w.-]+)"\s+value=("[^"]*")`),
	// A flag and the next word.
	newForm("--", `(?:^|\s)(--[\w.-]+)[ \t]+(`+quoted+`|[^\s"'<>|&;\\-][^\s;"']*)`),
	// A header of a request.
	newForm("uthorization", `\b([Aa]uthorization)["']?[: ] *["']?(?i:bearer|basic|token) +([^\s"']+)`),
	newForm("-", `\s(?:-H|--header)[ =]*["']([\w-]+): *([^\s"']+)["']`),
	// SQL.
	newForm("'", `(?i)\b(?:user|role)\b.*\s(password|identified)(?: with \w+)?(?: by)? +('[^']*')`),
}

// assigns reports whether a line gives a value to the name of a credential.
func assigns(line string) bool {
	for _, assignment := range assignments {
		for _, match := range assignment.matches(line) {
			named, given := senseOfName(match[1]), unquoted(strings.Join(match[2:], ""))
			if (named == secret || named == secretOrKey && !readsAsName(given) || named != plain && looksRandom(given)) && isLiteral(given) {
				return true
			}
		}
	}
	return precedesRandomWord(line)
}

// precedesRandomWord covers the many formats that only put a value after its name, such as .netrc and a header of nginx.
func precedesRandomWord(line string) bool {
	words := strings.Fields(line)
	for i := 1; i < len(words); i++ {
		name, given := unquoted(words[i-1]), unquoted(words[i])
		if looksRandom(given) && (senseOfName(name) == secret || name == "auth") && isLiteral(given) {
			return true
		}
	}
	return false
}

// property matches a name and a value in XML elements of their own, as Hadoop and Maven write them.
var property = newForm("</name>", `<name>([\w.-]+)</name>\s*<value>([^<]+)</`)

func setsProperty(text string) bool {
	return slices.ContainsFunc(property.matches(text), func(match []string) bool { return senseOfName(match[1]).covers(match[2]) })
}

func unquoted(word string) string { return strings.Trim(word, "\"'; \t\r\n") }

var (
	// computed matches the start of a variable, a command, a template, a call or an index.
	computed  = regexp.MustCompile(`^(?:[\\$]?\$[a-zA-Z_{(]|\$\d$|[{\x60=]|[\w.]+(?:\(|\[(?:$|["']|\w+\])))`)
	attribute = regexp.MustCompile(`^[a-z_]+(?:\.[a-z_]+)+$`)
)

// isLiteral reports whether a word of a script or a template is a credential, and is not worked out later, as args.password is.
func isLiteral(word string) bool {
	return secret.covers(word) && !computed.MatchString(word) && (!attribute.MatchString(word) || senseOfName(word) == plain)
}
