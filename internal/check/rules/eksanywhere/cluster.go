package eksanywhere

import (
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

type cluster = api.ClusterV1alpha1

func clusterKind() rules.Kind[cluster] {
	return rules.Kind[cluster]{
		Group: group, Kind: "Cluster",
		Defaults: map[string]any{
			"spec.bundlesRef.apiVersion": "",
			"spec.controlPlaneConfiguration.upgradeRolloutStrategy.rollingUpdate.maxSurge":           0,
			"spec.workerNodeGroupConfigurations.upgradeRolloutStrategy.rollingUpdate.maxSurge":       0,
			"spec.workerNodeGroupConfigurations.upgradeRolloutStrategy.rollingUpdate.maxUnavailable": 0,
			"spec.registryMirrorConfiguration.ociNamespaces.namespace":                               "",
			"spec.registryMirrorConfiguration.port":                                                  "443",
		},
		Descriptions: clusterFields(),
		Rules: []rules.Rule[cluster]{
			{Says: "The name has 2 to 35 letters, digits and hyphens, and begins with a letter.", Check: clusterName},
			{Says: "`datacenterRef` has a name, and the kind of one of the six providers.", Check: datacenterRef},
			{Says: "`kubernetesVersion` is required, as `1.MINOR` from 1.18 on. That of a worker group is not newer, and at most two minor versions older.", Check: kubernetesVersions},
			{Says: "`eksaVersion` is a semantic version, and is not set together with `bundlesRef`.", Check: eksaVersion},
			{Says: "The control plane's `count` is at least 1, and odd unless etcd is external. External etcd has an odd `count`, and is not for Tinkerbell.", Check: controlPlaneCounts},
			{Says: "The control plane has an `endpoint.host`, except on Docker. On vSphere, Nutanix and Snow it is an IP address.", Check: endpoint},
			{Says: "Each of `certSans` is an IP address or a domain name.", Check: certSANs},
			{Says: "`apiServerExtraArgs` draws a warning, since it needs a feature flag. It has no OIDC flag where an OIDCConfig is used.", Check: apiServerArguments},
			{Says: "`auditPolicyContent` is YAML.", Check: auditPolicy},
			{Says: "There is a worker group, except on Tinkerbell. Without one, the control plane has no `taints`.", Check: hasWorkers},
			{Says: "Worker groups have different names in lower case. Only the first may leave its name out, and is then `md-0`.", Check: workerNames},
			{Says: "A worker group's `count` is not negative, and lies between the autoscaler's `minCount` and `maxCount`.", Check: workerCounts},
			{Says: "Except on Docker, each group of nodes has a `machineGroupRef` with a name and the provider's kind of machine config.", Check: machineRefs},
			{Says: "Node `labels` and `taints` are valid in Kubernetes.", Check: labelsAndTaints},
			{Says: "A cluster that manages itself has a worker group without a `NoSchedule` or `NoExecute` taint.", Check: untaintedWorkers},
			{Says: "A `kubeletConfiguration` has a `kind`, only the keys and types of the kubelet of Kubernetes 1.29, and no `providerID`.", Check: kubeletConfigurations},
			{Says: "A `machineHealthCheck` has durations as its timeouts, and a number or a percentage as `maxUnhealthy`.", Check: healthChecks},
			{Says: "An `upgradeRolloutStrategy` is `RollingUpdate`, or `InPlace` without `rollingUpdate`. `InPlace` is for Tinkerbell, and behind a feature flag for vSphere with stacked etcd.", Check: rolloutTypes},
			{Says: "The control plane's `maxSurge` is 0 or 1. A worker group's `RollingUpdate` has a `maxSurge` or a `maxUnavailable` above 0, and neither below.", Check: rollingUpdates},
			{Says: "On Tinkerbell, all groups have the same type of rollout, and `InPlace` excludes autoscaling.", Check: tinkerbellRollout},
			{Says: "`pods` and `services` have one CIDR block each. The pods' prefix is 1 to 16 bits shorter than `nodes.cidrMaskSize`, which defaults to 24.", Check: addressRanges},
			{Says: "Pod and service ranges that overlap draw a warning.", Check: separateRanges},
			{Says: "An endpoint inside the pod or service range draws a warning, and is an error on Snow.", Check: endpointOutsideRanges},
			{Says: "There is exactly one CNI, in `cniConfig` or the older `cni`. Kindnetd is for Docker only.", Check: cni},
			{Says: "Cilium's `policyEnforcementMode` is `default`, `always` or `never`, and is not set with `skipUpgrade`. Direct routing needs `ipv4NativeRoutingCIDR`.", Check: cilium},
			{Says: "A `proxyConfiguration` has `httpProxy` and `httpsProxy`, each with a host and a port.", Check: proxies},
			{Says: "A registry mirror has an `endpoint` and a valid `port`. Each of its `ociNamespaces` has a `registry`, and at most one is for curated packages.", Check: registryMirror},
			{Says: "`gitOpsRef` names a FluxConfig or a GitOpsConfig, and each of `identityProviderRefs` an OIDCConfig or an AWSIamConfig.", Check: addOnRefs},
			{Says: "`podIamConfig` has a `serviceAccountIssuer`.", Check: podIAM},
			{Says: "A workload cluster sets neither `packages.controller` nor `packages.cronjob`.", Check: packages},
			{Says: "`etcdEncryption` is for vSphere, CloudStack and Nutanix, and has one entry with one KMS provider on a `unix://` socket. It draws a warning, since only an upgrade can add it.", Check: etcdEncryption},
		},
		SetRules: []rules.SetRule[cluster]{
			{Says: "Each object that the Cluster refers to is in the bundle, with the Cluster's namespace.", Check: references},
			{Says: "A second Cluster draws a warning, since `eksctl anywhere` takes one in a file.", Check: oneCluster},
			{Says: "On vSphere with external etcd, and on Tinkerbell, all machine configs have the same `osFamily`.", Check: oneOSFamily},
			{Says: "On vSphere, a worker group has at most one of the datacenter's failure domains.", Check: vSphereFailureDomains},
			{Says: "On vSphere, the `kubeletConfiguration` of Bottlerocket nodes has only keys that Bottlerocket takes.", Check: bottlerocketKubelets},
			{Says: "On vSphere, `networks` for other nodes than workers, and a mirror's `insecureSkipVerify` with Bottlerocket, draw warnings.", Check: vSpherePreflight},
			{Says: "On Tinkerbell, the endpoint differs from `tinkerbellIP`, and a proxy needs `hookImagesURLPath`.", Check: tinkerbellNetwork},
			{Says: "On Tinkerbell, `osImageURL` is in the datacenter config or in each machine config, and holds the Kubernetes version of its nodes.", Check: tinkerbellImages},
			{Says: "On Tinkerbell, Bottlerocket runs Kubernetes up to 1.28, and has no `InPlace` rollout.", Check: tinkerbellBottlerocket},
			{Says: "On CloudStack and Nutanix, the name of a machine's template or image holds the Kubernetes version of its nodes.", Check: imageNames},
			{Says: "On Nutanix, only workers have `gpus`. `workerMachineGroups` that the provider's validation would not match draw a warning.", Check: nutanixWorkers},
			{Says: "On Snow, the interfaces of external etcd use an IP pool, and not DHCP.", Check: snowEtcd},
		},
	}
}

// providerOf returns the provider of a cluster, or "" while that is unknown.
func providerOf(c *rules.Checker, cl *cluster) provider {
	if kind := cl.Spec.DatacenterRef.Kind; c.Has(kind) {
		return provider(strings.TrimSuffix(*kind, datacenterSuffix))
	}
	return ""
}

// isNot reports whether the provider is known, and is none of some.
func (p provider) isNot(others ...provider) bool { return p != "" && !slices.Contains(others, p) }

// management says which cluster is known to manage a cluster. Both are false while that is unknown.
func management(c *rules.Checker, cl *cluster) (itself, another bool) {
	manager, name := cl.Spec.ManagementCluster.Name, &cl.Metadata.Name
	both := given(c, manager) && c.Has(name)
	return c.Empty(manager) || both && *manager == *name, both && *manager != *name
}

var clusterNameSyntax = syntax{"2 to 35 letters, digits and hyphens, beginning with a letter", rules.Matches(`^[A-Za-z][A-Za-z0-9-]{1,34}$`)}

func clusterName(c *rules.Checker, cl *cluster) { clusterNameSyntax.check(c, &cl.Metadata.Name) }

// reference checks that a reference has a name and one of some kinds.
func reference(c *rules.Checker, kind, name *string, kinds ...string) {
	c.Require(kind, name)
	c.Among(kind, kinds...)
}

func datacenterRef(c *rules.Checker, cl *cluster) {
	var kinds []string
	for _, p := range providers {
		kinds = append(kinds, p.datacenterKind())
	}
	if ref := cl.Spec.DatacenterRef; c.Require(ref) {
		reference(c, ref.Kind, ref.Name, kinds...)
	}
}

func addOnRefs(c *rules.Checker, cl *cluster) {
	if ref := cl.Spec.GitOpsRef; c.Has(ref) {
		reference(c, ref.Kind, ref.Name, fluxConfig, gitOpsConfig)
	}
	for ref := range rules.Each(cl.Spec.IdentityProviderRefs) {
		reference(c, ref.Kind, ref.Name, oidcConfig, awsIAMConfig)
	}
}

func podIAM(c *rules.Checker, cl *cluster) {
	if iam := cl.Spec.PodIamConfig; c.Has(iam) {
		c.Require(&iam.ServiceAccountIssuer)
	}
}

func packages(c *rules.Checker, cl *cluster) {
	_, workload := management(c, cl)
	for _, part := range []rules.Place{cl.Spec.Packages.Controller, cl.Spec.Packages.Cronjob} {
		if workload && c.Has(part) {
			c.Refuse(part, "is only for a cluster that manages itself, and %s names another", cl.Spec.ManagementCluster.Name)
		}
	}
}
