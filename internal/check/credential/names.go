package credential

import (
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// sense is what a name says of the value under it. A greater one says more surely that it is a credential.
type sense int

const (
	plain sense = iota
	// secretIfRandom only hints at a credential, as in STRIPE_KEY or PASSWORD_OF_ANN. The value has to look like one.
	secretIfRandom
	// secretOrName is a credential or the name of a Secret, as in tlsSecret. The value has to tell.
	secretOrName
	secretsOrNames
	// secret is a credential, as in password.
	secret
	secrets
	// secretOrKey is a credential, unless a Secret is named beside it: secretKey.
	secretOrKey
	// secretData is the data of an embedded Secret.
	secretData
	// listedData is a whole text at a listed path. A variable in it does not make it a reference.
	listedData
)

func (s sense) isPlural() bool { return s == secrets || s == secretsOrNames }

// ofOne returns the sense of one item of what a name holds.
func (s sense) ofOne() sense {
	if s.isPlural() {
		return s - 1
	}
	return s
}

// covers reports whether a text under a name is a credential. A variable's default is shown as any text is.
func (s sense) covers(text string) bool {
	if s == plain {
		return false
	}
	text = fallback.ReplaceAllString(text, "$1")
	switch s.ofOne() {
	case secretIfRandom:
		return looksRandom(text) && !isReference(text)
	case secretOrName:
		return !isReference(text) && !readsAsName(text) && !strings.Contains(strings.TrimSpace(text), "\n") // a text of lines is searched line by line
	case listedData:
		return strings.TrimSpace(variable.ReplaceAllString(text, "")) != ""
	default:
		return !isReference(text)
	}
}

var (
	// endings make a name that of a credential even without a break before them, as in PGPASSWORD.
	endings = []string{
		"password", "passwd", "passphrase", "passcode", "token", "apikey", "accesskey", "privatekey", "licensekey", "licencekey",
		"bindpw", "rootpw", "presharedkey", "sharedkey", "secretaccesskey", "bearer",
		"seckey", "rndckey", "rootpwd", "adminpwd", "basicauth", "cloudauth", "sentrydsn", "tokencode", "requirepass", "masterauth",
		"pswd", "dbpass", "storepass", "keypass", "authkey", "erlangcookie",
	}
	// lastWords do so as whole words only.
	lastWords = []string{"pass", "pwd", "pw", "psk", "authorization", "pat", "jwt", "nkey", "salt", "identified"}
	// keyOwners, before "key", make it a secret one rather than that of a map.
	keyOwners = []string{
		"account", "admin", "app", "application", "auth", "authentication", "client", "cookie", "customer", "encrypt", "encryption", "fernet", "hmac", "integration", "jwt",
		"master", "gossip", "service", "session", "signing", "ssl", "storage", "subscription", "tls", "unseal", "write",
	}
	// secretOwners, before "secret", make it a value rather than a Secret.
	secretOwners = []string{"api", "app", "application", "client", "consumer", "cookie", "hmac", "jwt", "session", "shared", "signing", "tsig"}
	// secretUses, before "secret", make it a Secret.
	secretUses = []string{"ca", "cert", "certificate", "certificates", "pull", "tls"}
	// encodings follow a name without changing what it names: passwordBase64.
	encodings = []string{
		"b64", "base64", "bcrypt", "data", "double", "hash", "hex", "json", "md5", "pem", "plain", "plaintext", "raw", "sha1", "sha256", "string", "text", "value",
	}
	// qualifiers follow a name to say whose credential it is: DB_PASSWORD_PROD.
	qualifiers = []string{"admin", "ci", "dev", "new", "old", "previous", "primary", "prod", "production", "readonly", "root", "secondary", "staging", "test"}
	// pointers, in any place, make a name that of a reference or a switch.
	pointers = []string{"existing", "public", "use", "enable", "disable", "automount", "require", "generate"}
	// otherTokens are not credentials.
	otherTokens = []string{"continuation", "idempotency", "initial", "page", "next", "max", "num", "eos", "bos", "pad", "stop"}
	// counts, before "tokens", make them those of a language model.
	counts = []string{"completion", "context", "input", "new", "output", "prompt", "total"}
	// otherPasses are nginx's directives that name a server.
	otherPasses = []string{"fastcgi", "grpc", "memcached", "proxy", "scgi", "uwsgi"}
)

const digits = "0123456789"

func senseOfName(name string) sense {
	if !mayNameCredential(name) || isAboutASecret(name) {
		return plain
	}
	words := strings.FieldsFunc(schema.Attribute(name), func(r rune) bool { return r == '_' || r == ' ' })
	for len(words) > 1 && (strings.Trim(words[len(words)-1], digits) == "" || slices.Contains(encodings, words[len(words)-1]) || slices.Contains(qualifiers, words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	for i := range words {
		words[i] = strings.TrimRight(words[i], digits)
	}
	if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(pointers, word) }) {
		return plain
	}
	isVariable := name == strings.ToUpper(name)
	if one := senseOfWords(words, isVariable); one != plain {
		return one
	}
	last := len(words) - 1
	if singular, plural := strings.CutSuffix(words[last], "s"); plural && !countsTokens(words) {
		if one := senseOfWords(append(slices.Clip(words[:last]), singular), false); one == secret || one == secretOrName {
			return one + 1
		}
	}
	if hintsAtCredential(words) {
		return secretIfRandom
	}
	return plain
}

// isAboutASecret holds for the annotations in which a chart puts a Secret's checksum, and Vault's injector a path.
func isAboutASecret(name string) bool {
	return strings.HasPrefix(name, "checksum/") || strings.HasPrefix(name, "vault.hashicorp.com/agent-inject-")
}

func countsTokens(words []string) bool {
	last := len(words) - 1
	return words[last] == "tokens" && last > 0 && (slices.Contains(counts, words[last-1]) || slices.Contains(words, "max"))
}

// senseOfWords is told of a variable of the environment, which holds a value more often than it names a Secret.
func senseOfWords(words []string, isVariable bool) sense {
	joined, last, before := strings.Join(words, ""), words[len(words)-1], ""
	if len(words) > 1 {
		before = words[len(words)-2]
	}
	endsIn := func(ends []string, then string) bool {
		return slices.ContainsFunc(ends, func(end string) bool { return strings.HasSuffix(joined, end+then) })
	}
	switch {
	case last == "token" && slices.Contains(otherTokens, before), last == "password" && (before == "no" || before == "empty"),
		strings.HasSuffix(joined, "initialclustertoken"),
		last == "pass" && slices.Contains(otherPasses, before),
		last == "secret" && slices.Contains(secretUses, before):
		return plain
	case endsIn([]string{"password", "token"}, "secretkey"): // most often the key of the password in its Secret
		if isVariable {
			return secretOrName
		}
		return secretIfRandom
	case strings.HasSuffix(joined, "secretkey"):
		return secretOrKey
	case endsIn(endings, ""), strings.HasSuffix(joined, "secretkeybase"), endsIn(secretOwners, "secret"),
		isVariable && (joined == "secret" || endsIn([]string{"auth", "encryption", "webhook"}, "secret")),
		slices.Contains(lastWords, last), last == "key" && slices.Contains(keyOwners, before):
		return secret
	case strings.HasSuffix(joined, "secret"), last == "credential", last == "cred", strings.HasSuffix(joined, "routingkey"):
		return secretOrName
	default:
		return plain
	}
}

// hintsAtCredential holds for a name that ends as that of a credential may, or that goes on after one.
func hintsAtCredential(words []string) bool {
	last := words[len(words)-1]
	if strings.HasSuffix(last, "key") && !slices.Contains(words, "kms") || strings.HasSuffix(last, "pass") || slices.Contains([]string{"auth", "cookie", "header", "headers", "sig"}, last) {
		return true
	}
	const longestName = 4 // in words
	for end := 1; end < len(words); end++ {
		if senseOfWords(words[max(0, end-longestName):end], false) != plain {
			// Vault's secret ID is a credential, and an access key's ID is none.
			return !isReferenceKey(last) || last == "id" && words[end-1] != "key"
		}
	}
	return false
}

var hints = []string{"pas", "pw", "token", "key", "secret", "cred", "psk", "auth", "bearer", "pat", "jwt", "dsn", "salt", "identified", "psw", "cookie", "sig", "header"}

// mayNameCredential is a quick test that nearly every name fails.
func mayNameCredential(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(text, hint) })
}

// isValueKey reports whether a key holds the value that a name beside it, or above it, speaks of.
func isValueKey(key string) bool {
	return slices.Contains([]string{"value", "default", "defaultValue", "stringValue", "inline", "literal", "plain", "plaintext"}, key)
}
