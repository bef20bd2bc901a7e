package eksanywhere

func clusterFields() fields {
	return object("spec", "The cluster's nodes, network and add-ons.",
		fields{
			"kubernetesVersion": `The minor version of Kubernetes, in quotes, such as "1.33". Required.`,
			"eksaVersion":       "The release of EKS Anywhere, such as v0.23.1. The command line fills in its own, and refuses another.",
			"licenseToken":      "The licence for a Kubernetes version in extended support. It is a credential.",
		},
		object("bundlesRef", "The older way to pick a release; use the EKS Anywhere version instead.", fields{
			"apiVersion": "The API version of the Bundles object.",
			"name":       "The name of the Bundles object.",
			"namespace":  "The namespace of the Bundles object.",
		}),
		ref("datacenterRef", "The datacenter config, whose kind picks the provider. Required.",
			"VSphereDatacenterConfig, TinkerbellDatacenterConfig, CloudStackDatacenterConfig, NutanixDatacenterConfig, SnowDatacenterConfig or DockerDatacenterConfig"),
		ref("gitOpsRef", "The repository from which Flux manages the cluster.", "FluxConfig, or the older GitOpsConfig"),
		ref("identityProviderRefs", "Further ways to sign in to the API server.", "OIDCConfig or AWSIamConfig"),
		object("managementCluster", "The cluster that manages this one.", fields{
			"name": "Its name. Left out, or this cluster's own name, means that it manages itself.",
		}),
		object("podIamConfig", "Lets pods take on AWS IAM roles through their service accounts.", fields{
			"serviceAccountIssuer": "The URL of the OIDC provider that publishes the cluster's signing keys.",
		}),
		object("externalEtcdConfiguration", "Runs etcd on machines of its own. Not for Tinkerbell.",
			fields{"count": "The number of etcd machines: odd, and usually 3 or 5. Required."}, machineRefFields()),
		healthCheckFields("When the machines of any group are replaced."),
		controlPlaneFields(), workerFields(), networkFields(), egressFields(), packagesFields(), encryptionFields(),
	)
}

func machineRefFields() fields {
	return ref("machineGroupRef", "The machine config of these nodes. Required, except on Docker.", "The provider's kind of machine config, such as VSphereMachineConfig")
}

func healthCheckFields(description string) fields {
	return object("machineHealthCheck", description, fields{
		"maxUnhealthy":            `Replacing stops while more machines than this are unhealthy: a number, or a percentage such as "40%".`,
		"nodeStartupTimeout":      "How long a machine may take to join, such as 10m, which is the default; on Tinkerbell that is 20m.",
		"unhealthyMachineTimeout": "How long a node may be not ready, such as 5m, which is the default.",
	})
}

func nodeFields() fields {
	return merged(
		fields{
			"labels":               "Labels for the nodes.",
			"kubeletConfiguration": `The kubelet's own file, with kind = "KubeletConfiguration" and its keys in camel case, such as maxPods.`,
		},
		object("taints", "Taints for the nodes.", fields{
			"key":       "The taint's key, in the form of a label key.",
			"value":     "The taint's value, in the form of a label value.",
			"effect":    "NoSchedule, PreferNoSchedule or NoExecute.",
			"timeAdded": "When a NoExecute taint was added. Kubernetes sets it.",
		}),
		object("upgradeRolloutStrategy", "How the nodes are upgraded.", fields{
			"type":          "RollingUpdate replaces machines. InPlace upgrades them where they are, on Tinkerbell.",
			"rollingUpdate": "The pace of a RollingUpdate.",
		}),
		machineRefFields(), healthCheckFields("When the machines of this group are replaced."),
	)
}

func controlPlaneFields() fields {
	return object("controlPlaneConfiguration", "The control plane's nodes. Required.", nodeFields(), fields{
		"count":                           "The number of nodes: odd unless etcd is external, and usually 3 or 5. Required.",
		"endpoint":                        "Where the API server is reached. Required, except on Docker.",
		"endpoint.host":                   "An unused IP address in the nodes' network, outside its DHCP range. CloudStack also takes host:port.",
		"certSans":                        "Further IP addresses and domain names for the API server's certificate.",
		"apiServerExtraArgs":              "Further flags of the API server, without their dashes. Behind a feature flag.",
		"auditPolicyContent":              "An audit Policy as YAML, in place of the built-in one.",
		"skipAdmissionForSystemResources": "Whether system resources bypass admission webhooks.",
		"skipLoadBalancerDeployment":      "Whether to leave out kube-vip, where your own load balancer serves the endpoint.",

		"upgradeRolloutStrategy.rollingUpdate.maxSurge": "Extra nodes during an upgrade: 0 or 1.",
	})
}

func workerFields() fields {
	return object("workerNodeGroupConfigurations", "Groups of worker nodes. At least one, except on Tinkerbell.", nodeFields(), fields{
		"name":                              "A name in lower case, unique in the cluster. That of the first group defaults to md-0.",
		"count":                             "The number of nodes, 0 or more. It defaults to the autoscaler's minimum, or else 1.",
		"kubernetesVersion":                 "A version for this group alone: the cluster's, or up to two minor versions older.",
		"failureDomains":                    "On vSphere, the name of one failure domain of the datacenter config.",
		"autoscalingConfiguration":          "The bounds within which Cluster Autoscaler sizes the group.",
		"autoscalingConfiguration.minCount": "The fewest nodes, 0 or more.",
		"autoscalingConfiguration.maxCount": "The most nodes.",

		"upgradeRolloutStrategy.rollingUpdate.maxSurge":       "Extra nodes during an upgrade, 0 or more.",
		"upgradeRolloutStrategy.rollingUpdate.maxUnavailable": "Nodes that may be down during an upgrade. This and the surge are not both 0.",
	})
}

