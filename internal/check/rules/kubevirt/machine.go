package kubevirt

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/kubevirt"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

func runStrategy(c *rules.Checker, vm *api.VirtualMachineV1) {
	spec := &vm.Spec
	c.Among(spec.RunStrategy, "Always", "Halted", "Manual", "Once", "RerunOnFailure", "WaitAsReceiver")
	c.AtMostOne(spec.RunStrategy, spec.Running)
	if c.Lacks(spec.Running) {
		c.Require(spec.RunStrategy)
	} else if c.Lacks(spec.RunStrategy) {
		c.Warn(spec.Running, "is deprecated; use %s", spec.RunStrategy)
	}
}

func instanceType(c *rules.Checker, vm *api.VirtualMachineV1) {
	domain := &vm.Spec.Template.Spec.Domain
	if c.Lacks(vm.Spec.Instancetype) && c.Has(domain) && lacksMemory(c, domain) {
		c.Warn(domain.Memory.Guest, "should be set, or %s: KubeVirt starts no instance without memory", vm.Spec.Instancetype)
	}
	if *vm.Spec.Instancetype.Name == "" {
		return
	}
	// The webhook finds this conflict only once it has read the instance type from the cluster.
	for _, field := range []rules.Place{
		domain.CPU.Sockets, domain.CPU.Cores, domain.CPU.Threads, domain.Memory.Guest,
		request(domain, "cpu"), request(domain, "memory"), limit(domain, "cpu"), limit(domain, "memory"),
	} {
		if !c.Empty(field) {
			c.Warn(field, "should be left out: KubeVirt refuses a machine that sets what its %s sets", vm.Spec.Instancetype)
		}
	}
}

func dataVolumeTemplates(c *rules.Checker, vm *api.VirtualMachineV1) {
	spec := vm.Spec.Template.Spec
	used, sure := map[string]bool{}, c.Has(spec) && c.Known(&spec.Volumes)
	for volume := range rules.Each(spec.Volumes) {
		used[volume.DataVolume.Name], used[volume.PersistentVolumeClaim.ClaimName] = true, true
	}
	for item := range rules.Each(vm.Spec.DataVolumeTemplates) {
		template := item.Value
		name, namespace := rules.At(&template.Metadata, value.Key("name")), rules.At(&template.Metadata, value.Key("namespace"))
		c.Require(name)
		if text, _ := c.JSON(name).(string); text != "" && sure && !used[text] {
			c.Refuse(name, "must be used by an item of %s", &spec.Volumes)
		}
		// Without a namespace of its own, the machine goes wherever it is applied.
		if text, _ := c.JSON(namespace).(string); text != "" && text != vm.Metadata.Namespace {
			c.Refuse(namespace, "must be left out, or be the same as %s", &vm.Metadata.Namespace)
		}
		dataSource(c, &template.Spec)
	}
}

func dataSource(c *rules.Checker, spec *api.DataVolumeTemplateSpec) {
	c.ExactlyOne(spec, spec.Storage, spec.Pvc)
	populators := []rules.Place{spec.Storage.DataSource, spec.Storage.DataSourceRef, spec.Pvc.DataSource, spec.Pvc.DataSourceRef}
	for _, populator := range populators {
		c.AtMostOne(populator, spec.Source)
		c.AtMostOne(populator, spec.SourceRef)
	}
	if !slices.ContainsFunc(populators, func(populator rules.Place) bool { return !c.Lacks(populator) }) {
		c.AtLeastOne(spec, spec.Source, spec.SourceRef)
	}
	if s := spec.Source; c.Has(s) {
		c.ExactlyOne(s, s.Blank, s.Gcs, s.HTTP, s.Imageio, s.Pvc, s.Registry, s.S3, s.Snapshot, s.Upload, s.Vddk)
	}
}

// reservedLabels only warns, since the webhook takes these from KubeVirt's own service accounts.
func reservedLabels(c *rules.Checker, labels rules.Place) {
	for _, name := range []string{"created-by", "install-strategy", "migrationJobUID", "migrationTargetNodeName", "nodeName", "schedulable"} {
		if label := rules.At(labels, value.Key(group+"/"+name)); c.Has(label) {
			c.Warn(label, "is refused unless KubeVirt itself sets it")
		}
	}
}
