package eksanywhere

import (
	"maps"
	"net"
	"net/url"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// given reports whether a string is known and not empty. EKS Anywhere reads
// most strings into plain Go strings, so it takes an empty one as left out.
func given(c *rules.Checker, text *string) bool { return *text != "" && c.Has(text) }

// syntax is what a string has to look like.
type syntax struct {
	// want follows "must be".
	want  string
	valid func(string) bool
}

// check refuses a string that is set and is not valid, even an empty one.
func (s syntax) check(c *rules.Checker, text *string) {
	if c.Has(text) && !s.valid(*text) {
		c.Refuse(text, "must be "+s.want)
	}
}

// optional is check for a string that may be empty.
func (s syntax) optional(c *rules.Checker, text *string) {
	if *text != "" {
		s.check(c, text)
	}
}

// require reports whether a string is set and valid, and refuses it if not.
func (s syntax) require(c *rules.Checker, text *string) bool {
	c.Require(text)
	s.check(c, text)
	return c.Has(text)
}

func parses[T any](parse func(string) (T, error)) func(string) bool {
	return func(text string) bool {
		_, err := parse(text)
		return err == nil
	}
}

var (
	ipAddress  = syntax{"an IP address", isIP}
	cidrBlock  = syntax{"a CIDR block, such as 10.96.0.0/12", func(text string) bool { return network(text) != nil }}
	portNumber = syntax{"a port from 1 to 65535", isPort}
	duration   = syntax{"a duration with a unit, such as 90s or 10m", parses(time.ParseDuration)}
	fullURL    = syntax{"a URL with a scheme, such as https://", parses(url.ParseRequestURI)}
)

func urlWithScheme(scheme string, parse func(string) (*url.URL, error)) syntax {
	return syntax{"a URL that begins with " + scheme + "://", func(text string) bool {
		parsed, err := parse(text)
		return err == nil && parsed.Scheme == scheme
	}}
}

func isIP(text string) bool { return net.ParseIP(text) != nil }

func isPort(text string) bool {
	port, err := strconv.Atoi(text)
	return err == nil && len(validation.IsValidPortNum(port)) == 0
}

// network returns the network of a CIDR block, or nil.
func network(text string) *net.IPNet {
	_, block, _ := net.ParseCIDR(text)
	return block
}

// entry returns the place of a key in a map or a free-form object.
func entry(of rules.Place, key string) rules.Place { return rules.At(of, value.Key(key)) }

func sortedKeys[V any](entries map[string]V) []string { return slices.Sorted(maps.Keys(entries)) }