func networkFields() fields {
	return object("clusterNetwork", "The cluster's address ranges and network plugin. Required.",
		fields{
			"cni":                 "The older way to pick the plugin: cilium, cilium-enterprise or kindnetd.",
			"cniConfig":           "The network plugin: exactly one of these.",
			"cniConfig.kindnetd":  "Set to {} for Kindnetd, on Docker only.",
			"pods":                "The addresses of pods.",
			"pods.cidrBlocks":     "One CIDR block that your network does not use, such as 192.168.0.0/16. Required.",
			"services":            "The addresses of Services.",
			"services.cidrBlocks": "One CIDR block that your network does not use, such as 10.96.0.0/12. Required.",
			"nodes":               "How the pod range is divided among the nodes.",
			"nodes.cidrMaskSize":  "The prefix length, in bits, of each node's share: 1 to 16 more than the pod range's. It defaults to 24.",
			"dns":                 "Name resolution for pods.",
			"dns.resolvConf":      "The resolver file that the kubelet hands to pods.",
			"dns.resolvConf.path": "The path of that file on the nodes.",
		},
		object("cniConfig.cilium", "Cilium. Set to {} for its defaults.", fields{
			"cniExclusive":               "Whether Cilium disables the configuration of other plugins on a node. Set it to false for Multus.",
			"egressMasqueradeInterfaces": "The interfaces on which outgoing traffic is masqueraded, such as eth0 or eth+.",
			"helmValues":                 "Values for Cilium's Helm chart, with the chart's own keys.",
			"ipv4NativeRoutingCIDR":      "The IPv4 block that is reached without masquerading. Required for direct routing.",
			"ipv6NativeRoutingCIDR":      "The IPv6 block that is reached without masquerading.",
			"policyEnforcementMode":      "default enforces policies on the pods that one selects, always on all pods, never on none.",
			"routingMode":                "overlay, the default, tunnels pod traffic; direct routes it on the nodes' network.",
			"skipUpgrade":                "Whether EKS Anywhere installs Cilium once and then leaves it to you.",
		}),
	)
}

func egressFields() fields {
	return merged(
		object("proxyConfiguration", "A proxy for traffic that leaves the cluster.", fields{
			"httpProxy":  "The proxy for HTTP, as host:port or http://host:port. Required.",
			"httpsProxy": "The proxy for HTTPS, in the same form. Required.",
			"noProxy":    "Hosts, domains and CIDR blocks that are reached directly.",
		}),
		object("registryMirrorConfiguration", "A registry from which all images are pulled.", fields{
			"endpoint":                "The mirror's host name or IP address. Required.",
			"port":                    "The mirror's port as a string, from 1 to 65535.",
			"authenticate":            "Whether the mirror needs a login, from REGISTRY_USERNAME and REGISTRY_PASSWORD.",
			"caCertContent":           "The certificate authority of the mirror, in PEM.",
			"insecureSkipVerify":      "Whether the mirror's certificate goes unchecked. Not for Bottlerocket.",
			"ociNamespaces":           "Where in the mirror each registry's images lie.",
			"ociNamespaces.registry":  "The host name of the mirrored registry.",
			"ociNamespaces.namespace": "The project or path in the mirror that holds its images.",
		}),
	)
}

func packagesFields() fields {
	image := fields{"repository": "The image's repository.", "tag": "The image's tag.", "digest": "The image's digest, as sha256:HEX."}
	amounts := fields{"cpu": "Cores, as a quantity such as 500m.", "memory": "Bytes, as a quantity such as 256Mi."}
	return object("packages", "The controller of curated packages.",
		fields{"disable": "Whether to leave the controller out."},
		object("controller", "The controller's Deployment. Not for a workload cluster.", image,
			fields{"disableWebhooks": "Whether to leave out its webhooks.", "env": "Its environment, as NAME=value."},
			object("resources", "Its CPU and memory.", object("limits", "The most that it may use.", amounts), object("requests", "What is reserved for it.", amounts)),
		),
		object("cronjob", "The job that renews the registry's token. Not for a workload cluster.", image, fields{"disable": "Whether to leave the job out."}),
	)
}

func encryptionFields() fields {
	return object("etcdEncryption", "Encrypts objects in etcd. One entry, added in an upgrade, on vSphere, CloudStack or Nutanix.",
		fields{"resources": "The resources to encrypt, such as secrets.", "providers": "Exactly one provider of keys."},
		object("providers.kms", "A KMS plugin on the control plane's nodes.", fields{
			"name":                "A name for the plugin.",
			"socketListenAddress": "The plugin's socket, as unix:///path.",
			"cachesize":           "How many keys are kept in memory. It defaults to 1000.",
			"timeout":             "How long to wait for the plugin, such as 3s, which is the default.",
		}),
	)
}
