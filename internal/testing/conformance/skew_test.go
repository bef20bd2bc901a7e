package conformance

import "regexp"

// skews lists the rules that differ between the 1.34 server and the 1.37
// library. Each pattern matches the message of the side that refuses.
var skews = []struct {
	builtIn bool
	pattern *regexp.Regexp
	reason  string
}{
	{false, regexp.MustCompile(`must be an integer from -2147483648 to 2147483647`), "1.37 enforces a CRD's format int32, which 1.34 ignores"},
}

// skew returns the reason for which the two releases judge a trial differently, or "".
func (t trial) skew() string {
	refusal := t.answer
	if t.accepted {
		refusal = t.supplied.messages
	}
	for _, s := range skews {
		if s.builtIn == t.builtIn && s.pattern.MatchString(refusal) {
			return s.reason
		}
	}
	return ""
}

// newerThanTheServer lists the built-in kinds that it cannot judge.
var newerThanTheServer = []string{
	"ClusterTrustBundle", "DeviceTaintRule", "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding",
	"PodCertificateRequest", "StorageVersionMigration",
}
