package proxmox

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/proxmoxve"
)

func lxc() *rules.Definition {
	return rules.For(rules.Kind[api.LxcV1alpha1]{
		Group: "lxc.proxmoxve.upbound.io", Kind: "Lxc",
		Descriptions: lxcDescriptions(),
		Rules: []rules.Rule[api.LxcV1alpha1]{
			{Says: "Every number is whole.", Check: lxcNumbers},
			{Says: saysGuestID, Check: func(c *rules.Checker, ct *api.LxcV1alpha1) { guestID(c, ct.Spec.ForProvider.Vmid) }},
			{Says: "`features` and `rootfs` have at most one item.", Check: lxcSettings},
			{Says: "The `size` of `rootfs` and of a `mountpoint` has the unit T, G or M.", Check: lxcVolumes},
			{Says: "A container that is created, not only observed or adopted, has `ostemplate`, or `clone` and `rootfs`.", Check: lxcCreate},
		},
	})
}

func lxcNumbers(c *rules.Checker, ct *api.LxcV1alpha1) {
	p := &ct.Spec.ForProvider
	whole(c, p.Bwlimit, p.Cores, p.Cpulimit, p.Cpuunits, p.Memory, p.Swap, p.Tty, p.Vmid)
	for mount := range rules.Each(p.Mountpoint) {
		whole(c, &mount.Slot)
	}
	for card := range rules.Each(p.Network) {
		whole(c, card.Mtu, card.Rate, card.Tag)
	}
}

func lxcSettings(c *rules.Checker, ct *api.LxcV1alpha1) {
	p := &ct.Spec.ForProvider
	if len(p.Features) > 1 {
		c.Refuse(&p.Features, "must have at most 1 item")
	}
	if len(p.Rootfs) > 1 {
		c.Refuse(&p.Rootfs, "must have at most 1 item")
	}
	highAvailability(c, p.Hastate, p.Hagroup)
}

var hasVolumeUnit = rules.Matches(`\d.*[TGM]`)

func lxcVolumes(c *rules.Checker, ct *api.LxcV1alpha1) {
	size := func(text *string) {
		if !hasVolumeUnit(*text) {
			c.Refuse(text, "must be a number and the unit T, G or M")
		}
	}
	for root := range rules.Each(ct.Spec.ForProvider.Rootfs) {
		size(&root.Size)
	}
	slots := map[float64]*float64{}
	for mount := range rules.Each(ct.Spec.ForProvider.Mountpoint) {
		size(&mount.Size)
		if earlier := slots[mount.Slot]; earlier != nil {
			c.Warn(&mount.Slot, "is the same as %s, so only one of the two mount points is made", earlier)
		}
		slots[mount.Slot] = &mount.Slot
	}
}

func lxcCreate(c *rules.Checker, ct *api.LxcV1alpha1) {
	p := &ct.Spec.ForProvider
	switch {
	case !creates(c, &ct.Metadata, ct.Spec.ManagementPolicy):
	case c.Empty(p.Clone) && c.Empty(p.Ostemplate):
		c.Refuse(p, "must have %s or %s, unless %s is ObserveOnly", p.Ostemplate, p.Clone, ct.Spec.ManagementPolicy)
	case *p.Clone != "" && c.Empty(&p.Rootfs):
		c.Refuse(&p.Rootfs, "is required with %s", p.Clone)
	}
}
