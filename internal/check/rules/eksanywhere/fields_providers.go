package eksanywhere

const machineSpec = "The machines of the node groups that refer to this config."

func vSphereDatacenterFields() fields {
	return object("spec", "The vCenter in which the cluster runs.",
		fields{
			"server":     "The host name or IP address of vCenter.",
			"datacenter": "The name of the vSphere datacenter.",
			"network":    "The VMs' network: a path under /DATACENTER/network, or a name relative to that.",
			"insecure":   "Whether vCenter's certificate goes unchecked.",
			"thumbprint": "The SHA-1 fingerprint of vCenter's certificate, as AB:CD:…, if that is self-signed.",
		},
		object("failureDomains", "Places that a worker group can be bound to.", fields{
			"name":           "The name by which worker groups refer to it.",
			"computeCluster": "The name or path of its compute cluster.",
			"resourcePool":   "The name or path of its resource pool.",
			"datastore":      "The name or path of its datastore.",
			"folder":         "The name or path of its VM folder.",
			"network":        "The full path of its network, under /DATACENTER/network.",
		}),
	)
}

func vSphereMachineFields() fields {
	return object("spec", machineSpec, userFields("It defaults to ec2-user on Bottlerocket, which takes no other, and else to capv."), hostOSFields(), fields{
		"numCPUs":           "The number of virtual CPUs.",
		"memoryMiB":         "Memory in MiB. Less than 2048 is raised to that, and to 8192 for etcd.",
		"diskGiB":           "The disk in GiB. Less than 20, or than the template's disk, is raised to that.",
		"osFamily":          "bottlerocket, ubuntu or redhat.",
		"template":          "The name or path of the VM template. Left out, eksctl anywhere imports the one for Bottlerocket.",
		"cloneMode":         "linkedClone needs a template with a snapshot, and keeps its disk size. Left out, it is used where possible.",
		"datastore":         "The name or path of the datastore for the disks.",
		"folder":            "The name or path of the VM folder. Empty means the root folder.",
		"resourcePool":      "The path of the resource pool, such as /DATACENTER/host/CLUSTER/Resources.",
		"storagePolicyName": "The name of a storage policy for the disks.",
		"networks":          "For workers, the paths of up to two networks, in place of the datacenter config's.",
		"tags":              "IDs of vSphere tags for the VMs, as urn:vmomi:InventoryServiceTag:….",
	})
}

func tinkerbellDatacenterFields() fields {
	return object("spec", "The Tinkerbell stack that provisions the bare-metal machines.", fields{
		"tinkerbellIP":               "An unused IP address for the stack, other than the cluster's endpoint. A workload cluster has its manager's.",
		"osImageURL":                 "The URL of the OS image for all machines, with the Kubernetes version in it. Set it here or in each machine config.",
		"hookImagesURLPath":          "The URL of a folder with HookOS's kernel and initramfs. Required with a proxy.",
		"isoBoot":                    "Whether machines boot from an ISO through their BMC, and not over PXE.",
		"hookIsoURL":                 "The URL of HookOS's ISO, ending in .iso. Only for booting from an ISO.",
		"loadBalancerInterface":      "The interface on which Services of type LoadBalancer are announced.",
		"skipLoadBalancerDeployment": "Whether to leave out the stack's load balancer, where you bring your own.",
	})
}

func tinkerbellMachineFields() fields {
	selector := object("labelSelector", "Matches hardware that meets all of its parts.",
		fields{"matchLabels": "Labels that the hardware has, with their values."},
		object("matchExpressions", "Conditions on the hardware's labels.", fields{
			"key":      "The label's key.",
			"operator": "In, NotIn, Exists or DoesNotExist.",
			"values":   "The values for In and NotIn; none for the other operators.",
		}),
	)
	return object("spec", machineSpec, userFields("There has to be a user."), hostOSFields(),
		fields{
			"osFamily":         "ubuntu or redhat, or bottlerocket up to Kubernetes 1.28. The same in all of a cluster's machine configs.",
			"osImageURL":       "The URL of the OS image, with the Kubernetes version in it. Set it here or in the datacenter config.",
			"hardwareSelector": "Exactly one label, as in the hardware CSV, that picks the machines.",
		},
		ref("templateRef", "A provisioning workflow, in place of the built-in one.", tinkerbellTemplateConfig),
		object("hardwareAffinity", "Picks the machines by several labels, in place of the hardware selector.",
			object("required", "Terms of which the hardware meets at least one.", selector),
			object("preferred", "Terms that rank the hardware that is allowed.",
				fields{"weight": "How much the term counts, from 1 to 100."},
				object("hardwareAffinityTerm", "What the preferred hardware has.", selector),
			),
		),
	)
}

