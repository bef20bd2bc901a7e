// Package kubevirt has the rules of KubeVirt's admission webhook that need no
// cluster: none that rests on a feature gate or on KubeVirt's own configuration.
package kubevirt

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/kubevirt"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

const group = "kubevirt.io"

// instance is the spec of an instance, or that of a template for one.
type instance struct {
	*api.VirtualMachineInstanceSpec
	// complete is set where no instance type or preference can add to the spec.
	complete bool
}

var instanceRules = []rules.Rule[instance]{
	{Says: "Disks and volumes have names of their own. Each disk but a CD-ROM has a volume of its name.", Check: disksAndVolumes},
	{Says: "A disk has one sort of target, on a bus that suits it, and known cache, I/O and error modes.", Check: diskSettings},
	{Says: "A volume has exactly one source. Cloud-init data is given in one way, and is at most 2048 bytes if inline.", Check: volumeSources},
	{Says: "Interfaces and networks pair up by name. At most one network is the pod network or a default one.", Check: interfacesAndNetworks},
	{Says: "An interface has one binding, and `masquerade` only on the pod network. Its model, addresses and ports are valid.", Check: interfaceSettings},
	{Says: "No two devices have the same `bootOrder`, which is at least 1.", Check: bootOrder},
	{Says: "No request is above its limit. Memory is at least 1M, and a multiple of the size of a huge page.", Check: resources},
	{Says: "NUMA, real time and an isolated emulator thread need `dedicatedCpuPlacement`, which takes whole CPUs, as many as the guest sees, and requests that equal limits.", Check: processor},
	{Says: "The firmware is BIOS or EFI, and Secure Boot needs the feature `smm`.", Check: firmware},
	{Says: "The firmware's `acpi` names a volume that is a Secret.", Check: acpiTables},
	{Says: "`launchSecurity` has one sort, which needs EFI and excludes booting from the network. SEV and SNP exclude Secure Boot.", Check: launchSecurity},
	{Says: "Each of `resourceClaims` has a valid name, and names either a claim or a template.", Check: resourceClaims},
	{Says: "A GPU or a host device has either a `deviceName`, or a claim and a request. At most one display has `ramFB`, which is on by default.", Check: hostDevices},
	{Says: "`hostname`, `subdomain` and the DNS settings are valid.", Check: names},
	{Says: "A probe has exactly one handler, and one over HTTP or TCP needs the pod network.", Check: probes},
	{Says: "An access credential has one sort and one way into the guest, and the cloud-init volume that this needs.", Check: accessCredentials},
	{Says: "The strategies, the I/O thread policy, and input, sound and panic devices have known values.", Check: choices},
	{Says: "The terms and weights of `affinity` are valid, as in a pod.", Check: affinity},
	{Says: "Topology spread constraints are valid. A toleration has a known `effect` and `operator`.", Check: spreadAndTolerations},
}

// onInstance returns the rules of an instance for a kind that holds one.
func onInstance[T any](of func(*rules.Checker, *T) instance) []rules.Rule[T] {
	var all []rules.Rule[T]
	for _, rule := range instanceRules {
		all = append(all, rules.Rule[T]{Says: rule.Says, Check: func(c *rules.Checker, object *T) { rule.Check(c, new(of(c, object))) }})
	}
	return all
}

// Kinds returns the definitions of the kinds that hold an instance.
func Kinds() []*rules.Definition {
	return []*rules.Definition{
		rules.For(rules.Kind[api.VirtualMachineV1]{
			Group: group, Kind: "VirtualMachine",
			Rules: slices.Concat([]rules.Rule[api.VirtualMachineV1]{
				{Says: "`template` has a `spec`.", Check: func(c *rules.Checker, vm *api.VirtualMachineV1) { c.Require(vm.Spec.Template.Spec) }},
				{Says: "Exactly one of `runStrategy` and the deprecated `running` is set.", Check: runStrategy},
				{Says: "A warning says where CPUs or memory are set beside an instance type, or memory is set nowhere.", Check: instanceType},
				{Says: "A data volume template has a name that a volume uses, one of `pvc` and `storage`, and one source.", Check: dataVolumeTemplates},
				{Says: "A label of `template` that KubeVirt reserves draws a warning.", Check: func(c *rules.Checker, vm *api.VirtualMachineV1) {
					reservedLabels(c, rules.At(&vm.Spec.Template.Metadata, value.Key("labels")))
				}},
			}, onInstance(func(c *rules.Checker, vm *api.VirtualMachineV1) instance {
				return instance{(*api.VirtualMachineInstanceSpec)(vm.Spec.Template.Spec), c.Lacks(vm.Spec.Instancetype) && c.Lacks(vm.Spec.Preference)}
			})),
		}),
		rules.For(rules.Kind[api.VirtualMachineInstanceV1]{
			Group: group, Kind: "VirtualMachineInstance",
			Rules: append(onInstance(func(_ *rules.Checker, vmi *api.VirtualMachineInstanceV1) instance { return instance{&vmi.Spec, true} }),
				rules.Rule[api.VirtualMachineInstanceV1]{Says: "Memory is set, unless a preset may select the instance by its labels.", Check: instanceMemory},
				rules.Rule[api.VirtualMachineInstanceV1]{Says: "`architecture` and the type of `video` have known values.", Check: platform},
				rules.Rule[api.VirtualMachineInstanceV1]{Says: "A label that KubeVirt reserves draws a warning.", Check: func(c *rules.Checker, vmi *api.VirtualMachineInstanceV1) {
					reservedLabels(c, &vmi.Metadata.Labels)
				}}),
		}),
	}
}
