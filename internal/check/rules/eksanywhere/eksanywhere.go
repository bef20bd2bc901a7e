// Package eksanywhere holds the rules of EKS Anywhere (aws/eks-anywhere).
//
// A config reaches it by two routes: as a file for eksctl anywhere, or through the
// management cluster's webhooks and controller. The command line's checks of the
// file give errors here, as does what both routes refuse later. What only the
// webhooks or only the command line's preflight refuse, or a feature flag allows,
// gives a warning.
package eksanywhere

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

const group = "anywhere.eks.amazonaws.com"

// Kinds returns the definitions of the kinds that users write.
func Kinds() []*rules.Definition {
	return []*rules.Definition{
		rules.For(clusterKind()),
		rules.For(vSphereDatacenterKind()), rules.For(vSphereMachineKind()),
		rules.For(tinkerbellDatacenterKind()), rules.For(tinkerbellMachineKind()), rules.For(tinkerbellTemplateKind()),
		rules.For(cloudStackDatacenterKind()), rules.For(cloudStackMachineKind()),
		rules.For(nutanixDatacenterKind()), rules.For(nutanixMachineKind()),
		rules.For(snowDatacenterKind()), rules.For(snowMachineKind()), rules.For(snowIPPoolKind()),
		rules.For(rules.Kind[api.DockerDatacenterConfigV1alpha1]{
			Group: group, Kind: docker.datacenterKind(),
			Descriptions: fields{"spec": "Empty: the cluster runs in the local Docker daemon, which needs no settings."},
			SetRules:     besideCluster[api.DockerDatacenterConfigV1alpha1](),
		}),
		rules.For(fluxKind()), rules.For(gitOpsKind()),
		rules.For(oidcKind()), rules.For(awsIAMKind()),
	}
}

// provider is an infrastructure provider, named as its kinds begin.
type provider string

const (
	cloudStack provider = "CloudStack"
	docker     provider = "Docker"
	nutanix    provider = "Nutanix"
	snow       provider = "Snow"
	tinkerbell provider = "Tinkerbell"
	vSphere    provider = "VSphere"
)

var providers = []provider{vSphere, tinkerbell, cloudStack, nutanix, snow, docker}

const datacenterSuffix = "DatacenterConfig"

func (p provider) datacenterKind() string { return string(p) + datacenterSuffix }
func (p provider) machineKind() string    { return string(p) + "MachineConfig" }

// isMachineKind reports whether a kind is the machine config of any provider.
func isMachineKind(kind string) bool {
	return slices.ContainsFunc(providers, func(p provider) bool { return p != docker && p.machineKind() == kind })
}

// The OS families.
const (
	bottlerocket = "bottlerocket"
	redHat       = "redhat"
	ubuntu       = "ubuntu"
)
