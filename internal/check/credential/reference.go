package credential

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

var (
	// variable matches one of Kubernetes, a shell, Flux, Tekton or a template language.
	variable = regexp.MustCompile(`\$\([A-Za-z_.][\w.\[\]'" /-]*\)|\$\{[A-Za-z_][^}]*\}|(?s:\{\{.*\}\})|<%.*%>|\$__(?:env|file)\{.*\}`)
	// fallback matches a variable that has a default, which is its group.
	fallback = regexp.MustCompile(`\$\{\w+(?::-|:?=)["']?([^{}"']*)["']?\}`)
	// pointer matches the whole of a text that says where a value is.
	pointer = regexp.MustCompile(`^(?:` + strings.Join([]string{
		`(?:~|\.\.?)?/[a-z0-9._-]+(?:/[\w.@:-]+)*/?`,                            // a path; base64 may start with / too, but has capitals
		`[\w.-]+\.(?:crt|key|pem|p12|jks|txt|json|ya?ml|conf)`,                  // the name of a file
		`(?:[a-z0-9._-]+/)+[\w-]+\.[a-z]+`,                                      // a file in a folder
		`(?:/[\w.-]+)+/\w*[._-][\w.-]+|[A-Z]:\\[\w\\. -]+`,                      // a path with capitals that base64 cannot be
		`(?:\w+ )?\$(?:[A-Z_][A-Z0-9_]+|[a-z]+(?:_[a-z]+)+)`,                    // a bare variable, alone or after a word such as Bearer
		`\$[\w-]+[.:][\w.:-]+`,                                                  // Argo CD's way to name a key of a Secret
		`(?:file|env|urn|vault|arn:aws[\w-]*|ref\+\w+|op|secretRef|sm|ssm):\S+`, // a store of secrets
		`<[\w:/#|. -]+>|(?:\w+ )?\{\w+\}|%s`,                                    // a placeholder
		`projects/\S+/secrets/\S+|@Microsoft\.KeyVault\(.*|\S+@azurekeyvault|os\.environ/\w+|%env\(\S+\)%|#\{\w+\}#?`, // those of Google, Azure and some frameworks
		`Bearer|Basic`,           // a scheme, to which a program adds the token
		`ENC\[.*\]`,              // SOPS' ciphertext
		`--[a-z][a-z-]+(?:=.*)?`, // the next flag
	}, "|") + `)$`)
	// wordsOfName matches what people call a Secret or its key: words in one case, with digits only after a short one or a separator.
	wordsOfName = regexp.MustCompile(`^(?:[a-z]+|[a-z]{1,4}\d|[a-z][a-z0-9]{0,19}(?:[-./_][a-z0-9]{1,20})+|[A-Z]+(?:_[A-Z]+)+)$`)
	uuid        = regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f-]{27}$`)
	switches    = []string{"", "true", "false", "yes", "no", "on", "off", "null", "none", "not set", "enabled", "disabled", "required", "optional"}
)

// isReference also holds for a text that is empty or a switch, which is no credential either.
func isReference(text string) bool {
	text = strings.TrimSpace(text)
	return slices.Contains(switches, strings.ToLower(text)) || isTemplate(text) || pointer.MatchString(text)
}

// sortsOfCharacter are those that a generator of passwords mixes. The last leaves out what joins names.
var sortsOfCharacter = []string{"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", digits, "!#$%^*+<>?~()[]{}"}

// isTemplate holds for a text whose credential a variable stands for. A generated password may hold what only looks like one.
func isTemplate(text string) bool {
	if !variable.MatchString(text) {
		return false
	}
	rest, sorts := variable.ReplaceAllString(text, ""), 0
	for _, sort := range sortsOfCharacter {
		if strings.ContainsAny(rest, sort) {
			sorts++
		}
	}
	return sorts < 3 || strings.ContainsAny(rest, " \t\n\"") || strings.Contains(rest, "://") || pointer.MatchString(rest)
}

func readsAsName(text string) bool { return wordsOfName.MatchString(text) && !uuid.MatchString(text) }

// mixedRun matches a stretch of ten or more letters and digits.
var mixedRun = regexp.MustCompile(`[A-Za-z0-9]{10,}`)

// looksRandom holds for one word with a stretch in which letters and digits, or the cases, change more often than in a name.
func looksRandom(text string) bool {
	if text = strings.TrimSpace(text); strings.ContainsAny(text, " \t\n") || strings.Contains(text, "://") || readsAsName(text) {
		return false
	}
	return slices.ContainsFunc(mixedRun.FindAllString(text, -1), func(run string) bool {
		var numbers, capitals int
		for i := 1; i < len(run); i++ {
			if before, this := rune(run[i-1]), rune(run[i]); unicode.IsDigit(before) != unicode.IsDigit(this) {
				numbers++
			} else if unicode.IsLower(before) && unicode.IsUpper(this) {
				capitals++
			}
		}
		return numbers >= 3 || 4*(numbers+capitals) >= len(run)
	})
}

// isReferenceKey reports whether a key, in a map of secrets, says which or where rather than what.
func isReferenceKey(key string) bool {
	folded := suggest.Fold(key)
	return slices.ContainsFunc([]string{"name", "namespace", "key", "path", "type", "kind", "source", "ref", "id", "user", "provider", "file", "mode", "image"},
		func(end string) bool { return strings.HasSuffix(folded, end) })
}

// namesASecret reports whether an object says which Secret, or which entry of a store, its secretKey is about.
func namesASecret(object map[string]any) bool {
	for key, member := range object {
		folded := suggest.Fold(key)
		if member != "" && (strings.HasSuffix(folded, "secretname") || folded == "existingsecret" || folded == "remoteref" || folded == "secret" || folded == "objectname") {
			return true
		}
	}
	return false
}
