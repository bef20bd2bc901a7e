package eksanywhere

import (
	"net/url"
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

type (
	cloudStackDatacenter = api.CloudStackDatacenterConfigV1alpha1
	cloudStackMachine    = api.CloudStackMachineConfigV1alpha1
)

func cloudStackDatacenterKind() rules.Kind[cloudStackDatacenter] {
	return rules.Kind[cloudStackDatacenter]{
		Group: group, Kind: cloudStack.datacenterKind(),
		Descriptions: cloudStackDatacenterFields(),
		SetRules:     besideCluster[cloudStackDatacenter](),
		Rules: []rules.Rule[cloudStackDatacenter]{
			{Says: "There are `availabilityZones`, or the older `zones`. Each has a network with a name or an ID, and a management endpoint that is a URL.", Check: cloudStackZones},
			{Says: "The names of `availabilityZones` differ, and are valid label values.", Check: cloudStackZoneNames},
		},
	}
}

// identified refuses a CloudStack resource that has neither a name nor an ID.
func identified(c *rules.Checker, name, id *string) {
	if c.Empty(name) && c.Empty(id) {
		c.Refuse(name, "is required unless %s is set", id)
	}
}

func cloudStackZones(c *rules.Checker, config *cloudStackDatacenter) {
	spec, address := config.Spec, syntax{"a URL", parses(url.Parse)}
	for zone := range rules.Each(spec.AvailabilityZones) {
		address.check(c, &zone.ManagementAPIEndpoint)
		identified(c, zone.Zone.Network.Name, zone.Zone.Network.ID)
	}
	if !c.Empty(&spec.AvailabilityZones) {
		return // the older fields are ignored
	}
	if c.Empty(&spec.Zones) {
		c.Require(&spec.AvailabilityZones)
	}
	address.check(c, spec.ManagementAPIEndpoint)
	for _, zone := range spec.Zones {
		identified(c, zone.Network.Name, zone.Network.ID)
	}
}

func cloudStackZoneNames(c *rules.Checker, config *cloudStackDatacenter) {
	for zone := range rules.Each(config.Spec.AvailabilityZones) {
		c.LabelValue(&zone.Name)
	}
	rules.Unique(c, config.Spec.AvailabilityZones, func(zone *api.AvailabilityZone) *string { return &zone.Name })
}

func cloudStackMachineKind() rules.Kind[cloudStackMachine] {
	return rules.Kind[cloudStackMachine]{
		Group: group, Kind: cloudStack.machineKind(),
		Defaults:     userDefaults("capc", nil),
		Descriptions: cloudStackMachineFields(),
		Rules: []rules.Rule[cloudStackMachine]{
			{Says: "`computeOffering` and `template` each have a name or an ID.", Check: cloudStackOfferings},
			{Says: "A `diskOffering` has a name or an ID, a `device`, a `filesystem`, a `label`, and a `mountPath` below `/`.", Check: cloudStackDisk},
			{Says: "`affinity` is `pro`, `anti` or `no`, and is not set together with `affinityGroupIds`.", Check: cloudStackAffinity},
			{Says: "`userCustomDetails` has no key that CloudStack reserves.", Check: cloudStackDetails},
			{Says: "Both ends of each of `symlinks` are absolute paths of letters, digits, `.`, `-` and `_`, without a final `/`.", Check: cloudStackSymlinks},
			{Says: "A first user without a valid SSH key draws a warning.", Check: func(c *rules.Checker, m *cloudStackMachine) { generatedKey(c, &m.Spec.Users) }},
		},
	}
}

func cloudStackOfferings(c *rules.Checker, m *cloudStackMachine) {
	if spec := m.Spec; c.Require(spec) {
		identified(c, spec.ComputeOffering.Name, spec.ComputeOffering.ID)
		identified(c, spec.Template.Name, spec.Template.ID)
	}
}

func cloudStackDisk(c *rules.Checker, m *cloudStackMachine) {
	disk := m.Spec.DiskOffering
	if *disk.Name+*disk.ID != "" {
		c.Require(&disk.Device, &disk.Filesystem, &disk.Label)
		syntax{"an absolute path other than /", func(text string) bool { return len(text) > 1 && text[0] == '/' }}.require(c, &disk.MountPath)
	} else if disk.Device+disk.Filesystem+disk.Label+disk.MountPath != "" {
		identified(c, disk.Name, disk.ID)
	}
}

func cloudStackAffinity(c *rules.Checker, m *cloudStackMachine) {
	affinity, groups := m.Spec.Affinity, &m.Spec.AffinityGroupIds
	c.Among(affinity, "", "pro", "anti", "no")
	if given(c, affinity) && len(*groups) > 0 {
		c.AtMostOne(affinity, groups)
	}
}

// reservedDetails are the details of a VM that CloudStack sets itself.
var reservedDetails = []string{
	"Encrypted.Password", "Message.ReservedCapacityFreed.Flag", "SSH.KeyPairNames", "SSH.PublicKey", "boot.mode",
	"configDriveLocation", "configurationId", "controlNodeLoginUser", "cpu.corespersocket", "cpuNumber", "cpuOvercommitRatio",
	"cpuSpeed", "dataDiskController", "deployvm", "disk", "diskOffering", "firmware", "hypervisortoolsversion", "ip4Address",
	"ip6Address", "keyboard", "keypairnames", "kvm.vnc.address", "kvm.vnc.port", "memory", "memoryOvercommitRatio",
	"nameonhypervisor", "nestedVirtualizationFlag", "network", "nic", "nicAdapter", "password", "platform", "ramReservation",
	"rootDiskController", "rootdisksize", "smc.present", "svga.vramSize", "timeoffset", "video.hardware", "video.ram",
}

func cloudStackDetails(c *rules.Checker, m *cloudStackMachine) {
	for _, key := range sortedKeys(m.Spec.UserCustomDetails) {
		if slices.Contains(reservedDetails, key) {
			c.Refuse(entry(&m.Spec.UserCustomDetails, key), "is a detail that CloudStack reserves; leave it out")
		}
	}
}

var isLinkPath = rules.Matches(`^/[\w./-]*[\w.-]$`)

func cloudStackSymlinks(c *rules.Checker, m *cloudStackMachine) {
	for _, link := range sortedKeys(m.Spec.Symlinks) {
		if !isLinkPath(link) || !isLinkPath(m.Spec.Symlinks[link]) {
			c.Refuse(entry(&m.Spec.Symlinks, link), "the key and the value must be absolute paths of letters, digits, '.', '-' and '_', without a final /")
		}
	}
}
