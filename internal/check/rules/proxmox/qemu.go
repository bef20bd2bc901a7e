package proxmox

import (
	"net"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/proxmoxve"
)

func qemu() *rules.Definition {
	return rules.For(rules.Kind[api.QemuV1alpha1]{
		Group: "vm.proxmoxve.upbound.io", Kind: "Qemu",
		Descriptions: qemuDescriptions(),
		Rules: []rules.Rule[api.QemuV1alpha1]{
			{Says: "Every number but `diskGb` is whole.", Check: qemuNumbers},
			{Says: saysGuestID, Check: func(c *rules.Checker, vm *api.QemuV1alpha1) { guestID(c, vm.Spec.ForProvider.Vmid) }},
			{Says: "`bios`, `scsihw` and `machine` have known values, and `sshForwardIp` is an IPv4 address.", Check: qemuSettings},
			{Says: "`clone` excludes `iso` and `pxe`. `disk` and `network` exclude the deprecated fields that they replace.", Check: qemuConflicts},
			{Says: "A disk's `size` has the unit G, M or K, and its `discard` and `aio` have known values.", Check: qemuDisks},
			{Says: "A `macaddr` is a unicast address.", Check: qemuDevices},
			{Says: "A VM that is created, not only observed or adopted, has `clone`, `iso` or `pxe`. " +
				"`pxe` needs a network device in `boot`, and cloud-init settings need `clone`.", Check: qemuCreate},
		},
	})
}

func qemuNumbers(c *rules.Checker, vm *api.QemuV1alpha1) {
	p := &vm.Spec.ForProvider
	whole(c, p.AdditionalWait, p.Agent, p.Balloon, p.CiWait, p.CloneWait, p.Cores, p.GuestAgentReadyTimeout, p.Memory, p.Sockets, p.Vcpus, p.Vlan, p.Vmid)
	for d := range rules.Each(p.Disk) {
		whole(c, d.Iops, d.IopsMax, d.IopsMaxLength, d.IopsRd, d.IopsRdMax, d.IopsRdMaxLength, d.IopsWr, d.IopsWrMax, d.IopsWrMaxLength,
			d.Mbps, d.MbpsRd, d.MbpsRdMax, d.MbpsWr, d.MbpsWrMax, d.Iothread, d.Replicate, d.Slot, d.Ssd)
	}
	for card := range rules.Each(p.Network) {
		whole(c, card.Mtu, card.Queues, card.Rate, card.Tag)
	}
	for device := range rules.Each(p.Hostpci) {
		whole(c, device.Pcie, device.Rombar)
	}
	for port := range rules.Each(p.Serial) {
		whole(c, &port.ID)
	}
	for display := range rules.Each(p.Vga) {
		whole(c, display.Memory)
	}
}

var isMachine = rules.Matches(`^(pc|q35|virt)`)

func qemuSettings(c *rules.Checker, vm *api.QemuV1alpha1) {
	p := &vm.Spec.ForProvider
	c.Among(p.Bios, "seabios", "ovmf")
	c.Among(p.Scsihw, "lsi", "lsi53c810", "megasas", "pvscsi", "virtio-scsi-pci", "virtio-scsi-single")
	if c.Has(p.Machine) && !isMachine(*p.Machine) {
		c.Refuse(p.Machine, "must begin with pc, q35 or virt")
	}
	if c.Has(p.SSHForwardIP) && net.ParseIP(*p.SSHForwardIP).To4() == nil {
		c.Refuse(p.SSHForwardIP, "must be an IPv4 address, without a port")
	}
	c.Should(p.Name, func(name string) bool { return len(validation.IsDNS1123Subdomain(strings.ToLower(name))) == 0 },
		"should be a DNS name, or Proxmox VE refuses it")
	highAvailability(c, p.Hastate, p.Hagroup)
}

