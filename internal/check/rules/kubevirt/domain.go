package kubevirt

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/kubevirt"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

func request(domain *api.Domain, name string) rules.Place {
	return rules.At(&domain.Resources.Requests, value.Key(name))
}

func limit(domain *api.Domain, name string) rules.Place {
	return rules.At(&domain.Resources.Limits, value.Key(name))
}

// quantity returns zero for a place that is left out, unknown or no quantity.
func quantity(c *rules.Checker, at rules.Place) *resource.Quantity {
	var parsed resource.Quantity
	if text := fmt.Sprint(c.JSON(at)); !schema.IsCostlyQuantity(text) {
		parsed, _ = resource.ParseQuantity(text)
	}
	return &parsed
}

func resources(c *rules.Checker, spec *instance) {
	domain := &spec.Domain
	for _, name := range []string{"cpu", "memory"} {
		asked, most := request(domain, name), limit(domain, name)
		for _, at := range []rules.Place{asked, most} {
			if quantity(c, at).Sign() < 0 {
				c.Refuse(at, "must not be negative")
			}
		}
		if quantity(c, most).Sign() > 0 && quantity(c, asked).Cmp(*quantity(c, most)) > 0 {
			c.Refuse(asked, "must be at most %s", most)
		}
	}
	memory := request(domain, "memory")
	if bytes := quantity(c, memory); bytes.Sign() > 0 && bytes.CmpInt64(1_000_000) < 0 {
		c.Refuse(memory, "must be at least 1M; without a unit it is a number of bytes")
		return
	}
	pages := domain.Memory.Hugepages
	if !c.Has(pages) {
		return
	}
	for _, other := range []rules.Place{domain.Memory.Guest, limit(domain, "memory")} {
		if c.Empty(memory) {
			memory = other
		}
	}
	if page := quantity(c, pages.PageSize).Value(); page <= 0 {
		c.Refuse(pages.PageSize, "must be a size, such as 2Mi or 1Gi")
	} else if quantity(c, memory).Value()%page != 0 {
		c.Refuse(memory, "must be a multiple of %s", pages.PageSize)
	}
}

func lacksMemory(c *rules.Checker, domain *api.Domain) bool {
	return c.Lacks(domain.Memory.Guest) && c.Lacks(domain.Memory.Hugepages) && c.Empty(request(domain, "memory")) && c.Empty(limit(domain, "memory"))
}

func instanceMemory(c *rules.Checker, vmi *api.VirtualMachineInstanceV1) {
	domain := &vmi.Spec.Domain
	switch {
	case !lacksMemory(c, domain):
	case c.Empty(&vmi.Metadata.Labels):
		c.Refuse(domain.Memory.Guest, "is required, unless %s is set", request(domain, "memory"))
	case c.Has(&vmi.Metadata.Labels):
		c.Warn(domain.Memory.Guest, "should be set, or %s, unless a preset gives the instance its memory", request(domain, "memory"))
	}
}

// platform takes what any architecture takes. KubeVirt asks this only once a machine is started.
func platform(c *rules.Checker, vmi *api.VirtualMachineInstanceV1) {
	optional(c, vmi.Spec.Architecture, "amd64", "arm64", "s390x")
	if video := vmi.Spec.Domain.Devices.Video; c.Has(video) && c.Require(video.Type) {
		c.Among(video.Type, "bochs", "cirrus", "ramfb", "vga", "virtio")
	}
}

func processor(c *rules.Checker, spec *instance) {
	cpu := spec.Domain.CPU
	for _, count := range []*int32{
		cpu.Cores, cpu.Sockets, cpu.MaxSockets, cpu.Threads,
		spec.Domain.IoThreads.SupplementalPoolThreadCount, spec.Domain.Features.Hyperv.Spinlocks.Spinlocks,
	} {
		rules.AtLeast(c, count, 0)
	}
	for feature := range rules.Each(cpu.Features) {
		optional(c, feature.Policy, "force", "require", "optional", "disable", "forbid")
	}
	if *cpu.MaxSockets != 0 && *cpu.Sockets > *cpu.MaxSockets {
		c.Refuse(cpu.Sockets, "must be at most %s", cpu.MaxSockets)
	}
	if *cpu.DedicatedCPUPlacement {
		dedicated(c, &spec.Domain)
	}
	if !spec.complete {
		return
	}
	numa := cpu.Numa.GuestMappingPassthrough
	needs := func(field rules.Place, set bool, needed rules.Place, lacking bool) {
		if set && lacking {
			c.Refuse(field, "needs %s", needed)
		}
	}
	shared := !*cpu.DedicatedCPUPlacement
	needs(cpu.IsolateEmulatorThread, *cpu.IsolateEmulatorThread, cpu.DedicatedCPUPlacement, shared)
	needs(cpu.Realtime, c.Has(cpu.Realtime), cpu.DedicatedCPUPlacement, shared)
	needs(cpu.Realtime, c.Has(cpu.Realtime), numa, c.Lacks(numa))
	needs(numa, c.Has(numa), cpu.DedicatedCPUPlacement, shared)
	needs(numa, c.Has(numa), spec.Domain.Memory.Hugepages, c.Lacks(spec.Domain.Memory.Hugepages))
}

