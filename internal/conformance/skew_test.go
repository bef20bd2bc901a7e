package conformance

import "regexp"

// skews lists the rules that differ between the 1.34 server and the 1.37
// library. Each pattern matches the message of the side that refuses.
var skews = []struct {
	kind    string
	pattern *regexp.Regexp
	reason  string
}{}

// skew returns the reason for which the two releases judge a trial differently, or "".
func (t trial) skew() string {
	refusal := t.answer
	if t.accepted {
		refusal = t.supplied.messages
	}
	for _, s := range skews {
		if regexp.MustCompile("^("+s.kind+")$").MatchString(t.ID().Kind) && s.pattern.MatchString(refusal) {
			return s.reason
		}
	}
	return ""
}
