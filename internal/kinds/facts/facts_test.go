package facts_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/facts"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestNames(t *testing.T) {
	kit.Equal(t, "a core kind", "v1 Pod", facts.Info{Version: "v1", Kind: "Pod"}.String())
	kit.Equal(t, "a kind of a group", "apps/v1 Deployment", facts.Info{Group: "apps", Version: "v1", Kind: "Deployment"}.String())
	kit.Equal(t, "a file", "crd.yaml", facts.Origin{Source: "crd.yaml"}.String())
	kit.Equal(t, "a commit", "a/b@0123456789ab", facts.Origin{Source: "a/b", Revision: "0123456789abcdef"}.String())
}
