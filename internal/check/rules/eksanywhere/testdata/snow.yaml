objects:
  cluster:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: Cluster
    metadata: {name: shop}
    spec:
      kubernetesVersion: "1.33"
      datacenterRef: {kind: SnowDatacenterConfig, name: site}
      clusterNetwork:
        cniConfig: {cilium: {}}
        pods: {cidrBlocks: [10.200.0.0/16]}
        services: {cidrBlocks: [10.100.0.0/16]}
      controlPlaneConfiguration:
        count: 3
        endpoint: {host: 198.51.100.10}
        machineGroupRef: {kind: SnowMachineConfig, name: small}
      workerNodeGroupConfigurations:
        - {name: web, count: 2, machineGroupRef: {kind: SnowMachineConfig, name: large}}
  site:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: SnowDatacenterConfig
    metadata: {name: site}
    spec:
      identityRef: {kind: Secret, name: devices}
  small:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: SnowMachineConfig
    metadata: {name: small}
    spec: &machine
      osFamily: ubuntu
      sshKeyName: admin
      devices: [198.51.100.2]
      network: {directNetworkInterfaces: [{index: 1, primary: true, ipPoolRef: {kind: SnowIPPool, name: nodes}}]}
  large:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: SnowMachineConfig
    metadata: {name: large}
    spec: *machine
  pool:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: SnowIPPool
    metadata: {name: nodes}
    spec:
      pools: [{ipStart: 198.51.100.20, ipEnd: 198.51.100.90, subnet: 198.51.100.0/24, gateway: 198.51.100.1}]

cases:
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: 10.100.0.9}
    errors: {cluster.spec.controlPlaneConfiguration.endpoint.host: lies inside}
  - set: {site.spec: {}}
    warnings: {site.spec.identityRef: Flux or kubectl}
  - set: {site.spec.identityRef.kind: null}
    errors: {site.spec.identityRef.kind: is required}
  - set: {small.spec.devices: [], small.spec.osFamily: null}
    errors: {small.spec.devices: at least 1 item, small.spec.osFamily: is required}
  - set: {small.spec.osFamily: redhat, small.spec.instanceType: m5.large}
    errors: {small.spec.osFamily: '"ubuntu" or "bottlerocket"', small.spec.instanceType: an instance type of Snow}
  - set: {small.spec.instanceType: sbe-g.12xlarge, small.spec.physicalNetworkConnector: RJ45}
  - set: {small.spec.physicalNetworkConnector: USB}
    errors: {small.spec.physicalNetworkConnector: 'must be "SFP_PLUS"'}
  - set: {small.spec.sshKeyName: null}
    warnings: {small.spec.sshKeyName: Flux or kubectl}
  - set: {small.spec.network: {}}
    errors: {small.spec.network.directNetworkInterfaces: is required}
  - set: {small.spec.network.directNetworkInterfaces.0.primary: false}
    errors: {small.spec.network.directNetworkInterfaces: primary set to true}
  - set: {small.spec.network.directNetworkInterfaces.1: {index: 2, primary: true, dhcp: true}}
    errors: {small.spec.network.directNetworkInterfaces.1.primary: must not be true beside}
  - set: {small.spec.network.directNetworkInterfaces.0.ipPoolRef.kind: null}
    warnings: {small.spec.network.directNetworkInterfaces.0.ipPoolRef.kind: leaves the pool out}
  - set: {small.spec.network.directNetworkInterfaces.0.ipPoolRef.name: spare}
    bundleErrors: {small.spec.network.directNetworkInterfaces.0.ipPoolRef.name: names no SnowIPPool}
  - set: {cluster.spec.externalEtcdConfiguration: {count: 3, machineGroupRef: {kind: SnowMachineConfig, name: small}}}
  - set:
      cluster.spec.externalEtcdConfiguration: {count: 3, machineGroupRef: {kind: SnowMachineConfig, name: small}}
      small.spec.network.directNetworkInterfaces.1: {index: 2, dhcp: true}
    bundleErrors:
      small.spec.network.directNetworkInterfaces.1.dhcp: external etcd
      small.spec.network.directNetworkInterfaces.1.ipPoolRef: external etcd
  - set: {small.spec.osFamily: bottlerocket}
    errors: {small.spec.containersVolume: is required where osFamily}
  - set: {small.spec.osFamily: bottlerocket, small.spec.containersVolume.size: 24}
    errors: {small.spec.containersVolume.size: at least 25}
  - set: {small.spec.nonRootVolumes: [{size: 8}, {size: 8, deviceName: /dev/sda2}]}
    errors: {small.spec.nonRootVolumes.0.deviceName: is required, small.spec.nonRootVolumes.1.deviceName: 'other than /dev/sda*'}
  - set: {small.spec.hostOSConfiguration.ntpConfiguration.servers: [""]}
    errors: {small.spec.hostOSConfiguration.ntpConfiguration.servers.0: a host name}
  - set: {pool.spec.pools.0.gateway: router, pool.spec.pools.0.subnet: 198.51.100.0}
    errors: {pool.spec.pools.0.gateway: an IP address, pool.spec.pools.0.subnet: a CIDR block}
  - set: {pool.spec.pools.0.ipEnd: 198.51.100.20}
    errors: {pool.spec.pools.0.ipEnd: must come after ipStart}
  - set: {pool.spec.pools.0.ipStart: 198.51.99.1}
    errors: {pool.spec.pools.0.ipStart: must lie in subnet}
  - set: {pool.metadata.namespace: other}
    bundleErrors: {pool.metadata.namespace: must be the same}
  - set: {pool.metadata.namespace: default}
  - set: {cluster: null}
    warnings: {site: without a Cluster}
