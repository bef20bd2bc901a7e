package eksanywhere

import (
	"bytes"
	"net"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

type (
	snowDatacenter = api.SnowDatacenterConfigV1alpha1
	snowMachine    = api.SnowMachineConfigV1alpha1
	snowPools      = api.SnowIPPoolV1alpha1
)

const snowIPPool = "SnowIPPool"

func snowDatacenterKind() rules.Kind[snowDatacenter] {
	return rules.Kind[snowDatacenter]{
		Group: group, Kind: snow.datacenterKind(),
		Descriptions: snowDatacenterFields(),
		SetRules:     besideCluster[snowDatacenter](),
		Rules: []rules.Rule[snowDatacenter]{
			{Says: "`identityRef` names a Secret. Leaving it out draws a warning.", Check: func(c *rules.Checker, config *snowDatacenter) {
				if ref := config.Spec.IdentityRef; *ref.Kind+*ref.Name != "" || c.Known(ref) {
					secretRef(c, *ref.Kind+*ref.Name == "", ref, ref.Kind, ref.Name)
				}
			}},
		},
	}
}

func snowMachineKind() rules.Kind[snowMachine] {
	return rules.Kind[snowMachine]{
		Group: group, Kind: snow.machineKind(),
		Defaults:     map[string]any{"spec.instanceType": "sbe-c.large", "spec.physicalNetworkConnector": "SFP_PLUS"},
		Descriptions: snowMachineFields(),
		Rules: []rules.Rule[snowMachine]{
			{Says: "There are `devices`, and an `osFamily` of `ubuntu` or `bottlerocket`. `instanceType` is one of `sbe-c` or `sbe-g`. Leaving out `sshKeyName` draws a warning.", Check: snowInstance},
			{Says: "`physicalNetworkConnector` is `SFP_PLUS`, `QSFP` or `RJ45`, and exactly one network interface is `primary`.", Check: snowNetwork},
			{Says: "Bottlerocket has a `containersVolume` of at least 25 GiB. Each of `nonRootVolumes` has a `deviceName` that does not begin with `/dev/sda`.", Check: snowVolumes},
			{Says: hostOSRule, Check: func(c *rules.Checker, m *snowMachine) {
				hostOS(c, m.Spec.HostOSConfiguration, known(c, m.Spec.OSFamily))
			}},
		},
		SetRules: []rules.SetRule[snowMachine]{{
			Says: "Each `ipPoolRef` names a SnowIPPool of the bundle, in the same namespace.",
			Check: func(c *rules.Checker, m *snowMachine, set *rules.Set) {
				for _, nic := range m.Spec.Network.DirectNetworkInterfaces {
					resolve(c, set, m, snowIPPool, nic.IPPoolRef.Name)
				}
			},
		}},
	}
}

var instanceType = syntax{"an instance type of Snow, such as sbe-c.large or sbe-g.2xlarge", rules.Matches(`^sbe-[cg]\.[0-9]*x?large$`)}

func snowInstance(c *rules.Checker, m *snowMachine) {
	spec := m.Spec
	if !c.Require(spec) {
		return
	}
	c.Require(&spec.Devices, spec.OSFamily)
	c.Among(spec.OSFamily, ubuntu, bottlerocket)
	instanceType.optional(c, spec.InstanceType)
	if c.Empty(spec.SSHKeyName) {
		c.Warn(spec.SSHKeyName, onlyEksctl)
	}
}

func snowNetwork(c *rules.Checker, m *snowMachine) {
	c.Among(m.Spec.PhysicalNetworkConnector, "", "SFP_PLUS", "QSFP", "RJ45")
	interfaces := &m.Spec.Network.DirectNetworkInterfaces
	if !c.Require(interfaces) {
		return
	}
	var primary *bool
	sure := true
	for _, nic := range *interfaces {
		sure = sure && c.Known(nic.Primary)
		if *nic.Primary && primary != nil {
			c.Refuse(nic.Primary, "must not be true beside %s", primary)
		} else if *nic.Primary {
			primary = nic.Primary
		}
		if ref := nic.IPPoolRef; c.Has(ref) && c.Require(ref.Name) && *ref.Kind != snowIPPool {
			c.Warn(ref.Kind, `must be "SnowIPPool", or else eksctl anywhere leaves the pool out`)
		}
	}
	if primary == nil && sure {
		c.Refuse(interfaces, "must have an item with primary set to true")
	}
}

func snowVolumes(c *rules.Checker, m *snowMachine) {
	const leastForBottlerocket = 25
	spec := m.Spec
	if containers := spec.ContainersVolume; *spec.OSFamily == bottlerocket {
		if c.Lacks(containers) {
			c.Refuse(containers, "is required where %s is bottlerocket", spec.OSFamily)
		} else if containers.Size < leastForBottlerocket {
			c.Refuse(&containers.Size, "must be at least 25 where %s is bottlerocket", spec.OSFamily)
		}
	}
	freeDevice := syntax{
		"a device other than /dev/sda*, which holds the root and containers volumes",
		func(name string) bool { return !strings.HasPrefix(name, "/dev/sda") },
	}
	for _, volume := range spec.NonRootVolumes {
		freeDevice.require(c, volume.DeviceName)
	}
}

func snowIPPoolKind() rules.Kind[snowPools] {
	return rules.Kind[snowPools]{
		Group: group, Kind: snowIPPool,
		Descriptions: snowIPPoolFields(),
		Rules: []rules.Rule[snowPools]{
			{Says: "`ipStart`, `ipEnd` and `gateway` are IP addresses. `ipStart` comes before `ipEnd`, and both lie in the CIDR block `subnet`.", Check: snowRanges},
		},
	}
}

func snowRanges(c *rules.Checker, pools *snowPools) {
	for pool := range rules.Each(pools.Spec.Pools) {
		ipAddress.require(c, &pool.Gateway)
		hasSubnet := cidrBlock.require(c, &pool.Subnet)
		for _, end := range []*string{&pool.IPStart, &pool.IPEnd} {
			if ipAddress.require(c, end) && hasSubnet && !network(pool.Subnet).Contains(net.ParseIP(*end)) {
				c.Refuse(end, "must lie in %s", &pool.Subnet)
			}
		}
		if bytes.Compare(net.ParseIP(pool.IPStart), net.ParseIP(pool.IPEnd)) >= 0 {
			c.Refuse(&pool.IPEnd, "must come after %s", &pool.IPStart)
		}
	}
}

func snowEtcd(c *rules.Checker, cl *cluster, set *rules.Set) {
	const because = " in the machine config of external etcd, which needs fixed addresses"
	for _, m := range machinesOf[snowMachine](c, cl, set, snow) {
		if m.role != etcdRole {
			continue
		}
		for _, nic := range m.config.Spec.Network.DirectNetworkInterfaces {
			if *nic.Dhcp {
				c.Refuse(nic.Dhcp, "must not be true"+because)
			}
			if c.Lacks(nic.IPPoolRef) {
				c.Refuse(nic.IPPoolRef, "is required"+because)
			}
		}
	}
}
