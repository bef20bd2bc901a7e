objects:
  cluster:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: Cluster
    metadata: {name: shop}
    spec:
      kubernetesVersion: "1.33"
      datacenterRef: {kind: TinkerbellDatacenterConfig, name: site}
      clusterNetwork:
        cniConfig: {cilium: {}}
        pods: {cidrBlocks: [10.200.0.0/16]}
        services: {cidrBlocks: [10.100.0.0/16]}
      controlPlaneConfiguration:
        count: 3
        endpoint: {host: 198.51.100.10}
        machineGroupRef: {kind: TinkerbellMachineConfig, name: small}
      workerNodeGroupConfigurations:
        - {name: web, count: 2, machineGroupRef: {kind: TinkerbellMachineConfig, name: large}}
  site:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: TinkerbellDatacenterConfig
    metadata: {name: site}
    spec:
      tinkerbellIP: 198.51.100.11
      osImageURL: https://files.example.com/ubuntu-1.33.gz
  small:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: TinkerbellMachineConfig
    metadata: {name: small}
    spec: &machine
      osFamily: ubuntu
      hardwareSelector: {rack: one}
      users: [{name: admin, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
  large:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: TinkerbellMachineConfig
    metadata: {name: large}
    spec: *machine

cases:
  # The cluster
  - set: {cluster.spec.workerNodeGroupConfigurations: null}
  - set: {cluster.spec.workerNodeGroupConfigurations: null, cluster.spec.controlPlaneConfiguration.taints: [{key: a, effect: NoSchedule}]}
    errors: {cluster.spec.controlPlaneConfiguration.taints: every pod runs on the control plane}
  - set: {cluster.spec.workerNodeGroupConfigurations: null, cluster.spec.kubernetesVersion: "1.21", site.spec.osImageURL: /121}
    errors: {cluster.spec.workerNodeGroupConfigurations: before Kubernetes 1.22}
  - set: {cluster.spec.kubernetesVersion: "1.20"}
    errors: {cluster.spec.kubernetesVersion: use 1.21 or later}
  - set: {cluster.spec.externalEtcdConfiguration: {count: 3, machineGroupRef: {kind: TinkerbellMachineConfig, name: small}}}
    errors: {cluster.spec.externalEtcdConfiguration: not available on Tinkerbell}
  - set:
      cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace}
      cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: InPlace}
  - set: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace}}
    errors:
      cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy.type: must be the same as controlPlaneConfiguration.upgradeRolloutStrategy.type
  - set:
      cluster.spec.workerNodeGroupConfigurations: null
      cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace, rollingUpdate: {}}
    errors: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.rollingUpdate: where type is InPlace}
  - set:
      cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace}
      cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: InPlace}
      cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: {maxCount: 3}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: is InPlace}

  # The datacenter
  - set: {site.spec.tinkerbellIP: stack}
    errors: {site.spec.tinkerbellIP: an IP address}
  - set: {site.spec.tinkerbellIP: 198.51.100.10}
    bundleErrors: {cluster.spec.controlPlaneConfiguration.endpoint.host: must differ from spec.tinkerbellIP}
  - set: {site.spec.osImageURL: ubuntu.gz, site.spec.hookImagesURLPath: hook}
    errors: {site.spec.osImageURL: a URL, site.spec.hookImagesURLPath: a URL}
  - set: {site.spec.hookIsoURL: https://files.example.com/hook.iso, site.spec.isoBoot: true}
  - set: {site.spec.hookIsoURL: https://files.example.com/hook.iso}
    errors: {site.spec.hookIsoURL: unless isoBoot is true}
  - set: {site.spec.hookIsoURL: https://files.example.com/hook.img, site.spec.isoBoot: true}
    errors: {site.spec.hookIsoURL: ends in .iso}
  - set: {cluster.spec.proxyConfiguration: {httpProxy: "a:1", httpsProxy: "a:1"}}
    bundleErrors: {site.spec.hookImagesURLPath: is required where the Cluster has spec.proxyConfiguration}

  # Images
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubernetesVersion: "1.32"}
    bundleErrors: {site.spec.osImageURL: 'must hold the Cluster''s spec.workerNodeGroupConfigurations[0].kubernetesVersion'}
  - set: {small.spec.osImageURL: /1-33}
    bundleErrors: {small.spec.osImageURL: must be left out where the datacenter config}
  - set: {site.spec.osImageURL: null, small.spec.osImageURL: /1_32}
    bundleErrors: {small.spec.osImageURL: 'must hold the Cluster''s spec.kubernetesVersion', large.spec.osImageURL: is required unless}
  - set: {large.spec.osImageURL: image}
    errors: {large.spec.osImageURL: a URL}
  - set: {large.spec.osFamily: redhat}
    bundleErrors: {large.spec.osFamily: must be the same}
  - set: {large.spec.osFamily: ""}
    errors: {large.spec.osFamily: 'must be "ubuntu"'}
  - set: {cluster.spec.workerNodeGroupConfigurations: null, small.spec.osFamily: bottlerocket}
    bundleErrors: {small.spec.osFamily: is 1.29 or later}
  - set:
      cluster.spec.workerNodeGroupConfigurations: null
      small.spec.osFamily: bottlerocket
      cluster.spec.kubernetesVersion: "1.28"
      site.spec.osImageURL: null
  - set:
      cluster.spec.workerNodeGroupConfigurations: null
      small.spec.osFamily: bottlerocket
      cluster.spec.kubernetesVersion: "1.28"
      site.spec.osImageURL: null
      cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: InPlace}
    bundleErrors: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.type: is bottlerocket}

  # Machines
  - set: {small.spec.hardwareSelector: {}}
    errors: {small.spec.hardwareSelector: must have 1 label}
  - set: {small.spec.hardwareSelector.row: two}
    errors: {small.spec.hardwareSelector: exactly 1 label}
  - set: {small.spec.hardwareAffinity: {required: [{}]}}
    errors: {small.spec.hardwareAffinity: together with hardwareSelector}
  - set: {small.spec.hardwareSelector: null, small.spec.hardwareAffinity: {required: [{}], preferred: [{weight: 1}]}}
  - set: {small.spec.hardwareSelector: null, small.spec.hardwareAffinity: {required: []}}
    errors: {small.spec.hardwareAffinity.required: at least 1 item}
  - set:
      small.spec.hardwareSelector: null
      small.spec.hardwareAffinity.required: [{labelSelector: {matchExpressions: [{key: a, operator: In}, {key: a, operator: Gt}]}}]
    errors:
      small.spec.hardwareAffinity.required.0.labelSelector.matchExpressions.0.values: is required
      small.spec.hardwareAffinity.required.0.labelSelector.matchExpressions.1.operator: 'must be "In"'
  - set:
      small.spec.hardwareSelector: null
      small.spec.hardwareAffinity.required: [{}]
      small.spec.hardwareAffinity.preferred: [{weight: 1, hardwareAffinityTerm: {labelSelector: {matchExpressions: [{key: a, operator: Exists, values: [b]}]}}}]
    errors: {small.spec.hardwareAffinity.preferred.0.hardwareAffinityTerm.labelSelector.matchExpressions.0.values: must be left out}
  - set: {small.spec.users: null}
    errors: {small.spec.users: is required}
  - set: {small.spec.users: [{name: admin}]}
    warnings: {small.spec.users.0.sshAuthorizedKeys: Flux or kubectl}
  - set: {small.spec.hostOSConfiguration.bottlerocketConfiguration: {}}
    errors: {small.spec.hostOSConfiguration.bottlerocketConfiguration: only for the OS family}
  - set: {small.spec.templateRef: {kind: TinkerbellTemplateConfig, name: own}}
    bundleErrors: {small.spec.templateRef.name: names no TinkerbellTemplateConfig}
  - set:
      small.spec.templateRef: {kind: TinkerbellTemplateConfig, name: own}
      template: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: TinkerbellTemplateConfig, metadata: {name: own}}
  - set:
      small.spec.templateRef: {kind: TinkerbellTemplateConfig, name: install}
      install:
        apiVersion: anywhere.eks.amazonaws.com/v1alpha1
        kind: TinkerbellTemplateConfig
        metadata: {name: install, namespace: default}
        spec: {template: {name: install, global_timeout: 900, tasks: [{name: disk, worker: one, actions: [{name: write, image: writer}]}]}}
  - set: {cluster: null}
    warnings: {site: without a Cluster}
  - set:
      install:
        apiVersion: anywhere.eks.amazonaws.com/v1alpha1
        kind: TinkerbellTemplateConfig
        metadata: {name: install}
        spec: {template: {name: "", global_timeout: 900, tasks: []}}
    errors: {install.spec.template.name: must not be empty, install.spec.template.tasks: at least 1 item}
  - set:
      install:
        apiVersion: anywhere.eks.amazonaws.com/v1alpha1
        kind: TinkerbellTemplateConfig
        metadata: {name: install}
        spec:
          template:
            name: install
            global_timeout: 900
            tasks:
              - {name: disk, worker: one, actions: [{name: write, image: writer}, {name: write, image: ""}]}
              - {name: disk, worker: one, actions: [{name: write, image: writer}]}
    errors:
      install.spec.template.tasks.0.actions.1.name: must differ
      install.spec.template.tasks.0.actions.1.image: must not be empty
      install.spec.template.tasks.1.name: must differ
