package kubevirt

import (
	"cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/kubevirt"
)

func claimName(claim *api.ResourceClaim) *string { return &claim.Name }

func resourceClaims(c *rules.Checker, spec *instance) {
	for claim := range rules.Each(spec.ResourceClaims) {
		labelName(c, &claim.Name)
		c.ExactlyOne(claim, claim.ResourceClaimName, claim.ResourceClaimTemplateName)
		for _, name := range []*string{claim.ResourceClaimName, claim.ResourceClaimTemplateName} {
			if c.Has(name) {
				domainName(c, name)
			}
		}
	}
}

func hostDevices(c *rules.Checker, spec *instance) {
	claims, sure := rules.ByName(c, &spec.ResourceClaims, claimName)
	source := func(device, claim, request *string) {
		switch claimed := *claim+*request != ""; {
		case !claimed && c.Empty(device):
			c.Refuse(device, "is required unless %s and %s are set", claim, request)
		case claimed && *device != "":
			c.Refuse(device, "must be left out where %s or %s is set", claim, request)
		case claimed && c.Empty(device):
			if c.Require(claim, request) && sure && claims[*claim] == nil {
				c.Refuse(claim, "must be the name of an item of %s", &spec.ResourceClaims)
			}
		}
	}
	var framebuffer *api.Display
	for gpu := range rules.Each(spec.Domain.Devices.Gpus) {
		source(gpu.DeviceName, gpu.ClaimName, gpu.RequestName)
		if display := gpu.VirtualGPUOptions.Display; isEnabled(c, display, display.Enabled) && (c.Lacks(display.RamFB) || *display.RamFB.Enabled) {
			if framebuffer != nil {
				c.Refuse(display, "must have %s set to false, since %s has the one framebuffer", display.RamFB.Enabled, framebuffer)
			}
			framebuffer = cmp.Or(framebuffer, display)
		}
	}
	for device := range rules.Each(spec.Domain.Devices.HostDevices) {
		source(device.DeviceName, device.ClaimName, device.RequestName)
	}
}
