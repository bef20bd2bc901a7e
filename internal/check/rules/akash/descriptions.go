package akash

import "maps"

// under returns descriptions with a prefix before each key, together with others.
func under(prefix string, fields map[string]string, others ...map[string]string) map[string]string {
	all := map[string]string{}
	for key, text := range fields {
		all[prefix+"."+key] = text
	}
	for _, other := range others {
		maps.Copy(all, other)
	}
	return all
}

func leaseDescriptions(prefix string) map[string]string {
	return under(prefix, map[string]string{
		"owner":    "The tenant's account address, which begins with akash1.",
		"provider": "The provider's account address, which begins with akash1.",
		"dseq":     "The number of the tenant's deployment on the chain, at least 1.",
		"gseq":     "The number of the group in the deployment, from 1.",
		"oseq":     "The number of the group's order, from 1.",
	})
}

const (
	describesLease    = "The lease that this belongs to."
	describesService  = "The name of the service in the lease's Manifest."
	describesProtocol = "TCP (if left out) or UDP."
)

func hostDescriptions() map[string]string {
	return under("spec", map[string]string{
		"hostname":      "The host name, in lower case. It is also the name of this object.",
		"service_name":  describesService,
		"external_port": "The external port of the service's expose that gets the requests, from 1 to 65535.",
	}, leaseDescriptions("spec"), map[string]string{"spec": "A host name that the provider's ingress routes to a service."})
}

func leasedIPDescriptions() map[string]string {
	return under("spec", map[string]string{
		"lease_id":      describesLease,
		"service_name":  describesService,
		"port":          "The container's port, from 1 to 65535.",
		"external_port": "The port on the leased address, from 1 to 65535.",
		"protocol":      describesProtocol,
		"sharing_key":   "Ports that have the same key share one address.",
	}, leaseDescriptions("spec.lease_id"), map[string]string{"spec": "One port of a leased IP address."})
}

func inventoryDescriptions() map[string]string {
	return under("spec", map[string]string{
		"storage":             "The capacity of each storage class.",
		"storage.class":       "The name of the storage class, such as beta2.",
		"storage.allocatable": "The bytes that can be leased.",
		"storage.allocated":   "The bytes that are leased.",
	}, map[string]string{"spec": "What the provider's cluster can lease."})
}

func inventoryRequestDescriptions() map[string]string {
	return map[string]string{"spec": "A request for the provider's inventory.", "spec.name": "The name of the request."}
}

func manifestDescriptions() map[string]string {
	service := map[string]string{
		"name":    "A DNS label that begins with a letter. Other services of the lease reach this one by it.",
		"image":   "The container image.",
		"command": "Replaces the image's entry point.",
		"args":    "Replaces the image's arguments.",
		"env":     "Environment variables, each as NAME=value.",
		"count":   "The number of replicas, from 1 to 50.",

		"credentials":          "The login for a private registry.",
		"credentials.host":     "The registry's host name.",
		"credentials.email":    "The e-mail address of the account.",
		"credentials.username": "The user name.",
		"credentials.password": "The password or access token.",

		"expose":                            "The ports that the service listens on.",
		"expose.port":                       "The container's port, from 1 to 65535.",
		"expose.external_port":              "The port that clients use, up to 65535; the container's if 0 or left out. A global TCP port 80 gets an ingress.",
		"expose.proto":                      describesProtocol,
		"expose.service":                    "The other service that this port is meant for.",
		"expose.global":                     "Whether the port is reachable from outside the cluster.",
		"expose.hosts":                      "Host names for the ingress, in lower case. Each may occur once in the group.",
		"expose.ip":                         "The name of the leased IP address that has this port.",
		"expose.endpoint_sequence_number":   "The number of that address among the deployment's endpoints.",
		"expose.http_options":               "Settings of the ingress.",
		"expose.http_options.max_body_size": "The largest request body, in bytes.",
		"expose.http_options.read_timeout":  "How long the ingress waits for an answer, in milliseconds.",
		"expose.http_options.send_timeout":  "How long the ingress waits to pass on a request, in milliseconds.",
		"expose.http_options.next_tries":    "How many replicas a request is tried on.",
		"expose.http_options.next_timeout":  "The time for all tries, in milliseconds; 0 for no limit.",
		"expose.http_options.next_cases":    "What leads to another try: error, timeout, 403, 404, 429, 500, 502, 503 or 504; or off alone.",

		"params":                  "Mounts and permissions.",
		"params.storage":          "Where volumes are mounted.",
		"params.storage.name":     "The name of a volume under resources.storage.",
		"params.storage.mount":    "The absolute path in the container.",
		"params.storage.readOnly": "Whether it is mounted read-only.",
		"params.permissions":      "What the service may ask of Kubernetes about its own lease.",
		"params.permissions.read": "What it may read: logs, events or both.",

		"resources":              "What each replica gets.",
		"resources.id":           "The ID that these resources have in the deployment on the chain, from 1.",
		"resources.cpu":          "Processor time.",
		"resources.cpu.units":    "Thousandths of a CPU, a whole number from 10 to 384000: 500 is half a CPU.",
		"resources.gpu":          "Graphics processors.",
		"resources.gpu.units":    "The number of GPUs, from 0 to 24.",
		"resources.memory":       "Memory.",
		"resources.memory.size":  "Bytes, without a unit, from 1048576 (1 MiB) to 2 TiB: 536870912 is 512 MiB.",
		"resources.storage":      "Volumes.",
		"resources.storage.name": "The name by which params.storage mounts the volume.",
		"resources.storage.size": "Bytes, without a unit, from 5242880 (5 MiB) to 32 TiB: 1073741824 is 1 GiB.",

		"scheduler_params":                           "Where the provider places the service.",
		"scheduler_params.runtime_class":             "The RuntimeClass of the pods, such as nvidia.",
		"scheduler_params.resources":                 "The hardware that a node must have.",
		"scheduler_params.resources.gpu":             "The GPU that a node must have.",
		"scheduler_params.resources.gpu.vendor":      "Its maker, such as nvidia or amd.",
		"scheduler_params.resources.gpu.model":       "Its model, such as a100.",
		"scheduler_params.resources.gpu.memory_size": "Its memory, as the node's labels give it, such as 80Gi.",
		"scheduler_params.resources.gpu.interface":   "Its connection, such as pcie or sxm.",
	}
	for _, resource := range []string{"cpu", "gpu", "memory", "storage"} {
		key := "resources." + resource + ".attributes"
		service[key] = "What the tenant asked of this resource on the chain."
		service[key+".key"] = "The name of the attribute, which may occur once."
		service[key+".value"] = "Its value."
	}
	return under("spec.group.services", service, leaseDescriptions("spec.lease_id"), map[string]string{
		"spec":                "What the provider runs for one lease.",
		"spec.lease_id":       describesLease,
		"spec.group":          "The group of the deployment that is leased.",
		"spec.group.name":     "The group's name in the deployment on the chain.",
		"spec.group.services": "The services to run; at least one.",
	})
}
