package schema

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// QuantityPattern is the pattern that CRDs give a quantity.
const QuantityPattern = `^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$`

// QuantityFormat describes a valid quantity, to follow "must be".
const QuantityFormat = "a quantity: a number with an optional suffix (n, u, m, k, M, G, T, P, E, Ki, Mi, Gi, Ti, Pi or Ei) or exponent"

var (
	// costlyExponent matches one for which Kubernetes would compute every digit.
	costlyExponent = regexp.MustCompile(`[eE][-+]?0*[1-9]\d{3}`)
	quantityForm   = regexp.MustCompile(`^[-+]?[\d.]+(?:[a-zA-Z]{0,2}|[eE][-+]?\d+)$`)
)

func isCostly(text string) bool {
	const longest = 1000
	return len(text) > longest || costlyExponent.MatchString(text)
}

// IsCostlyQuantity reports whether a text is a quantity that Kubernetes would take very long to read.
func IsCostlyQuantity(text string) bool { return isCostly(text) && quantityForm.MatchString(text) }

func isQuantity(text string) bool {
	if isCostly(text) {
		return false
	}
	_, err := resource.ParseQuantity(strings.TrimSpace(text))
	return err == nil
}
