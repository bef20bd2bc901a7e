package eksanywhere

import "maps"

// fields holds the descriptions of some fields, by their paths.
type fields = map[string]string

func merged[V any](parts ...map[string]V) map[string]V {
	all := map[string]V{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

// object describes the object at a path, and the fields in it.
func object(at, description string, parts ...fields) fields {
	all := fields{at: description}
	for _, part := range parts {
		for name, text := range part {
			all[at+"."+name] = text
		}
	}
	return all
}

// ref describes a reference to another object.
func ref(at, description, kinds string) fields {
	return object(at, description, fields{"kind": kinds + ".", "name": "The name of that object."})
}

func userFields(firstName string) fields {
	return object("users", "Logins on the nodes. Only the first is set up.", fields{
		"name":              "The login name. " + firstName,
		"sshAuthorizedKeys": "Public keys as authorized_keys lines. The first is put on the nodes.",
	})
}

func hostOSFields() fields {
	return object("hostOSConfiguration", "Settings of the nodes' operating system.",
		object("ntpConfiguration", "Where the nodes get the time.", fields{"servers": "Host names or IP addresses of NTP servers, at least one."}),
		object("certBundles", "Further certificate authorities for Bottlerocket to trust.", fields{
			"name": "A name for the bundle.",
			"data": "One or more X.509 certificates in PEM.",
		}),
		object("bottlerocketConfiguration", "Settings that only Bottlerocket takes.",
			object("boot", "Boot settings.", fields{"bootKernelParameters": "Kernel command-line parameters, each with its list of values."}),
			object("kernel", "Kernel settings.", fields{"sysctlSettings": "Values of sysctls, by name."}),
			object("kubernetes", "Kubelet settings. They are ignored on etcd machines.", bottlerocketKubeletFields()),
		),
	)
}

func bottlerocketKubeletFields() fields {
	return fields{
		"allowedUnsafeSysctls":            "Unsafe sysctls that pods may set, as names or patterns that end in *.",
		"clusterDNSIPs":                   "IP addresses of the DNS servers that pods use.",
		"clusterDomain":                   "The cluster's DNS suffix, such as cluster.local.",
		"containerLogMaxFiles":            "How many log files are kept for a container.",
		"containerLogMaxSize":             "The size at which a container's log is rotated, such as 10Mi.",
		"cpuCFSQuota":                     "Whether CPU limits are enforced.",
		"cpuManagerPolicy":                "none, or static to give guaranteed pods cores of their own.",
		"cpuManagerPolicyOptions":         "Options of the CPU manager's policy, by name.",
		"cpuManagerReconcilePeriod":       "How often the CPU manager runs, such as 10s.",
		"eventBurst":                      "How many events may be sent at once.",
		"eventRecordQPS":                  "Events per second that the kubelet may send.",
		"evictionHard":                    "Thresholds at which pods are evicted at once, by signal, such as memory.available.",
		"evictionMaxPodGracePeriod":       "Seconds that a pod gets to stop after a soft threshold is passed.",
		"evictionSoft":                    "Thresholds at which pods are evicted after a grace period, by signal.",
		"evictionSoftGracePeriod":         "How long each soft threshold may be passed, such as 30s, by signal.",
		"imageGCHighThresholdPercent":     "Disk use, in percent, at which unused images are removed.",
		"imageGCLowThresholdPercent":      "Disk use, in percent, down to which unused images are removed.",
		"kubeAPIBurst":                    "How many requests may be sent to the API server at once.",
		"kubeAPIQPS":                      "Requests per second that may be sent to the API server.",
		"kubeReserved":                    "Quantities of cpu, memory and ephemeral-storage set aside for Kubernetes' daemons.",
		"maxPods":                         "The most pods on a node; not negative.",
		"memoryManagerPolicy":             "None, or Static to pin the memory of guaranteed pods to NUMA nodes.",
		"podPidsLimit":                    "The most processes in a pod.",
		"providerID":                      "The node's ID at its provider. EKS Anywhere sets it.",
		"registryBurst":                   "How many image pulls may start at once.",
		"registryPullQPS":                 "Image pulls per second.",
		"shutdownGracePeriod":             "How long a shutdown waits for all pods, such as 30s.",
		"shutdownGracePeriodCriticalPods": "The part of that wait that is kept for critical pods, such as 10s.",
		"systemReserved":                  "Quantities of cpu, memory and ephemeral-storage set aside for the operating system.",
		"topologyManagerPolicy":           "none, best-effort, restricted or single-numa-node.",
		"topologyManagerScope":            "Whether resources are aligned for each container or for a whole pod: container or pod.",
	}
}
