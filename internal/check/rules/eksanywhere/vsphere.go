package eksanywhere

import (
	"path"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

type (
	vSphereDatacenter = api.VSphereDatacenterConfigV1alpha1
	vSphereMachine    = api.VSphereMachineConfigV1alpha1
)

func vSphereDatacenterKind() rules.Kind[vSphereDatacenter] {
	return rules.Kind[vSphereDatacenter]{
		Group: group, Kind: vSphere.datacenterKind(),
		Defaults:     map[string]any{"spec.insecure": false, "spec.thumbprint": ""},
		Descriptions: vSphereDatacenterFields(),
		SetRules:     besideCluster[vSphereDatacenter](),
		Rules: []rules.Rule[vSphereDatacenter]{
			{Says: "`server`, `datacenter` and `network` are not empty, and `datacenter` does not begin with `/`. A `network` that begins with `/DATACENTER` lies under `/DATACENTER/network`.", Check: vCenter},
			{Says: "No field of a failure domain is empty, and its `network` is a full path under `/DATACENTER/network`.", Check: vSphereDomains},
		},
	}
}

func inNetworkFolder(c *rules.Checker, network, datacenter *string) {
	if !strings.HasPrefix(*network, path.Join("/", *datacenter, "network")) {
		c.Refuse(network, "must be a path under /DATACENTER/network, where DATACENTER is %s", datacenter)
	}
}

func vCenter(c *rules.Checker, config *vSphereDatacenter) {
	spec := config.Spec
	if !c.Require(spec) {
		return
	}
	c.Require(&spec.Server, &spec.Datacenter, &spec.Network)
	// Any other path is taken as relative to the network folder.
	if root := "/" + spec.Datacenter; strings.HasPrefix(spec.Network, root) {
		inNetworkFolder(c, &spec.Network, &spec.Datacenter)
	} else if c.Has(&spec.Network) && root != path.Clean(root) {
		c.Refuse(&spec.Datacenter, "must be a name, or a plain path without a / at either end")
	}
}

func vSphereDomains(c *rules.Checker, config *vSphereDatacenter) {
	for domain := range rules.Each(config.Spec.FailureDomains) {
		c.Require(&domain.Name, &domain.ComputeCluster, &domain.ResourcePool, &domain.Datastore, &domain.Folder, &domain.Network)
		inNetworkFolder(c, &domain.Network, &config.Spec.Datacenter)
	}
}

func vSphereMachineKind() rules.Kind[vSphereMachine] {
	return rules.Kind[vSphereMachine]{
		Group: group, Kind: vSphere.machineKind(),
		Defaults:     userDefaults("", map[string]any{"spec.folder": "", "spec.memoryMiB": 8192, "spec.numCPUs": 2, "spec.osFamily": bottlerocket}),
		Descriptions: vSphereMachineFields(),
		Rules: []rules.Rule[vSphereMachine]{
			{Says: "`datastore` and `resourcePool` are not empty. A `memoryMiB` below 2048 draws a warning, since it is raised to that.", Check: vSpherePlacement},
			{Says: "`osFamily` is `bottlerocket`, `ubuntu` or `redhat`. Only Bottlerocket may leave out `template`, which draws a warning.", Check: vSphereImage},
			{Says: "The first user of Bottlerocket is `ec2-user`. A first user without a valid SSH key draws a warning.", Check: vSphereUsers},
			{Says: hostOSRule, Check: func(c *rules.Checker, m *vSphereMachine) { hostOS(c, m.Spec.HostOSConfiguration, vSphereOS(c, m.Spec)) }},
		},
	}
}

// vSphereOS returns the OS family of a machine config, or "" while that is unknown.
func vSphereOS(c *rules.Checker, spec *api.VSphereMachineConfigSpec) string {
	if c.Empty(&spec.OSFamily) {
		return bottlerocket
	}
	return known(c, &spec.OSFamily)
}

func vSpherePlacement(c *rules.Checker, m *vSphereMachine) {
	const leastMemory = 2048
	if spec := m.Spec; c.Require(spec) {
		c.Require(&spec.Datastore, &spec.ResourcePool)
		if 0 < spec.MemoryMiB && spec.MemoryMiB < leastMemory {
			c.Warn(&spec.MemoryMiB, "is in MiB, and EKS Anywhere raises it to 2048")
		}
	}
}

func vSphereImage(c *rules.Checker, m *vSphereMachine) {
	spec := m.Spec
	c.Among(&spec.OSFamily, "", bottlerocket, ubuntu, redHat)
	switch {
	case !c.Empty(spec.Template):
	case vSphereOS(c, spec) == bottlerocket:
		c.Warn(spec.Template, onlyEksctl)
	default:
		c.Refuse(spec.Template, "is required unless %s is bottlerocket, the only image that EKS Anywhere imports itself", &spec.OSFamily)
	}
}

func vSphereUsers(c *rules.Checker, m *vSphereMachine) {
	users := m.Spec.Users
	generatedKey(c, &m.Spec.Users)
	if len(users) > 0 && users[0].Name != "" && users[0].Name != "ec2-user" && vSphereOS(c, m.Spec) == bottlerocket {
		c.Refuse(&users[0].Name, `must be "ec2-user" where %s is bottlerocket, which is its default`, &m.Spec.OSFamily)
	}
}

func vSphereFailureDomains(c *rules.Checker, cl *cluster, set *rules.Set) {
	datacenter := datacenterOf[vSphereDatacenter](c, cl, set, vSphere)
	if datacenter == nil || len(datacenter.Spec.FailureDomains) == 0 {
		return
	}
	names, sure := map[string]bool{}, true
	for domain := range rules.Each(datacenter.Spec.FailureDomains) {
		names[domain.Name], sure = true, sure && c.Known(&domain.Name)
	}
	for workers := range rules.Each(cl.Spec.WorkerNodeGroupConfigurations) {
		if len(workers.FailureDomains) > 1 {
			c.Refuse(&workers.FailureDomains, "must have at most 1 item")
		}
		for name := range rules.Each(workers.FailureDomains) {
			if sure && !names[*name] {
				c.Refuse(name, "names none of %s of the datacenter config", &datacenter.Spec.FailureDomains)
			}
		}
	}
}

func vSpherePreflight(c *rules.Checker, cl *cluster, set *rules.Set) {
	for _, m := range machinesOf[vSphereMachine](c, cl, set, vSphere) {
		if spec := m.config.Spec; m.role != workerRole && len(spec.Networks) > 0 {
			c.Warn(&spec.Networks, "is refused by eksctl anywhere in the machine config of the control plane or etcd")
		}
		if skip := cl.Spec.RegistryMirrorConfiguration.InsecureSkipVerify; *skip && vSphereOS(c, m.config.Spec) == bottlerocket {
			c.Warn(skip, "is refused by eksctl anywhere for Bottlerocket nodes; give the mirror's certificate instead")
		}
	}
}
