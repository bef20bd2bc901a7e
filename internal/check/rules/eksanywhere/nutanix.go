package eksanywhere

import (
	"bytes"
	"cmp"
	"net"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

type (
	nutanixDatacenter = api.NutanixDatacenterConfigV1alpha1
	nutanixMachine    = api.NutanixMachineConfigV1alpha1
)

func nutanixDatacenterKind() rules.Kind[nutanixDatacenter] {
	return rules.Kind[nutanixDatacenter]{
		Group: group, Kind: nutanix.datacenterKind(),
		Descriptions: nutanixDatacenterFields(),
		SetRules:     besideCluster[nutanixDatacenter](),
		Rules: []rules.Rule[nutanixDatacenter]{
			{Says: "`endpoint` is not empty, `port` is from 1 to 65535, and `additionalTrustBundle` holds PEM certificates.", Check: prismCentral},
			{Says: "`credentialRef` names a Secret. Leaving it out draws a warning.", Check: func(c *rules.Checker, config *nutanixDatacenter) {
				ref := config.Spec.CredentialRef
				secretRef(c, c.Lacks(ref), ref, ref.Kind, ref.Name)
			}},
			{Says: "A failure domain's `cluster` and `subnets` have the `name` or `uuid` that their `type` says.", Check: nutanixDomains},
			{Says: "Each of `ccmExcludeNodeIPs` is an IP address, a CIDR block or a range.", Check: excludedAddresses},
		},
	}
}

// secretRef checks the reference to a provider's credentials, which eksctl anywhere fills in if it is left out.
func secretRef(c *rules.Checker, leftOut bool, ref rules.Place, kind, name *string) {
	if leftOut {
		c.Warn(ref, onlyEksctl)
	} else if c.Has(ref) {
		reference(c, kind, name, "Secret")
	}
}

func prismCentral(c *rules.Checker, config *nutanixDatacenter) {
	if spec := config.Spec; c.Require(spec) {
		c.Require(&spec.Endpoint)
		rules.Between(c, &spec.Port, 1, 65535)
		certificates.optional(c, spec.AdditionalTrustBundle)
	}
}

// identifier requires the field by which a Nutanix resource says that it goes.
func identifier(c *rules.Checker, by string, name, uuid *string) {
	switch by {
	case "name":
		c.Require(name)
	case "uuid":
		c.Require(uuid)
	}
}

func nutanixDomains(c *rules.Checker, config *nutanixDatacenter) {
	for _, domain := range config.Spec.FailureDomains {
		identifier(c, domain.Cluster.Type, domain.Cluster.Name, domain.Cluster.UUID)
		for _, subnet := range domain.Subnets {
			identifier(c, subnet.Type, subnet.Name, subnet.UUID)
		}
	}
}

var addresses = syntax{"an IP address, a CIDR block, or a range such as 10.0.0.1-10.0.0.9", func(text string) bool {
	first, last, isRange := strings.Cut(text, "-")
	from, to := net.ParseIP(strings.TrimSpace(first)), net.ParseIP(strings.TrimSpace(last))
	if isRange {
		return from != nil && to != nil && bytes.Compare(from, to) <= 0
	}
	return from != nil || cidrBlock.valid(strings.TrimSpace(text))
}}

func excludedAddresses(c *rules.Checker, config *nutanixDatacenter) {
	for excluded := range rules.Each(config.Spec.CcmExcludeNodeIPs) {
		addresses.check(c, excluded)
	}
}

func nutanixMachineKind() rules.Kind[nutanixMachine] {
	return rules.Kind[nutanixMachine]{
		Group: group, Kind: nutanix.machineKind(),
		Defaults:     userDefaults("eksa", map[string]any{"spec.osFamily": ubuntu}),
		Descriptions: nutanixMachineFields(),
		Rules: []rules.Rule[nutanixMachine]{
			{Says: "There are at least 2 `vcpuSockets`, 4Gi of `memorySize` and 40Gi of `systemDiskSize`.", Check: nutanixSizes},
			{Says: "`osFamily` is `ubuntu` or `redhat`.", Check: func(c *rules.Checker, m *nutanixMachine) { c.Among(&m.Spec.OSFamily, "", ubuntu, redHat) }},
			{Says: "`cluster`, `image`, `subnet`, `project` and `gpus` have the field that their `type` says. A category has a `key` and a `value`.", Check: nutanixResources},
			{Says: "The first user has an SSH key.", Check: func(c *rules.Checker, m *nutanixMachine) {
				firstKey(c, &m.Spec.Users, func(at rules.Place) { c.Refuse(at, "a first user with an SSH key is required") })
			}},
		},
	}
}

func nutanixSizes(c *rules.Checker, m *nutanixMachine) {
	if spec := m.Spec; c.Require(spec) {
		rules.AtLeast(c, &spec.VcpuSockets, 2)
		quantityOfAtLeast(c, &spec.MemorySize, "4Gi")
		quantityOfAtLeast(c, &spec.SystemDiskSize, "40Gi")
	}
}

func quantityOfAtLeast(c *rules.Checker, size *typed.Quantity, least string) {
	text := cmp.Or(size.Text, strconv.FormatInt(size.Int, 10))
	if !schema.IsCostlyQuantity(text) {
		if parsed, err := resource.ParseQuantity(text); err == nil && parsed.Cmp(resource.MustParse(least)) >= 0 {
			return
		}
	}
	c.Refuse(size, "must be a quantity of at least "+least)
}

func nutanixResources(c *rules.Checker, m *nutanixMachine) {
	spec := m.Spec
	identifier(c, spec.Cluster.Type, spec.Cluster.Name, spec.Cluster.UUID)
	identifier(c, spec.Image.Type, spec.Image.Name, spec.Image.UUID)
	identifier(c, spec.Subnet.Type, spec.Subnet.Name, spec.Subnet.UUID)
	identifier(c, spec.Project.Type, spec.Project.Name, spec.Project.UUID)
	for category := range rules.Each(spec.AdditionalCategories) {
		c.Require(&category.Key, &category.Value)
	}
	for _, gpu := range spec.Gpus {
		switch gpu.Type {
		case "name":
			c.Require(gpu.Name)
		case "deviceID":
			c.Require(gpu.DeviceID)
		}
	}
}

func nutanixWorkers(c *rules.Checker, cl *cluster, set *rules.Set) {
	for _, m := range machinesOf[nutanixMachine](c, cl, set, nutanix) {
		if gpus := &m.config.Spec.Gpus; m.role != workerRole && len(*gpus) > 0 {
			c.Refuse(gpus, "is only for workers, and the Cluster uses this machine config for its control plane or etcd")
		}
	}
	datacenter, all := datacenterOf[nutanixDatacenter](c, cl, set, nutanix), &cl.Spec.WorkerNodeGroupConfigurations
	if datacenter == nil || !c.Known(all) {
		return
	}
	// The provider's validation finds a group by the name of its machine config, and its
	// templates by the group's own name. These stay warnings while the two disagree.
	counts := map[string]int{}
	for _, workers := range *all {
		counts[*workers.MachineGroupRef.Name] = *workers.Count
	}
	domains := &datacenter.Spec.FailureDomains
	for _, domain := range *domains {
		for name := range rules.Each(domain.WorkerMachineGroups) {
			if count, found := counts[*name]; !found {
				c.Warn(name, "is refused unless a worker group's machine config has this name; give it to both the group and its machine config")
			} else if count > len(*domains) {
				c.Warn(name, "is refused while the group has more nodes than there are %s", domains)
			}
		}
	}
}
