package kubevirt

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

const (
	mustBeLabel  = "must be at most 63 lower-case letters, digits and hyphens, and neither begin nor end with a hyphen"
	mustBeDomain = "must be a DNS name in lower case"
)

var (
	isLabel  = rules.Passes(validation.IsDNS1123Label)
	isDomain = rules.Passes(validation.IsDNS1123Subdomain)
)

// labelName requires a DNS label.
func labelName(c *rules.Checker, text *string) {
	c.Require(text)
	c.Must(text, isLabel, mustBeLabel)
}

// domainName requires a DNS name.
func domainName(c *rules.Checker, text *string) {
	c.Require(text)
	c.Must(text, isDomain, mustBeDomain)
}

// optional is [rules.Checker.Among] for a field in which KubeVirt reads "" as left out.
func optional(c *rules.Checker, text *string, allowed ...string) {
	c.Among(text, append(allowed, "")...)
}
