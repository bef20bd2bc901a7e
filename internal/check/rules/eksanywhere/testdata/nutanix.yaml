objects:
  cluster:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: Cluster
    metadata: {name: shop}
    spec:
      kubernetesVersion: "1.33"
      datacenterRef: {kind: NutanixDatacenterConfig, name: site}
      clusterNetwork:
        cniConfig: {cilium: {}}
        pods: {cidrBlocks: [10.200.0.0/16]}
        services: {cidrBlocks: [10.100.0.0/16]}
      controlPlaneConfiguration:
        count: 3
        endpoint: {host: 198.51.100.10}
        machineGroupRef: {kind: NutanixMachineConfig, name: small}
      workerNodeGroupConfigurations:
        - {name: web, count: 2, machineGroupRef: {kind: NutanixMachineConfig, name: large}}
  site:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: NutanixDatacenterConfig
    metadata: {name: site}
    spec:
      endpoint: central.example.com
      port: 9440
      credentialRef: {kind: Secret, name: central}
  small:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: NutanixMachineConfig
    metadata: {name: small}
    spec: &machine
      vcpuSockets: 2
      vcpusPerSocket: 2
      memorySize: 8Gi
      systemDiskSize: 50Gi
      cluster: {type: name, name: hall}
      image: {type: name, name: ubuntu-1.33}
      subnet: {type: name, name: nodes}
      users: [{name: eksa, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
  large:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: NutanixMachineConfig
    metadata: {name: large}
    spec: *machine

cases:
  - set: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}
    warnings: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: on Nutanix}
  - set: {site.spec.endpoint: "", site.spec.port: 70000}
    errors: {site.spec.endpoint: must not be empty, site.spec.port: from 1 to 65535}
  - set:
      site.spec.additionalTrustBundle: "-----BEGIN CERTIFICATE-----\nMIIBMDCB46ADAgECAhR2g0l6YpKrElCgoYfK3ezWhxDELzAFBgMrZXAwDTELMAkG\nA1UEAwwCY2EwIBcNMjcwMTAyMTUxMzI3WhgPMjEyNjEyMDkxNTEzMjdaMA0xCzAJ\nBgNVBAMMAmNhMCowBQYDK2VwAyEARBVHUPELAKcBS3Jclarb4vG9dXeFVYi5Ck7c\nRLmkK4CjUzBRMB0GA1UdDgQWBBRrZYSwWH1k7a1ZFjnIlEXIhlLYQzAfBgNVHSME\nGDAWgBRrZYSwWH1k7a1ZFjnIlEXIhlLYQzAPBgNVHRMBAf8EBTADAQH/MAUGAytl\ncANBAFf/JwuHGo9YAFEzrO+T5JbJZ6RBEeBsQ6JiZHldeqa40j9NkohKWlFmxJ1q\nHapCTZk/6FAhCJRCcbYbtTa48Ag=\n-----END CERTIFICATE-----\n"
  - set: {site.spec.additionalTrustBundle: text}
    errors: {site.spec.additionalTrustBundle: in PEM}
  - set: {site.spec.credentialRef: null}
    warnings: {site.spec.credentialRef: Flux or kubectl}
  - set: {site.spec.credentialRef: {kind: ConfigMap}}
    errors: {site.spec.credentialRef.kind: 'must be "Secret"', site.spec.credentialRef.name: is required}
  - set: {site.spec.failureDomains: [{name: a, cluster: {type: uuid}, subnets: [{type: name}]}]}
    errors: {site.spec.failureDomains.0.cluster.uuid: is required, site.spec.failureDomains.0.subnets.0.name: is required}
  - set: {site.spec.failureDomains: [{name: a, cluster: {type: name, name: a}, subnets: [], workerMachineGroups: [web, large]}]}
    warnings: {site.spec.failureDomains.0.workerMachineGroups.0: give it to both, site.spec.failureDomains.0.workerMachineGroups.1: more nodes than}
  - set: {site.spec.ccmExcludeNodeIPs: [10.0.0.1, 10.0.0.0/8, 10.0.0.1 - 10.0.0.2, 10.0.0.2-10.0.0.1, node]}
    errors: {site.spec.ccmExcludeNodeIPs.3: a range, site.spec.ccmExcludeNodeIPs.4: an IP address}
  - set: {small.spec.vcpuSockets: 1, small.spec.memorySize: 4G, small.spec.systemDiskSize: 40}
    errors: {small.spec.vcpuSockets: at least 2, small.spec.memorySize: at least 4Gi, small.spec.systemDiskSize: at least 40Gi}
  - set: {small.spec.memorySize: 4294967296}
  - set: {small.spec.memorySize: "1e999999999"}
    errors: {small.spec.memorySize: a quantity}
  - set: {small.spec.osFamily: bottlerocket}
    errors: {small.spec.osFamily: 'must be "ubuntu" or "redhat"'}
  - set: {small.spec.subnet: {type: uuid, name: nodes}, small.spec.project: {type: name}}
    errors: {small.spec.subnet.uuid: is required, small.spec.project.name: is required}
  - set: {small.spec.additionalCategories: [{key: a, value: ""}]}
    errors: {small.spec.additionalCategories.0.value: must not be empty}
  - set: {large.spec.gpus: [{type: deviceID}, {type: name}]}
    errors: {large.spec.gpus.0.deviceID: is required, large.spec.gpus.1.name: is required}
  - set: {small.spec.gpus: [{type: deviceID, deviceID: 1}]}
    bundleErrors: {small.spec.gpus: only for workers}
  - set: {large.spec.image.name: ubuntu}
    bundleErrors: {large.spec.image.name: must hold}
  - set: {large.spec.image: {type: uuid, uuid: a}}
  - set: {small.spec.users.0.name: null}
  - set: {small.spec.users: null}
    errors: {small.spec.users: a first user with an SSH key is required}
  - set: {small.spec.users.0.sshAuthorizedKeys: [""]}
    errors: {small.spec.users.0.sshAuthorizedKeys.0: is required}
  - set: {large.metadata.namespace: other}
    bundleErrors: {large.metadata.namespace: must be the same}
  - set: {small.metadata.namespace: default}
  - set: {small.metadata.namespace: other}
    bundleErrors: {small.metadata.namespace: must be the same as metadata.namespace}
  - set: {cluster: null}
    warnings: {site: without a Cluster}
