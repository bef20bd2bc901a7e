objects:
  cluster:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: Cluster
    metadata: {name: shop}
    spec:
      kubernetesVersion: "1.33"
      datacenterRef: {kind: CloudStackDatacenterConfig, name: site}
      clusterNetwork:
        cniConfig: {cilium: {}}
        pods: {cidrBlocks: [10.200.0.0/16]}
        services: {cidrBlocks: [10.100.0.0/16]}
      controlPlaneConfiguration:
        count: 3
        endpoint: {host: 198.51.100.10}
        machineGroupRef: {kind: CloudStackMachineConfig, name: small}
      workerNodeGroupConfigurations:
        - {name: web, count: 2, machineGroupRef: {kind: CloudStackMachineConfig, name: large}}
  site:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: CloudStackDatacenterConfig
    metadata: {name: site}
    spec:
      availabilityZones:
        - name: east
          domain: shops
          credentialsRef: global
          managementApiEndpoint: https://stack.example.com/client/api
          zone: {name: east, network: {name: nodes}}
  small:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: CloudStackMachineConfig
    metadata: {name: small}
    spec: &machine
      computeOffering: {name: medium}
      template: {name: rhel-133}
      users: [{name: capc, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
  large:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: CloudStackMachineConfig
    metadata: {name: large}
    spec: *machine

cases:
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: "api.example.com:8443"}
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: "api.example.com:0"}
    errors: {cluster.spec.controlPlaneConfiguration.endpoint.host: a port from 1 to 65535}
  - set: {cluster.spec.controlPlaneConfiguration.endpoint.host: "10.200.0.9:6443"}
    warnings: {cluster.spec.controlPlaneConfiguration.endpoint.host: lies inside}
  - set: {site.spec: {}}
    errors: {site.spec.availabilityZones: is required}
  - set: {site.spec: {zones: [{name: east, network: {id: "7"}}]}}
  - set: {site.spec: {zones: [{network: {}}], managementApiEndpoint: "://"}}
    errors: {site.spec.zones.0.network.name: is required unless id, site.spec.managementApiEndpoint: a URL}
  - set: {site.spec.availabilityZones.0.zone.network.name: ""}
    errors: {site.spec.availabilityZones.0.zone.network.name: is required unless id}
  - set: {site.spec.availabilityZones.0.managementApiEndpoint: "://"}
    errors: {site.spec.availabilityZones.0.managementApiEndpoint: a URL}
  - set: {site.spec.availabilityZones.0.name: east side}
    errors: {site.spec.availabilityZones.0.name: a label value}
  - set: {site.spec.availabilityZones.1: {name: east, domain: a, credentialsRef: b, managementApiEndpoint: c, zone: {network: {name: d}}}}
    errors: {site.spec.availabilityZones.1.name: must differ}
  - set: {small.spec.computeOffering: {}, small.spec.template: {}}
    errors: {small.spec.computeOffering.name: is required unless id, small.spec.template.name: is required unless id}
  - set: {large.spec.template.name: rhel-132}
    bundleErrors: {large.spec.template.name: 'must hold the Cluster''s spec.kubernetesVersion'}
  - set: {small.spec.diskOffering: {id: "7", device: /dev/vdb, filesystem: xfs, label: data, mountPath: /data}}
  - set: {small.spec.diskOffering: {name: a, device: "", filesystem: xfs, label: data, mountPath: /}}
    errors: {small.spec.diskOffering.device: must not be empty, small.spec.diskOffering.mountPath: an absolute path}
  - set: {small.spec.diskOffering: {device: /dev/vdb, filesystem: xfs, label: data, mountPath: /data}}
    errors: {small.spec.diskOffering.name: is required unless id}
  - set: {small.spec.affinity: near}
    errors: {small.spec.affinity: 'must be "pro"'}
  - set: {small.spec.affinity: pro, small.spec.affinityGroupIds: [a]}
    errors: {small.spec.affinityGroupIds: together with affinity}
  - set: {small.spec.userCustomDetails: {owner: a, firmware: b}}
    errors: {small.spec.userCustomDetails.firmware: reserves}
  - set: {small.spec.symlinks: {/a: /data/a, /b: /data/b/, c: /data/c}}
    errors: {small.spec.symlinks./b: absolute paths, small.spec.symlinks.c: absolute paths}
  - set: {small.spec.users: null}
    warnings: {small.spec.users: Flux or kubectl}
  - set: {cluster: null}
    warnings: {site: without a Cluster}