func tinkerbellTemplateFields() fields {
	return object("spec", "A workflow that provisions a machine.",
		object("template", "The Tinkerbell template.",
			fields{
				"version":        `The version of the template format, "0.1".`,
				"name":           "The template's name.",
				"id":             "The template's ID, usually empty.",
				"global_timeout": "Seconds that the whole workflow may take.",
			},
			object("tasks", "Groups of actions, each for one machine.",
				fields{
					"name":        "The task's name.",
					"worker":      "The machine that runs it, usually {{.device_1}}.",
					"environment": "Environment variables for all of its actions.",
					"volumes":     "Mounts for all of its actions, as source:target.",
				},
				object("actions", "Containers that run one after the other.", fields{
					"name":        "The action's name.",
					"image":       "The container image.",
					"timeout":     "Seconds that the action may take.",
					"command":     "The container's command, in place of the image's.",
					"environment": "The container's environment variables.",
					"volumes":     "The container's mounts, as source:target.",
					"pid":         "The container's PID namespace; host shares the machine's.",
					"on-failure":  "A command to run if the action fails.",
					"on-timeout":  "A command to run if the action runs out of time.",
				}),
			),
		),
	)
}

// byNameOrID describes a CloudStack resource.
func byNameOrID(at, description string, others ...fields) fields {
	return object(at, description, append(others, fields{"name": "Its name. Give this or its ID.", "id": "Its UUID."})...)
}

func cloudStackDatacenterFields() fields {
	network := byNameOrID("network", "The VMs' network in that zone.")
	return object("spec", "The CloudStack zones in which the cluster runs.",
		object("availabilityZones", "The zones over which the nodes are spread. At least one.",
			fields{
				"name":                  "A unique name that is a valid label value.",
				"account":               "The account that owns the VMs.",
				"domain":                "The path of that account's domain.",
				"credentialsRef":        "The profile of the CloudStack credentials file, such as global.",
				"managementApiEndpoint": "The URL of the management API, exactly as that profile has it.",
			},
			byNameOrID("zone", "The CloudStack zone.", network),
		),
		byNameOrID("zones", "The older form of availability zones, which is ignored beside them.", network),
		fields{
			"account":               "The account for the older form of zones.",
			"domain":                "The domain for the older form of zones.",
			"managementApiEndpoint": "The URL of the management API for the older form of zones.",
		},
	)
}

func cloudStackMachineFields() fields {
	return object("spec", machineSpec, userFields("Only that of the first user has a default."),
		byNameOrID("computeOffering", "The service offering, which sets CPUs and memory."),
		object("template", "The VM template.", fields{"name": "Its name, with the Kubernetes version in it, such as rhel-1-33.", "id": "Its UUID."}),
		byNameOrID("diskOffering", "The offering of a second disk.", fields{
			"customSizeInGB": "The disk's size in GB, for an offering that lets you choose.",
			"device":         "The disk's device, such as /dev/vdb.",
			"filesystem":     "The file system to make on it, such as ext4.",
			"label":          "The label of that file system.",
			"mountPath":      "The absolute path at which it is mounted.",
		}),
		fields{
			"affinity":          "pro keeps the VMs on one host, anti on different hosts, and no leaves it open.",
			"affinityGroupIds":  "UUIDs of existing affinity groups, in place of an affinity.",
			"symlinks":          "Links to make on each node, from absolute paths to their absolute targets.",
			"userCustomDetails": "Details to set on the VMs, apart from those that CloudStack reserves.",
		},
	)
}

// byNameOrUUID describes a Nutanix resource.
func byNameOrUUID(at, description string) fields {
	return object(at, description, fields{"type": "Which of the other two fields identifies it.", "name": "Its name.", "uuid": "Its UUID."})
}

