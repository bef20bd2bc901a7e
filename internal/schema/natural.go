package schema

import (
	"regexp"
	"strings"
)

var (
	// mixedCase rewrites the words whose capitals [Attribute] takes for several words.
	mixedCase = strings.NewReplacer(
		"KiB", "Kib", "MiB", "Mib", "GiB", "Gib", "TiB", "Tib", "QoS", "Qos", "DDoS", "Ddos", "NVMe", "Nvme", "IPSec", "Ipsec",
		"OAuth", "Oauth", "MBean", "Mbean", "VNet", "Vnet", "VSphere", "Vsphere", "VCenter", "Vcenter", "K8S", "K8s", "APIV3", "ApiV3",
		"URL", "Url", "CIDR", "Cidr",
	)
	// loweredInitial matches a first word that a code generator has given a small first letter: aPIServer, oAuth.
	loweredInitial = regexp.MustCompile(`^([a-w][A-Z]{2}|oAuth|vNet|vSphere|vCenter)`)
	// inflected matches an acronym with a plural or a version, and any letters that make it something else.
	inflected = regexp.MustCompile(`[A-Z]{2,}(s[a-z]*|v[0-9])`)
	// endsInShortAcronym matches two acronyms in a row: DNSIPs.
	endsInShortAcronym = regexp.MustCompile(`^[A-Z]{3,}I[PD][sv]`)
)

// naturalName returns the snake-case name of a field as a person would write it:
// num_cpus, where [Attribute] gives num_cp_us. Both have the same letters and digits.
func naturalName(name string) string {
	if loweredInitial.MatchString(name) {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	return Attribute(inflected.ReplaceAllStringFunc(mixedCase.Replace(name), asOneWord))
}

// asOneWord leaves an inflected acronym one capital: CPUs becomes Cpus.
func asOneWord(word string) string {
	const longestPlural = len("URIs")
	capitals := strings.IndexAny(word, "sv")
	start := 0
	switch ending := word[capitals-1:]; {
	case word[capitals] == 's' && capitals < len(word)-1, // the last capital starts a word: OIDCIssuer
		len(word) > longestPlural && (ending == "As" || ending == "Is"): // useHTTPAsDefault
		return word
	case endsInShortAcronym.MatchString(word):
		start = capitals - len("IP")
	}
	return word[:start+1] + strings.ToLower(word[start+1:])
}
