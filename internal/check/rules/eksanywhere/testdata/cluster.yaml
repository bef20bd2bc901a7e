objects:
  cluster:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: Cluster
    metadata: {name: shop}
    spec:
      kubernetesVersion: "1.33"
      datacenterRef: {kind: DockerDatacenterConfig, name: site}
      clusterNetwork:
        cniConfig: {cilium: {}}
        pods: {cidrBlocks: [10.200.0.0/16]}
        services: {cidrBlocks: [10.100.0.0/16]}
      controlPlaneConfiguration: {count: 3}
      workerNodeGroupConfigurations: [{name: web, count: 2}]
  site:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: DockerDatacenterConfig
    metadata: {name: site}
    spec: {}

cases:
  # Names, references and versions
  - set: {cluster.metadata.name: 9lives}
    errors: {cluster.metadata.name: beginning with a letter}
  - set: {cluster.metadata.name: a}
    errors: {cluster.metadata.name: '2 to 35'}
  - set: {cluster.metadata.name: abcdefghij-abcdefghij-abcdefghij-abc}
    errors: {cluster.metadata.name: '2 to 35'}
  - set: {cluster.metadata.name: abcdefghij-abcdefghij-abcdefghij-ab}
  - set: {cluster.spec.datacenterRef: null}
    errors: {cluster.spec.datacenterRef: is required}
  - set: {cluster.spec.datacenterRef.kind: AWSDatacenterConfig}
    errors: {cluster.spec.datacenterRef.kind: 'must be "VSphereDatacenterConfig"'}
  - set: {cluster.spec.datacenterRef.name: ""}
    errors: {cluster.spec.datacenterRef.name: must not be empty}
  - set: {cluster: null}
    warnings: {site: without a Cluster}
  - set: {site: null}
    bundleErrors: {cluster.spec.datacenterRef.name: names no DockerDatacenterConfig}
  - set: {site.metadata.namespace: other}
    bundleErrors: {site.metadata.namespace: must be the same as metadata.namespace}
  - set: {site.metadata.namespace: default}
    bundleErrors: {site.metadata.namespace: in both or in neither}
  - set:
      site.metadata.namespace: a
      twin: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: DockerDatacenterConfig, metadata: {name: site, namespace: b}}
    bundleErrors: {cluster.spec.datacenterRef.name: in this namespace}
  - set: {twin: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: DockerDatacenterConfig, metadata: {name: site, namespace: b}}}
    warnings: {twin.metadata.namespace: takes the last object}
  - set: {earlier: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: DockerDatacenterConfig, metadata: {name: site, namespace: b}}}
  - set: {cluster.spec.controlPlaneConfiguration.machineGroupRef: {kind: VSphereMachineConfig, name: small}}
    bundleErrors: {cluster.spec.controlPlaneConfiguration.machineGroupRef.name: names no VSphereMachineConfig}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef: {kind: SnowMachineConfig}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.machineGroupRef.name: is required}
  - set: {cluster.spec.controlPlaneConfiguration.machineGroupRef: {name: small}}
  - set: {cluster.spec.eksaVersion: v0.9223372036854775808.0}
    errors: {cluster.spec.eksaVersion: a semantic version}
  - set: {cluster.spec.bundlesRef: {name: bundles-1, namespace: eksa-system}}
  - set: {cluster.spec.kubernetesVersion: null}
    errors: {cluster.spec.kubernetesVersion: is required}
  - set: {cluster.spec.kubernetesVersion: "1.3"}
    errors: {cluster.spec.kubernetesVersion: from 1.18 on}
  - set: {cluster.spec.kubernetesVersion: v1.33.1}
    errors: {cluster.spec.kubernetesVersion: a minor version}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubernetesVersion: "1.31"}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubernetesVersion: "1.30"}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.kubernetesVersion: at most two minor versions older}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubernetesVersion: "1.34"}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.kubernetesVersion: 'must be the cluster''s kubernetesVersion'}
  - set: {cluster.spec.eksaVersion: v0.24.0-rc.1+build}
  - set: {cluster.spec.eksaVersion: "0.24"}
    errors: {cluster.spec.eksaVersion: semantic version}
  - set: {cluster.spec.eksaVersion: v0.24.0, cluster.spec.bundlesRef: {apiVersion: v1, name: a, namespace: b}}
    errors: {cluster.spec.bundlesRef: together with eksaVersion}

  # The control plane
  - set: {cluster.spec.controlPlaneConfiguration: null}
    errors: {cluster.spec.controlPlaneConfiguration: is required}
  - set: {cluster.spec.controlPlaneConfiguration.count: null}
    errors: {cluster.spec.controlPlaneConfiguration.count: is required}
  - set: {cluster.spec.controlPlaneConfiguration.count: 0}
    errors: {cluster.spec.controlPlaneConfiguration.count: at least 1}
  - set: {cluster.spec.controlPlaneConfiguration.count: 2}
    errors: {cluster.spec.controlPlaneConfiguration.count: must be odd}
  - set: {cluster.spec.controlPlaneConfiguration.count: 2, cluster.spec.externalEtcdConfiguration: {count: 3}}
  - set: {cluster.spec.externalEtcdConfiguration: {count: 2}}
    errors: {cluster.spec.externalEtcdConfiguration.count: must be odd}
  - set: {cluster.spec.externalEtcdConfiguration: {count: -1}}
    errors: {cluster.spec.externalEtcdConfiguration.count: at least 1}
  - set: {cluster.spec.externalEtcdConfiguration: {}}
    errors: {cluster.spec.externalEtcdConfiguration.count: is required}
  - set: {cluster.spec.controlPlaneConfiguration.endpoint: {host: 198.51.100.10}}
    warnings: {cluster.spec.controlPlaneConfiguration.endpoint: on Docker}
  - set: {cluster.spec.controlPlaneConfiguration.certSans: [api.example.com, "::1", localhost]}
    errors: {cluster.spec.controlPlaneConfiguration.certSans.2: a domain name}
  - set: {cluster.spec.controlPlaneConfiguration.apiServerExtraArgs: {oidc-client-id: a}}
    warnings: {cluster.spec.controlPlaneConfiguration.apiServerExtraArgs: API_SERVER_EXTRA_ARGS_ENABLED}
  - set:
      cluster.spec.controlPlaneConfiguration.apiServerExtraArgs: {oidc-client-id: a}
      cluster.spec.identityProviderRefs: [{kind: OIDCConfig, name: sso}]
    errors: {cluster.spec.controlPlaneConfiguration.apiServerExtraArgs.oidc-client-id: belongs in the OIDCConfig}
    bundleErrors: {cluster.spec.identityProviderRefs.0.name: names no OIDCConfig}
    warnings: {cluster.spec.controlPlaneConfiguration.apiServerExtraArgs: is refused unless}
  - set: {cluster.spec.controlPlaneConfiguration.auditPolicyContent: "kind: Policy"}
  - set: {cluster.spec.controlPlaneConfiguration.auditPolicyContent: "a: b: c"}
    errors: {cluster.spec.controlPlaneConfiguration.auditPolicyContent: well-formed YAML}
  - set: {cluster.spec.etcdEncryption: [{resources: [secrets], providers: [{kms: {name: a, socketListenAddress: "unix:///a"}}]}]}
    errors: {cluster.spec.etcdEncryption: only available on vSphere}

  # Workers
  - set: {cluster.spec.workerNodeGroupConfigurations: []}
    errors: {cluster.spec.workerNodeGroupConfigurations: at least 1 item}
  - set: {cluster.spec.workerNodeGroupConfigurations.0: {}}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.name: Web}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.name: lower-case}
  - set: {cluster.spec.workerNodeGroupConfigurations.1: {name: web}}
    errors: {cluster.spec.workerNodeGroupConfigurations.1.name: 'must differ from workerNodeGroupConfigurations[0].name'}
  - set: {cluster.spec.workerNodeGroupConfigurations.1: {count: 1}}
    errors: {cluster.spec.workerNodeGroupConfigurations.1.name: is required}
  - set: {cluster.spec.workerNodeGroupConfigurations: [{}, {name: md-0}]}
    errors: {cluster.spec.workerNodeGroupConfigurations.1.name: which is the default}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.count: -1}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.count: at least 0}
  - set: {cluster.spec.workerNodeGroupConfigurations.0: {autoscalingConfiguration: {minCount: 3, maxCount: 5}}}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: {minCount: 3, maxCount: 5}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.count: must be from autoscalingConfiguration.minCount to}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: {maxCount: 1}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.count: must be from}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: {minCount: 2, maxCount: 1}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration.maxCount: at least minCount}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: {minCount: -1, maxCount: 3}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration.minCount: at least 0}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration: {minCount: 1}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.autoscalingConfiguration.maxCount: is required}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.labels: {"a b": c, d: "e f", example.com/g: ""}}
    errors:
      cluster.spec.workerNodeGroupConfigurations.0.labels.a b: the key must be
      cluster.spec.workerNodeGroupConfigurations.0.labels.d: a label value
  - set: {cluster.spec.controlPlaneConfiguration.taints: [{key: "-", value: "-", effect: Never}]}
    errors:
      cluster.spec.controlPlaneConfiguration.taints.0.key: a label key
      cluster.spec.controlPlaneConfiguration.taints.0.value: a label value
      cluster.spec.controlPlaneConfiguration.taints.0.effect: '"NoSchedule"'
  - set: {cluster.spec.workerNodeGroupConfigurations.0.taints: [{key: a, effect: NoExecute}]}
    errors: {cluster.spec.workerNodeGroupConfigurations: must have a group without}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.taints: [{key: a, effect: NoSchedule}], cluster.spec.managementCluster.name: shop}
    errors: {cluster.spec.workerNodeGroupConfigurations: must have a group without}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.taints: [{key: a, effect: NoSchedule}], cluster.spec.managementCluster.name: hub}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.taints: [{key: a, effect: PreferNoSchedule}]}
  - set: {cluster.spec.machineHealthCheck: {maxUnhealthy: 40%, nodeStartupTimeout: 1h30m}}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.machineHealthCheck: {maxUnhealthy: "4", unhealthyMachineTimeout: "300"}}
    errors:
      cluster.spec.workerNodeGroupConfigurations.0.machineHealthCheck.maxUnhealthy: a percentage
      cluster.spec.workerNodeGroupConfigurations.0.machineHealthCheck.unhealthyMachineTimeout: a duration

  # The kubelet
  - set:
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: KubeletConfiguration, maxPods: 50, evictionHard: {memory.available: 1Gi}, syncFrequency: 1m}
  - set: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {maxPods: 50}}
    errors: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration.kind: KubeletConfiguration}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration: {kind: KubeletConfiguration, max_pods: 50}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration.max_pods: 'did you mean "maxPods"?'}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration: {kind: KubeletConfiguration, providerID: a}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.kubeletConfiguration.providerID: is set by EKS Anywhere}
  - set:
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: KubeletConfiguration, maxPods: "50", syncFrequency: 5, clusterDNS: a, logging: {colour: red}}
    errors:
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration.maxPods: an integer of 32 bits
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration.syncFrequency: a duration
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration.clusterDNS: a list in which each item is a string
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration.logging: LoggingConfiguration
  - set:
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: KubeletConfiguration, reservedMemory: [{limits: {memory: "1e999999999"}}]}
    errors: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration.reservedMemory: a list}
  - set: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: KubeletConfiguration, podLogsDir: /logs}}
    errors: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration.podLogsDir: Kubernetes 1.29}
  - set: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: 1, apiVersion: 1}}
    errors:
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration.kind: KubeletConfiguration
      cluster.spec.controlPlaneConfiguration.kubeletConfiguration.apiVersion: v1beta1
  - set: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: KubeletConfiguration, apiVersion: kubelet/config/v1beta1}}
    errors: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration.apiVersion: v1beta1}
  - set: {cluster.spec.controlPlaneConfiguration.kubeletConfiguration: {kind: KubeletConfiguration, apiVersion: kubelet.config.k8s.io/v1beta1}}

  # Rollouts
  - set: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: RollingUpdate}}
  - set: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {}}
    errors: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.type: is required}
  - set: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: Recreate}}
    errors: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.type: '"RollingUpdate" or "InPlace"'}
  - set: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2}}}
    errors: {cluster.spec.controlPlaneConfiguration.upgradeRolloutStrategy.rollingUpdate.maxSurge: from 0 to 1}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: InPlace}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy.type: only for Tinkerbell and vSphere}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: RollingUpdate}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy.rollingUpdate: is required}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}}}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0}}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy.rollingUpdate: maxSurge or maxUnavailable above 0}
  - set: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: -1}}}
    errors: {cluster.spec.workerNodeGroupConfigurations.0.upgradeRolloutStrategy.rollingUpdate.maxSurge: at least 0}

  # The network
  - set: {cluster.spec.clusterNetwork.services.cidrBlocks: [10.200.128.0/20]}
    warnings: {cluster.spec.clusterNetwork.services.cidrBlocks.0: 'overlaps pods.cidrBlocks[0]'}
  - set: {cluster.spec.clusterNetwork.services.cidrBlocks: [10.192.0.0/12]}
    warnings: {cluster.spec.clusterNetwork.services.cidrBlocks.0: overlaps}
  - set: {cluster.spec.clusterNetwork.services.cidrBlocks: [10.201.0.0/16]}
  - set: {cluster.spec.clusterNetwork: null}
    errors: {cluster.spec.clusterNetwork: is required}
  - set: {cluster.spec.clusterNetwork.pods: null}
    errors: {cluster.spec.clusterNetwork.pods.cidrBlocks: is required}
  - set: {cluster.spec.clusterNetwork.services.cidrBlocks.1: 10.101.0.0/16}
    errors: {cluster.spec.clusterNetwork.services.cidrBlocks: exactly 1 item}
  - set: {cluster.spec.clusterNetwork.services.cidrBlocks.0: 10.100.0.0}
    errors: {cluster.spec.clusterNetwork.services.cidrBlocks.0: a CIDR block}
  - set: {cluster.spec.clusterNetwork.pods.cidrBlocks.0: 10.200.0.0/24}
    errors: {cluster.spec.clusterNetwork.pods.cidrBlocks.0: from 8 to 23}
  - set: {cluster.spec.clusterNetwork.pods.cidrBlocks.0: 10.0.0.0/7}
    errors: {cluster.spec.clusterNetwork.pods.cidrBlocks.0: from 8 to 23}
  - set: {cluster.spec.clusterNetwork.pods.cidrBlocks.0: 10.200.0.0/24, cluster.spec.clusterNetwork.nodes.cidrMaskSize: 26}
  - set: {cluster.spec.clusterNetwork.nodes.cidrMaskSize: 16}
    errors: {cluster.spec.clusterNetwork.nodes.cidrMaskSize: '1 to 16 more than the prefix length of pods.cidrBlocks[0]'}
  - set: {cluster.spec.clusterNetwork.cniConfig: null}
    errors: {cluster.spec.clusterNetwork.cniConfig: is required}
  - set: {cluster.spec.clusterNetwork.cniConfig: {}}
    errors: {cluster.spec.clusterNetwork.cniConfig: must have cilium or kindnetd}
  - set: {cluster.spec.clusterNetwork.cniConfig: {kindnetd: {}}}
  - set: {cluster.spec.clusterNetwork.cniConfig.kindnetd: {}}
    errors: {cluster.spec.clusterNetwork.cniConfig.kindnetd: together with cilium}
  - set: {cluster.spec.clusterNetwork.cni: cilium}
    errors: {cluster.spec.clusterNetwork.cni: must be left out where cniConfig}
  - set: {cluster.spec.clusterNetwork.cni: cilium-enterprise, cluster.spec.clusterNetwork.cniConfig: null}
  - set: {cluster.spec.clusterNetwork.cni: calico, cluster.spec.clusterNetwork.cniConfig: null}
    errors: {cluster.spec.clusterNetwork.cni: 'must be "cilium"'}
  - set: {cluster.spec.clusterNetwork.cniConfig.cilium: {policyEnforcementMode: strict}}
    errors: {cluster.spec.clusterNetwork.cniConfig.cilium.policyEnforcementMode: '"always"'}
  - set: {cluster.spec.clusterNetwork.cniConfig.cilium: {policyEnforcementMode: never, skipUpgrade: true}}
    errors: {cluster.spec.clusterNetwork.cniConfig.cilium.policyEnforcementMode: where skipUpgrade is true}
  - set: {cluster.spec.clusterNetwork.cniConfig.cilium: {routingMode: direct}}
    errors: {cluster.spec.clusterNetwork.cniConfig.cilium.ipv4NativeRoutingCIDR: is required where routingMode}
  - set: {cluster.spec.clusterNetwork.cniConfig.cilium: {routingMode: native}}
    warnings: {cluster.spec.clusterNetwork.cniConfig.cilium.routingMode: has no effect}
  - set: {cluster.spec.proxyConfiguration: {httpProxy: "proxy.example.com:3128", httpsProxy: "https://[::1]:3128"}}
  - set: {cluster.spec.proxyConfiguration: {httpProxy: "http://proxy.example.com"}}
    errors: {cluster.spec.proxyConfiguration.httpProxy: a host and a port, cluster.spec.proxyConfiguration.httpsProxy: is required}
  - set: {cluster.spec.proxyConfiguration: {httpProxy: ":3128", httpsProxy: "a:70000"}}
    errors: {cluster.spec.proxyConfiguration.httpProxy: a host and a port, cluster.spec.proxyConfiguration.httpsProxy: a host and a port}
  - set: {cluster.spec.registryMirrorConfiguration: {endpoint: mirror.example.com, ociNamespaces: [{registry: images.example.com}]}}
  - set: {cluster.spec.registryMirrorConfiguration: {port: "0", ociNamespaces: [{registry: ""}]}}
    errors:
      cluster.spec.registryMirrorConfiguration.endpoint: is required
      cluster.spec.registryMirrorConfiguration.port: a port
      cluster.spec.registryMirrorConfiguration.ociNamespaces.0.registry: must not be empty
  - set:
      cluster.spec.registryMirrorConfiguration: {endpoint: a, ociNamespaces: [{registry: 783794618700.dkr.ecr.a.amazonaws.com}, {registry: 783794618700.dkr.ecr.b.amazonaws.com}]}
    errors: {cluster.spec.registryMirrorConfiguration.ociNamespaces.1.registry: only one may be mirrored}

  # Add-ons
  - set: {cluster.spec.gitOpsRef: {kind: GitRepository}}
    errors: {cluster.spec.gitOpsRef.kind: '"FluxConfig" or "GitOpsConfig"', cluster.spec.gitOpsRef.name: is required}
  - set: {cluster.spec.gitOpsRef: {kind: FluxConfig, name: fleet}}
    bundleErrors: {cluster.spec.gitOpsRef.name: names no FluxConfig}
  - set: {cluster.spec.identityProviderRefs: [{kind: LDAPConfig, name: a}]}
    errors: {cluster.spec.identityProviderRefs.0.kind: '"OIDCConfig" or "AWSIamConfig"'}
  - set: {cluster.spec.podIamConfig: {serviceAccountIssuer: ""}}
    errors: {cluster.spec.podIamConfig.serviceAccountIssuer: must not be empty}
  - set: {cluster.spec.packages: {controller: {}, cronjob: {}}}
  - set: {cluster.spec.packages: {controller: {}, cronjob: {}}, cluster.spec.managementCluster.name: hub}
    errors: {cluster.spec.packages.controller: manages itself, cluster.spec.packages.cronjob: manages itself}
  - set: {second: {apiVersion: anywhere.eks.amazonaws.com/v1alpha1, kind: Cluster, metadata: {name: lab}}}
    errors:
      second.spec.datacenterRef: is required
      second.spec.kubernetesVersion: is required
      second.spec.controlPlaneConfiguration: is required
      second.spec.clusterNetwork: is required
    warnings: {second: is not the first Cluster}