func nutanixDatacenterFields() fields {
	return object("spec", "The Prism Central under which the cluster runs.",
		fields{
			"endpoint":              "The host name or IP address of Prism Central.",
			"port":                  "Its port, from 1 to 65535; usually 9440.",
			"insecure":              "Whether its certificate goes unchecked.",
			"additionalTrustBundle": "Certificate authorities to trust for it, in PEM.",
			"ccmExcludeNodeIPs":     "Addresses that are never a node's own: IP addresses, CIDR blocks or ranges such as 10.0.0.1-10.0.0.9.",
		},
		ref("credentialRef", "The login for Prism Central. eksctl anywhere defaults it to nutanix-credentials.", "Secret"),
		object("failureDomains", "Prism Element clusters over which the nodes are spread.",
			fields{
				"name":                "A name of lower-case letters, digits and hyphens.",
				"workerMachineGroups": "The worker groups that run here. Each has a machine config of its own name.",
			},
			byNameOrUUID("cluster", "The Prism Element cluster."), byNameOrUUID("subnets", "The VMs' subnets in it."),
		),
	)
}

func nutanixMachineFields() fields {
	return object("spec", machineSpec, userFields("Only that of the first user has a default."),
		fields{
			"osFamily":       "ubuntu or redhat.",
			"vcpuSockets":    "The number of CPU sockets, at least 2.",
			"vcpusPerSocket": "The number of virtual CPUs in each socket.",
			"memorySize":     "Memory as a quantity, at least 4Gi.",
			"systemDiskSize": "The system disk as a quantity, at least 40Gi.",
			"bootType":       "The firmware from which the VMs boot.",
		},
		byNameOrUUID("cluster", "The Prism Element cluster."),
		byNameOrUUID("image", "The OS image, which has the Kubernetes version in its name."),
		byNameOrUUID("subnet", "The VMs' subnet."),
		byNameOrUUID("project", "The project that owns the VMs."),
		object("additionalCategories", "Existing categories to put on the VMs.", fields{"key": "The category's name.", "value": "One of its values."}),
		object("gpus", "GPUs for each VM. Only for workers.", fields{
			"type":     "Which of the other two fields identifies it.",
			"name":     "The name of the GPU or vGPU profile.",
			"deviceID": "The GPU's device ID, as a decimal number.",
		}),
	)
}

func snowDatacenterFields() fields {
	return object("spec", "Access to the Snow devices.",
		ref("identityRef", "The devices' credentials and certificates. eksctl anywhere defaults it to NAME-snow-credentials.", "Secret"))
}

func snowMachineFields() fields {
	const volumeType = "sbp1 is on SSD, and sbg1 on HDD."
	return object("spec", machineSpec, hostOSFields(),
		fields{
			"amiID":                    "The ID of the image on the devices. Left out, one is looked up.",
			"devices":                  "The IP addresses of the Snow devices to run on. At least one.",
			"instanceType":             "The instance type, such as sbe-c.large or sbe-g.2xlarge.",
			"osFamily":                 "ubuntu or bottlerocket. Required.",
			"physicalNetworkConnector": "The devices' port: SFP_PLUS, QSFP or RJ45.",
			"sshKeyName":               "The name of a key pair on the devices. Left out, eksctl anywhere makes one.",
			"network":                  "The instances' network.",
		},
		object("containersVolume", "A volume for container images and data. Required for Bottlerocket.", fields{
			"deviceName": "Its device. EKS Anywhere picks one.",
			"size":       "Its size in GiB: at least 8, or 25 for Bottlerocket.",
			"type":       volumeType,
		}),
		object("nonRootVolumes", "Further volumes.", fields{
			"deviceName": "Its device, such as /dev/sdc, but not /dev/sda*. Required.",
			"size":       "Its size in GiB.",
			"type":       volumeType,
		}),
		object("network.directNetworkInterfaces", "The direct network interfaces of each instance. Required.",
			fields{
				"index":   "The interface's position, counted from 1.",
				"primary": "Whether it carries the node's address. Exactly one does.",
				"dhcp":    "Whether it gets its address by DHCP. Not for external etcd.",
				"vlanID":  "The VLAN that it is on.",
			},
			ref("ipPoolRef", "The pool from which it gets a fixed address.", snowIPPool),
		),
	)
}

func snowIPPoolFields() fields {
	return object("spec", "Fixed addresses for instances on Snow.", object("pools", "Ranges of addresses.", fields{
		"ipStart": "The first address of the range.",
		"ipEnd":   "The last address, which comes after the first.",
		"subnet":  "The CIDR block in which both lie.",
		"gateway": "The IP address of that subnet's router.",
	}))
}
