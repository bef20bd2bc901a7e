package akash_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules/rulestest"
)

func TestRules(t *testing.T) { rulestest.Run(t, "testdata/*.yaml") }
