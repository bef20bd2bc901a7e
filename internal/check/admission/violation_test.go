package admission

import (
	"testing"

	podpolicy "k8s.io/pod-security-admission/policy"
)

func TestEveryCheckIsWorded(t *testing.T) {
	for _, check := range podpolicy.DefaultChecks() {
		if _, found := demands[check.ID]; !found {
			t.Errorf("demands lacks the check %s", check.ID)
		}
	}
}
