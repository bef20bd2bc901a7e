// Package projects lists the projects that have rules.
package projects

import (
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/akash"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/crossplane"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/eksanywhere"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/flux"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/gatewayapi"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/kubevirt"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/proxmox"
)

// Index returns the definitions of all projects.
var Index = sync.OnceValue(func() rules.Index {
	return rules.NewIndex(
		akash.Kinds(),
		crossplane.Kinds(),
		eksanywhere.Kinds(),
		flux.Kinds(),
		gatewayapi.Kinds(),
		kubevirt.Kinds(),
		proxmox.Kinds(),
	)
})

// OnlyCEL returns the definitions that hold under projectRules: false.
var OnlyCEL = sync.OnceValue(func() rules.Index { return Index().OnlyCEL() })
