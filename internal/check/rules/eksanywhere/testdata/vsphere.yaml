objects:
  cluster:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: Cluster
    metadata: {name: shop, namespace: retail}
    spec:
      kubernetesVersion: "1.33"
      datacenterRef: {kind: VSphereDatacenterConfig, name: site}
      clusterNetwork:
        cniConfig: {cilium: {}}
        pods: {cidrBlocks: [10.200.0.0/16]}
        services: {cidrBlocks: [10.100.0.0/16]}
      controlPlaneConfiguration:
        count: 3
        endpoint: {host: 198.51.100.10}
        machineGroupRef: {kind: VSphereMachineConfig, name: small}
      workerNodeGroupConfigurations:
        - {name: web, count: 2, machineGroupRef: {kind: VSphereMachineConfig, name: large}}
  site:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: VSphereDatacenterConfig
    metadata: {name: site, namespace: retail}
    spec:
      server: vcenter.example.com
      datacenter: dc1
      network: nodes
  small:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: VSphereMachineConfig
    metadata: {name: small, namespace: retail}
    spec: &machine
      datastore: ssd
      resourcePool: pool
      template: bottlerocket-1-33
      users: [{name: ec2-user, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
  large:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: VSphereMachineConfig
    metadata: {name: large, namespace: retail}
    spec: *machine

cases:
  # The cluster on a provider with machines
  - set: {cluster.spec.controlPlaneConfiguration.endpoint: null}
    errors: {cluster.spec.controlPlaneConfiguration.endpoint: is required}
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: api.example.com}
    errors: {cluster.spec.controlPlaneConfiguration.endpoint.host: an IP address}
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: 10.200.0.9}
    warnings: {cluster.spec.controlPlaneConfiguration.endpoint.host: 'lies inside clusterNetwork.pods.cidrBlocks[0]'}
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: 10.100.0.9}
    warnings: {cluster.spec.controlPlaneConfiguration.endpoint.host: 'lies inside clusterNetwork.services.cidrBlocks[0]'}
  - set: {cluster.spec.controlPlaneConfiguration.machineGroupRef: null}
    errors: {cluster.spec.controlPlaneConfiguration.machineGroupRef: is required}
  - set: {cluster.spec.externalEtcdConfiguration: {count: 3}}
    errors: {cluster.spec.externalEtcdConfiguration.machineGroupRef: is required}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.name: null}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.name: is required}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.kind: SnowMachineConfig}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.kind: 'must be "VSphereMachineConfig"'}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef: {kind: NutanixMachineConfig, name: small}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.kind: 'must be "VSphereMachineConfig"'}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef: {name: small}}
    warnings: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.kind: only through another reference}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.name: huge}
    bundleErrors: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.name: names no VSphereMachineConfig}
  - set: {small.metadata.namespace: null, cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.name: small}
    bundleErrors: {small.metadata.namespace: must be the same}
  - set: {cluster.spec.clusterNetwork.cniConfig: {kindnetd: {}}}
    errors: {cluster.spec.clusterNetwork.cniConfig.kindnetd: only for Docker}
  - set: {cluster.spec.clusterNetwork.cni: kindnetd, cluster.spec.clusterNetwork.cniConfig: null}
    errors: {cluster.spec.clusterNetwork.cni: only for Docker}
  - set: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace}}
    warnings: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.type: VSPHERE_IN_PLACE_UPGRADE}
  - set:
      cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace}
      cluster.spec.externalEtcdConfiguration: {count: 3, machineGroupRef: {kind: VSphereMachineConfig, name: small}}
    errors: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.type: where externalEtcdConfiguration is set}
  - set: {cluster.spec.etcdEncryption: [{resources: [secrets], providers: [{kms: {name: a, socketListenAddress: "unix:///a"}}]}]}
    warnings: {cluster.spec.etcdEncryption: add it in an upgrade}
  - set: {cluster.spec.etcdEncryption: []}
    errors: {cluster.spec.etcdEncryption: at least 1 item}
  - set: {cluster.spec.etcdEncryption: [{resources: [], providers: [{kms: {name: "", socketListenAddress: /a, timeout: "3"}}]}]}
    errors:
      cluster.spec.etcdEncryption.0.resources: at least 1 item
      cluster.spec.etcdEncryption.0.providers.0.kms.name: must not be empty
      cluster.spec.etcdEncryption.0.providers.0.kms.socketListenAddress: 'unix://'
      cluster.spec.etcdEncryption.0.providers.0.kms.timeout: a duration
    warnings: {cluster.spec.etcdEncryption: add it in an upgrade}

  # The datacenter
  - set: {site.spec.server: ""}
    errors: {site.spec.server: must not be empty}
  - set: {site.spec.network: /dc1/network/nodes}
  - set: {site.spec.network: /dc1/vm/nodes}
    errors: {site.spec.network: under /DATACENTER/network}
  - set:
      site.spec.failureDomains: [{name: east, computeCluster: a, resourcePool: b, datastore: c, folder: d, network: /dc1/network/east}]
      cluster.spec.workerNodeGroupConfigurations.0.failureDomains: [east]
  - set:
      site.spec.failureDomains: [{name: east, computeCluster: a, resourcePool: b, datastore: c, folder: d, network: /dc1/network/east}]
      cluster.spec.workerNodeGroupConfigurations.0.failureDomains: [east, west]
    bundleErrors:
      cluster.spec.workerNodeGroupConfigurations.0.failureDomains: at most 1 item
      cluster.spec.workerNodeGroupConfigurations.0.failureDomains.1: names none of spec.failureDomains
  - set: {site.spec.failureDomains: [{name: east, computeCluster: a, resourcePool: b, datastore: c, folder: "", network: east}]}
    errors: {site.spec.failureDomains.0.folder: must not be empty, site.spec.failureDomains.0.network: under /DATACENTER/network}

  # Machines
  - set: {small.spec: null}
    errors: {small.spec: is required}
  - set: {small.spec.datastore: ""}
    errors: {small.spec.datastore: must not be empty}
  - set: {small.spec.memoryMiB: 8}
    warnings: {small.spec.memoryMiB: raises it to 2048}
  - set: {small.spec.osFamily: windows}
    errors: {small.spec.osFamily: 'must be "bottlerocket"'}
  - set: {small.spec.template: null}
    warnings: {small.spec.template: Flux or kubectl}
  - set: {small.spec.template: null, small.spec.osFamily: ubuntu}
    errors: {small.spec.template: is required unless osFamily}
  - set: {small.spec.users.0.name: admin}
    errors: {small.spec.users.0.name: 'must be "ec2-user"'}
  - set: {small.spec.users.0.name: admin, small.spec.osFamily: redhat}
  - set: {small.spec.users: null}
    warnings: {small.spec.users: Flux or kubectl}
  - set: {small.spec.users: [{}]}
    warnings: {small.spec.users.0.sshAuthorizedKeys: Flux or kubectl}
  - set: {small.spec.users.0.sshAuthorizedKeys.0: ssh-rsa AAAA}
    warnings: {small.spec.users.0.sshAuthorizedKeys.0: is not a public key}
  - set:
      large.spec.osFamily: ubuntu
      cluster.spec.externalEtcdConfiguration: {count: 3, machineGroupRef: {kind: VSphereMachineConfig, name: small}}
    bundleErrors: {large.spec.osFamily: 'of the control plane''s machine config'}
  - set: {small.spec.networks: [a], large.spec.networks: [a]}
    warnings: {small.spec.networks: control plane or etcd}
  - set: {cluster.spec.registryMirrorConfiguration: {endpoint: a, insecureSkipVerify: true}}
    warnings: {cluster.spec.registryMirrorConfiguration.insecureSkipVerify: Bottlerocket}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration: {kind: KubeletConfiguration, maxPods: 50, syncFrequency: 1m}}
    bundleErrors: {cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration.syncFrequency: Bottlerocket does not take}
  - set:
      cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration: {kind: KubeletConfiguration, syncFrequency: 1m}
      large.spec.osFamily: ubuntu

  # OS settings
  - set: {small.spec.hostOSConfiguration.ntpConfiguration.servers: [time.example.com, "2001:db8::1", "a b"]}
    errors: {small.spec.hostOSConfiguration.ntpConfiguration.servers.2: a host name}
  - set: {small.spec.hostOSConfiguration.ntpConfiguration.servers: []}
    errors: {small.spec.hostOSConfiguration.ntpConfiguration.servers: at least 1 item}
  - set:
      small.spec.hostOSConfiguration.certBundles: [{name: ca, data: "-----BEGIN CERTIFICATE-----\nMIIBMDCB46ADAgECAhR2g0l6YpKrElCgoYfK3ezWhxDELzAFBgMrZXAwDTELMAkG\nA1UEAwwCY2EwIBcNMjcwMTAyMTUxMzI3WhgPMjEyNjEyMDkxNTEzMjdaMA0xCzAJ\nBgNVBAMMAmNhMCowBQYDK2VwAyEARBVHUPELAKcBS3Jclarb4vG9dXeFVYi5Ck7c\nRLmkK4CjUzBRMB0GA1UdDgQWBBRrZYSwWH1k7a1ZFjnIlEXIhlLYQzAfBgNVHSME\nGDAWgBRrZYSwWH1k7a1ZFjnIlEXIhlLYQzAPBgNVHRMBAf8EBTADAQH/MAUGAytl\ncANBAFf/JwuHGo9YAFEzrO+T5JbJZ6RBEeBsQ6JiZHldeqa40j9NkohKWlFmxJ1q\nHapCTZk/6FAhCJRCcbYbtTa48Ag=\n-----END CERTIFICATE-----\n"}]
  - set: {small.spec.hostOSConfiguration.certBundles: [{name: "", data: text}]}
    errors:
      small.spec.hostOSConfiguration.certBundles.0.name: must not be empty
      small.spec.hostOSConfiguration.certBundles.0.data: certificates in PEM
  - set: {small.spec.osFamily: ubuntu, small.spec.hostOSConfiguration: {certBundles: [{name: ca, data: ""}], bottlerocketConfiguration: {}}}
    errors:
      small.spec.hostOSConfiguration.certBundles: only for the OS family
      small.spec.hostOSConfiguration.certBundles.0.data: in PEM
      small.spec.hostOSConfiguration.bottlerocketConfiguration: only for the OS family
  - set:
      small.spec.hostOSConfiguration.bottlerocketConfiguration.kubernetes: {allowedUnsafeSysctls: [""], clusterDNSIPs: [dns], maxPods: -1, shutdownGracePeriod: "1"}
    errors:
      small.spec.hostOSConfiguration.bottlerocketConfiguration.kubernetes.allowedUnsafeSysctls.0: must not be empty
      small.spec.hostOSConfiguration.bottlerocketConfiguration.kubernetes.clusterDNSIPs.0: an IP address
      small.spec.hostOSConfiguration.bottlerocketConfiguration.kubernetes.maxPods: at least 0
      small.spec.hostOSConfiguration.bottlerocketConfiguration.kubernetes.shutdownGracePeriod: a duration
  - set: {small.spec.hostOSConfiguration.bottlerocketConfiguration: {kernel: {sysctlSettings: {"": a}}, boot: {bootKernelParameters: {"": [a]}}}}
    errors:
      small.spec.hostOSConfiguration.bottlerocketConfiguration.kernel.sysctlSettings.: the key must not be empty
      small.spec.hostOSConfiguration.bottlerocketConfiguration.boot.bootKernelParameters.: the key must not be empty

  # The datacenter as the start of a path
  - set: {site.spec.datacenter: /dc1}
    errors: {site.spec.datacenter: without a / at either end}
  - set: {site.spec.datacenter: /dc1, site.spec.network: /dc1/network/nodes}
    errors: {site.spec.datacenter: without a / at either end}
  - set: {site.spec.datacenter: dc1/}
    errors: {site.spec.datacenter: without a / at either end}
  - set: {site.spec.datacenter: europe/dc1}
  - set: {cluster: null}
    warnings: {site: without a Cluster}