func dedicated(c *rules.Checker, domain *api.Domain) {
	placement := domain.CPU.DedicatedCPUPlacement
	if *domain.CPU.Threads > 2 {
		c.Refuse(domain.CPU.Threads, "must be at most 2 with %s", placement)
	}
	for _, at := range []rules.Place{request(domain, "cpu"), limit(domain, "cpu")} {
		if quantity(c, at).MilliValue()%1000 != 0 {
			c.Refuse(at, "must be a whole number with %s", placement)
		}
	}
	for _, name := range []string{"cpu", "memory"} {
		// A request above its limit has been refused already.
		if asked := quantity(c, request(domain, name)); asked.Sign() > 0 && asked.Value() < quantity(c, limit(domain, name)).Value() {
			c.Refuse(request(domain, name), "must equal %s with %s", limit(domain, name), placement)
		}
	}
	matchesTopology(c, domain)
}

// matchesTopology compares the dedicated CPUs that are asked for with those that the guest sees.
func matchesTopology(c *rules.Checker, domain *api.Domain) {
	cpu, asked, most := domain.CPU, request(domain, "cpu"), limit(domain, "cpu")
	if *cpu.Cores == 0 && *cpu.Sockets == 0 && *cpu.Threads == 0 || !c.Known(asked, most) {
		return
	}
	if quantity(c, asked).IsZero() {
		asked = most
	}
	seen := int64(max(*cpu.Cores, 1)) * int64(max(*cpu.Sockets, 1)) * int64(max(*cpu.Threads, 1))
	if count := quantity(c, asked).Value(); count > 0 && count != seen {
		c.Refuse(asked, "must be left out, or be the product of %s, %s and %s, with %s", cpu.Sockets, cpu.Cores, cpu.Threads, cpu.DedicatedCPUPlacement)
	}
}

func bootOrder(c *rules.Checker, spec *instance) {
	var orders []*int
	for disk := range rules.Each(spec.Domain.Devices.Disks) {
		orders = append(orders, disk.BootOrder)
	}
	for card := range rules.Each(spec.Domain.Devices.Interfaces) {
		orders = append(orders, card.BootOrder)
	}
	for _, order := range orders {
		rules.AtLeast(c, order, 1)
	}
	rules.Unique(c, orders, func(order **int) *int { return *order })
}

func choices(c *rules.Checker, spec *instance) {
	domain, devices := &spec.Domain, &spec.Domain.Devices
	c.Among(spec.EvictionStrategy, "None", "LiveMigrate", "LiveMigrateIfPossible", "External")
	c.Among(spec.StartStrategy, "Paused")
	c.AtMostOne(spec.LivenessProbe, spec.StartStrategy)
	c.Among(domain.IoThreadsPolicy, "shared", "auto", "supplementalPool")
	if count := domain.IoThreads.SupplementalPoolThreadCount; spec.complete && *domain.IoThreadsPolicy == "supplementalPool" && *count < 1 {
		c.Refuse(count, "must be at least 1 where %s is supplementalPool", domain.IoThreadsPolicy)
	}
	for input := range rules.Each(devices.Inputs) {
		optional(c, input.Bus, "virtio", "usb")
		optional(c, &input.Type, "tablet")
	}
	if c.Has(devices.Sound) {
		c.Require(&devices.Sound.Name)
	}
	optional(c, devices.Sound.Model, "ich9", "ac97")
	for device := range rules.Each(devices.PanicDevices) {
		c.Among(device.Model, "hyperv", "isa", "pvpanic")
	}
	if c.Has(devices.Video) && isOff(c, devices.AutoattachGraphicsDevice) {
		c.Refuse(devices.Video, "must be left out where %s is false", devices.AutoattachGraphicsDevice)
	}
}