func qemuConflicts(c *rules.Checker, vm *api.QemuV1alpha1) {
	p := &vm.Spec.ForProvider
	// Terraform counts even false and "" as set.
	c.AtMostOne(p.Clone, p.Iso)
	c.AtMostOne(p.Clone, p.Pxe)
	if *p.Pxe && *p.Iso != "" {
		c.Warn(p.Pxe, "has no effect beside %s", p.Iso)
	}
	replaces := func(list rules.Place, deprecated ...rules.Place) {
		for _, field := range deprecated {
			if isSet(c, list) {
				c.AtMostOne(list, field)
			} else if c.Has(field) {
				c.Warn(field, "is deprecated, and a create ignores it; use %s", list)
			}
		}
	}
	replaces(&p.Disk, p.DiskGb, p.Storage, p.StorageType)
	replaces(&p.Network, p.Nic, p.Bridge, p.Vlan, p.Mac)
}

var (
	hasDiskUnit   = rules.Matches(`\d.*[GMK]`)
	isPlainSize   = rules.Matches(`^\d+[GMK]B?$`)
	isUnicastMAC  = rules.Matches(`^[[:xdigit:]][02468aceACE](:?[[:xdigit:]]{2}){5}$`)
	isNetworkBoot = rules.Matches(`^order=.*net`)
)

func qemuDisks(c *rules.Checker, vm *api.QemuV1alpha1) {
	for disk := range rules.Each(vm.Spec.ForProvider.Disk) {
		if !hasDiskUnit(disk.Size) {
			c.Refuse(&disk.Size, "must be a number and the unit G, M or K")
		}
		c.Should(&disk.Size, isPlainSize, "should be a whole number and G, M or K alone; a fraction or another unit is read as a number of gigabytes")
		c.Among(disk.Discard, "on", "ignore")
		c.Among(disk.Aio, "native", "threads", "io_uring")
		c.Usually(&disk.Type, "ide", "sata", "scsi", "virtio")
		c.Usually(disk.Cache, "none", "directsync", "unsafe", "writeback", "writethrough")
		c.Usually(disk.Media, "disk", "cdrom")
	}
}

func qemuDevices(c *rules.Checker, vm *api.QemuV1alpha1) {
	p := &vm.Spec.ForProvider
	for card := range rules.Each(p.Network) {
		c.Must(card.Macaddr, isUnicastMAC, "must be a unicast MAC address: six hexadecimal bytes with colons between them, the first one even")
	}
	seen := map[float64]bool{}
	for port := range rules.Each(p.Serial) {
		if !c.Has(&port.ID) {
			continue
		}
		if port.ID < 0 || port.ID > 3 || seen[port.ID] {
			c.Warn(&port.ID, "should be from 0 to 3, and differ from that of every other serial port")
		}
		seen[port.ID] = true
	}
}

func qemuCreate(c *rules.Checker, vm *api.QemuV1alpha1) {
	p := &vm.Spec.ForProvider
	if !creates(c, &vm.Metadata, vm.Spec.ManagementPolicy) || !c.Empty(p.Clone) {
		return
	}
	if c.Empty(p.Iso) && c.Empty(p.Pxe) {
		c.Refuse(p, "must have %s, %s or %s, unless %s is ObserveOnly", p.Clone, p.Iso, p.Pxe, vm.Spec.ManagementPolicy)
		return
	}
	if *p.Pxe && c.Empty(p.Iso) && !isNetworkBoot(*p.Boot) {
		c.Refuse(p.Boot, "must begin with order= and list a network device, as in order=net0;scsi0, since %s is set", p.Pxe)
	}
	if !*p.Pxe && *p.Iso == "" {
		return
	}
	for _, setting := range []rules.Place{
		p.Cicustom, p.CipasswordSecretRef, p.Ciuser, p.Nameserver, p.Searchdomain, p.Sshkeys,
		p.Ipconfig0, p.Ipconfig1, p.Ipconfig2, p.Ipconfig3, p.Ipconfig4, p.Ipconfig5, p.Ipconfig6, p.Ipconfig7,
		p.Ipconfig8, p.Ipconfig9, p.Ipconfig10, p.Ipconfig11, p.Ipconfig12, p.Ipconfig13, p.Ipconfig14, p.Ipconfig15,
	} {
		if isSet(c, setting) {
			c.Refuse(setting, "is a cloud-init setting, which only a VM with %s can be created with", p.Clone)
		}
	}
}
