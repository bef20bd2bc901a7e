# Objects whose verdict depends on the release or its feature gates. Each states its expected result:
#
#   taken        the releases that store it whole with their default gates: spans such as 30 to 32, or never
#   gated        a release that does not, and the gates with which it does
#   error in N   the start of each error of release N, in order; "warning in N" likewise
#
# The engine's tests run them in every release, and the conformance suite sends them to each real server.
---
# case: a kind that arrived
# taken: 33 to 37
# error in 31: Kubernetes 1.31 does not serve networking.k8s.io/v1 ServiceCIDR; 1.33 is the first release that does
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: {name: a}
spec: {cidrs: [192.168.7.0/24]}
---
# case: a kind that left beta
# taken: 34 to 37
apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: {name: a}
driverName: a.example.com
parameters: {iops: "3"}
---
# case: a group that left beta
# taken: 34 to 37
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: a}
spec: {}
---
# case: a beta version that was removed
# taken: 30 to 31
# warning in 31: flowcontrol.apiserver.k8s.io/v1beta3 FlowSchema is deprecated
# error in 32: Kubernetes 1.32 does not serve flowcontrol.apiserver.k8s.io/v1beta3 FlowSchema; 1.31 is the last release that does
apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
kind: FlowSchema
metadata: {name: a}
spec: {priorityLevelConfiguration: {name: workload-low}}
---
# case: a level of priority in that version
# taken: 30 to 31
apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
kind: PriorityLevelConfiguration
metadata: {name: a}
spec: {type: Limited, limited: {nominalConcurrencyShares: 5, limitResponse: {type: Reject}}}
---
# case: a field in the status of a Node
# taken: 33 to 37
apiVersion: v1
kind: Node
metadata: {name: a}
status: {nodeInfo: {swap: {capacity: 1024}}}
---
# case: a field that the release lacks
# taken: 35 to 37
# gated: 34 HostnameOverride
# error in 31: spec.hostnameOverride: no such field; the target is 1.31; 1.34 is the first release that has it, behind the feature gate HostnameOverride, and 1.35 is the first release that has it by default
# error in 34: spec.hostnameOverride: the API server would drop this field; in Kubernetes 1.34 it needs the feature gate HostnameOverride, and 1.35 is the first release that has it by default
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  hostnameOverride: b
---
# case: a false that the release drops
# taken: 33 to 37
# gated: 30 UserNamespacesSupport
# error in 32: spec.template.spec.hostUsers: the API server would drop this field
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
      hostUsers: false
---
# case: an image volume, which goes with its mounts
# taken: 35 to 37
# gated: 31 ImageVolume
# error in 33: spec.containers[0].volumeMounts: the API server would drop this field
# error in 33: spec.volumes: the API server would drop this field
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /v}]}]
  volumes: [{name: v, image: {reference: b}}]
---
# case: a sub-path of an image volume
# taken: 35 to 37
# gated: 33 ImageVolume
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /v, subPath: s}]}]
  volumes: [{name: v, image: {reference: b}}]
---
# case: a value that the release replaces
# taken: 33 to 37
# gated: 31 ProcMountType UserNamespacesSupport
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, securityContext: {procMount: Unmasked}}]
  hostUsers: false
---
# case: the default of a gated field
# taken: 30 to 37
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, securityContext: {procMount: Default}}]
---
# case: an empty object that the release drops
# taken: 32 to 37
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  resources: {}
---
# case: resources of a pod
# taken: 34 to 37
# gated: 32 PodLevelResources
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  resources: {limits: {cpu: "1"}}
---
# case: a resize policy
# taken: 33 to 37
# gated: 30 InPlacePodVerticalScaling
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]}]
---
# case: a recursive read-only mount
# taken: 31 to 37
# gated: 30 RecursiveReadOnlyMounts
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /v, readOnly: true, recursiveReadOnly: Enabled}]}]
  volumes: [{name: v, emptyDir: {}}]
---
# case: a policy for supplemental groups
# taken: 33 to 37
# gated: 31 SupplementalGroupsPolicy
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  securityContext: {supplementalGroupsPolicy: Strict}
---
# case: a policy for SELinux labels
# taken: 33 to 37
# gated: 32 SELinuxChangePolicy
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  securityContext: {seLinuxChangePolicy: Recursive}
---
# case: a gated value of a gated field
# taken: 37 to 37
# gated: 33 SELinuxMount
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  securityContext: {seLinuxChangePolicy: MountOption}
---
# case: label keys in an affinity
# taken: 31 to 37
# gated: 30 MatchLabelKeysInPodAffinity
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}, matchLabelKeys: [app]}]}}
---
# case: claims of a pod
# taken: 34 to 37
# gated: 31 DynamicResourceAllocation
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, resources: {claims: [{name: c, request: r}]}}]
  resourceClaims: [{name: c, resourceClaimName: c}, {name: d, resourceClaimTemplateName: d}]
---
# case: restart rules
# taken: 35 to 37
# gated: 34 ContainerRestartRules
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [7]}}]}]
---
# case: a value behind two gates
# taken: 36 to 37
# gated: 35 RestartAllContainersOnContainerExits
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, restartPolicy: Never, restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [7]}}]}]
---
# case: a variable from a file
# taken: 35 to 37
# gated: 34 EnvFiles
# error in 34: spec.containers[0].env[0].valueFrom.fileKeyRef: the API server would drop this field
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: p, key: A}}}]}]
  volumes: [{name: v, emptyDir: {}}]
---
# case: a stop signal, which is alpha
# taken: never
# gated: 33 ContainerStopSignals
# error in 37: spec.containers[0].lifecycle: the API server would drop this field; in Kubernetes 1.37 it needs the feature gate ContainerStopSignals
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, lifecycle: {stopSignal: SIGUSR1}}]
  os: {name: linux}
---
# case: a projected trust bundle
# taken: 37 to 37
# gated: 31 ClusterTrustBundle ClusterTrustBundleProjection
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  volumes: [{name: v, projected: {sources: [{clusterTrustBundle: {name: b, path: p}}]}}]
---
# case: a projected certificate
# taken: 37 to 37
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  volumes: [{name: v, projected: {sources: [{podCertificate: {signerName: example.com/s, keyType: ED25519, credentialBundlePath: p}}]}}]
---
# case: a sidecar
# taken: 30 to 37
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  initContainers: [{name: b, image: b, restartPolicy: Always}]
---
# case: a gated operator
# taken: never
# gated: 35 TaintTolerationComparisonOperators
# error in 34: spec.tolerations[0].operator: no such value; the target is 1.34; 1.35 is the first release that has it, behind the feature gate TaintTolerationComparisonOperators
# error in 37: spec.tolerations[0].operator: is known to Kubernetes, but only allowed behind a feature gate that is off; in Kubernetes 1.37 it needs the feature gate TaintTolerationComparisonOperators
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  tolerations: [{key: k, operator: Gt, value: "5"}]
---
# case: a relaxed name of a variable
# taken: 32 to 37
# gated: 30 RelaxedEnvironmentVariableValidation
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, env: [{name: "1:a", value: b}]}]
---
# case: a search domain with an underscore
# taken: 33 to 37
# gated: 32 RelaxedDNSSearchValidation
# error in 31: spec.dnsConfig.searches[0]: must not be a lone dot, or hold an underscore; the target is 1.31; 1.32 is the first release that has it, behind the feature gate RelaxedDNSSearchValidation, and 1.33
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  dnsConfig: {searches: [_a.example.com]}
---
# case: the root as a search domain
# taken: 33 to 37
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  dnsConfig: {searches: [.]}
---
# case: a sleep of no time
# taken: 33 to 37
# gated: 32 PodLifecycleSleepActionAllowZero
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, lifecycle: {preStop: {sleep: {seconds: 0}}}}]
---
# case: a sleep
# taken: 30 to 37
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, lifecycle: {preStop: {sleep: {seconds: 3}}}}]
---
# case: a node affinity for a label value that cannot exist
# taken: 30 to 32
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: k, operator: In, values: ["a b"]}]}]}}}
---
# case: a volume for such nodes
# taken: 30 to 32
apiVersion: v1
kind: PersistentVolume
metadata: {name: a}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /v}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: k, operator: In, values: ["a b"]}]}]}}
---
# case: a block device in a user namespace
# taken: 33 to 33
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a, volumeDevices: [{name: v, devicePath: /dev/v}]}]
  hostUsers: false
  volumes: [{name: v, persistentVolumeClaim: {claimName: c}}]
---
# case: a restart to resize an init container
# taken: 33 to 35
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  initContainers: [{name: b, image: b, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]
---
# case: an image volume with no reference in a template
# taken: 35 to 36
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
      volumes: [{name: v, image: {}}]
---
# case: a StatefulSet whose pods are not valid
# taken: 30 to 33
# warning in 33: spec.template.spec.containers[0].ports[0].containerPort: must be between 1 and 65535, inclusive; Kubernetes 1.33 lets this pass, and 1.34 is the first release that refuses it
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a, ports: [{containerPort: 70000}]}]
---
# case: a StatefulSet whose claims are not valid
# taken: 30 to 33
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [Sometimes]}}]
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
---
# case: a StatefulSet whose pods end
# taken: never
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
      restartPolicy: Never
---
# case: a StatefulSet with a dot in the name of its Service
# taken: 30 to 32
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  serviceName: a.b
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
---
# case: unavailable pods of a StatefulSet
# taken: 37 to 37
# gated: 31 MaxUnavailableStatefulSet
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 2}}
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
---
# case: a StatefulSet that is recreated
# taken: never
# gated: 37 StatefulSetRecreateStrategy
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  updateStrategy: {type: Recreate}
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: a}]
---
# case: a field whose gate has been removed since
# taken: 31 to 37
# gated: 30 JobSuccessPolicy
# error in 30: spec.successPolicy: the API server would drop this field; in Kubernetes 1.30 it needs the feature gate JobSuccessPolicy, and 1.31 is the first release that has it by default
apiVersion: batch/v1
kind: Job
metadata: {name: a}
spec:
  completionMode: Indexed
  completions: 2
  successPolicy: {rules: [{succeededCount: 1}]}
  template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: that field in a CronJob, which keeps it
# taken: 30 to 37
apiVersion: batch/v1
kind: CronJob
metadata: {name: a}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      completionMode: Indexed
      completions: 2
      successPolicy: {rules: [{succeededCount: 1}]}
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: that field in a CronJob, which validates it
# taken: never
apiVersion: batch/v1
kind: CronJob
metadata: {name: a}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      successPolicy: {rules: []}
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: a CronJob's pod condition without a status
# taken: 34 to 37
# error in 33: spec.jobTemplate.spec.podFailurePolicy.rules[0].onPodConditions[0].status: is required; 1.34 is the first release
apiVersion: batch/v1
kind: CronJob
metadata: {name: a}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: a Job's pod condition without a status
# taken: 30 to 37
apiVersion: batch/v1
kind: Job
metadata: {name: a}
spec:
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
  template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: restart policies in a StatefulSet's containers
# taken: 30 to 33, 35 to 37
# gated: 34 ContainerRestartRules
# warning in 33: spec.template.spec.containers[0].restartPolicy: is stored, but the pods will be refused
# warning in 33: spec.template.spec.initContainers[0].restartPolicy: is stored, but the pods will be refused
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      initContainers: [{name: b, image: a, restartPolicy: Never}, {name: c, image: a, restartPolicy: Always}]
      containers: [{name: a, image: a, restartPolicy: Never}]
---
# case: a Job of another controller
# taken: 32 to 37
# gated: 30 JobManagedBy
apiVersion: batch/v1
kind: Job
metadata: {name: a}
spec:
  managedBy: example.com/queue
  template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: a Job with limits for each index
# taken: 30 to 37
apiVersion: batch/v1
kind: Job
metadata: {name: a}
spec:
  completionMode: Indexed
  completions: 2
  backoffLimitPerIndex: 1
  maxFailedIndexes: 1
  podReplacementPolicy: Failed
  template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
---
# case: a distribution of traffic
# taken: 31 to 37
# gated: 30 ServiceTrafficDistribution
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {ports: [{port: 80}], trafficDistribution: PreferClose}
---
# case: a later distribution of traffic
# taken: 34 to 37
# gated: 33 PreferSameTrafficDistribution
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {ports: [{port: 80}], trafficDistribution: PreferSameNode}
---
# case: a Service whose name starts with a digit
# taken: 36 to 37
# gated: 34 RelaxedServiceNameValidation
apiVersion: v1
kind: Service
metadata: {name: 1a}
spec: {ports: [{port: 80}]}
---
# case: an Ingress to such a Service
# taken: 36 to 37
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a}
spec: {defaultBackend: {service: {name: 1a, port: {number: 80}}}}
---
# case: a load balancer on the kubelet's port
# taken: 33 to 37
# error in 32: spec.ports[0].port: a load balancer must not expose the port of the kubelet; 1.33 is the first release that has it, and the target is 1.32
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {type: LoadBalancer, ports: [{port: 10250}]}
---
# case: a range with host bits
# taken: 30 to 35
# warning in 31: spec.ingress[0].from[0].ipBlock.cidr: CIDR value (value) is ambiguous
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: a}
spec: {podSelector: {}, ingress: [{from: [{ipBlock: {cidr: 10.0.0.1/24}}]}]}
---
# case: an address with a leading zero
# taken: 30 to 35
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {ports: [{port: 80}], externalIPs: [192.0.2.01]}
---
# case: an IPv6 endpoint that is not in its shortest form
# taken: 30 to 32
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: a}
addressType: IPv6
endpoints: [{addresses: ["2001:db8:0::1"]}]
---
# case: hints for nodes
# taken: 34 to 37
# gated: 33 PreferSameTrafficDistribution
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: a}
addressType: IPv4
endpoints: [{addresses: [192.0.2.1], hints: {forNodes: [{name: b}]}}]
---
# case: a tolerance of an autoscaler
# taken: 35 to 37
# gated: 33 HPAConfigurableTolerance
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  maxReplicas: 3
  behavior: {scaleUp: {tolerance: 50m}}
---
# case: an autoscaler down to no pods
# taken: 37 to 37
# gated: 31 HPAScaleToZero
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  maxReplicas: 3
  minReplicas: 0
  metrics: [{type: External, external: {metric: {name: m}, target: {type: Value, value: "1"}}}]
---
# case: an autoscaler whose target has no group
# taken: 30 to 33
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {kind: Deployment, name: a}
  maxReplicas: 3
---
# case: a class of attributes of a claim
# taken: 34 to 37
# gated: 31 VolumeAttributesClass
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  volumeAttributesClassName: fast
---
# case: a class of attributes of a volume, which one release forgets to drop
# taken: 30 to 30, 34 to 37
apiVersion: v1
kind: PersistentVolume
metadata: {name: a}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: a.example.com, volumeHandle: v}
  volumeAttributesClassName: fast
---
# case: tolerations of a claim, which another forgets to drop
# taken: 34 to 34, 36 to 37
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: a}
spec: {devices: {requests: [{name: r, exactly: {deviceClassName: c, tolerations: [{key: k}]}}]}}
---
# case: a source in another namespace
# taken: never
# gated: 31 CrossNamespaceVolumeDataSource
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  dataSourceRef: {kind: PersistentVolumeClaim, name: b, namespace: c}
---
# case: a quota for a class of attributes
# taken: 33 to 37
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec:
  hard: {persistentvolumeclaims: "1"}
  scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: In, values: [fast]}]}
---
# case: a driver that updates its count
# taken: 35 to 37
# gated: 33 MutableCSINodeAllocatableCount
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: a}
spec: {nodeAllocatableUpdatePeriodSeconds: 60}
---
# case: a lease with a strategy
# taken: never
# gated: 31 CoordinatedLeaderElection
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: a}
spec: {strategy: OldestEmulationVersion, preferredHolder: b}
---
# case: a review with a selector
# taken: 32 to 37
# gated: 31 AuthorizeWithSelectors
apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
spec: {user: a, resourceAttributes: {verb: list, resource: pods, labelSelector: {rawSelector: a=b}, fieldSelector: {rawSelector: a=b}}}
---
# case: selectable fields of a CRD
# taken: 31 to 37
# gated: 30 CustomResourceFieldSelectors
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      selectableFields: [{jsonPath: .spec}]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string}
---
# case: a rule about addresses
# taken: 31 to 37
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, maxLength: 10, x-kubernetes-validations: [{rule: "isIP(self)"}]}
---
# case: a rule about formats
# taken: 32 to 37
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, maxLength: 10, x-kubernetes-validations: [{rule: "!format.dns1123Label().validate(self).hasValue()"}]}
---
# case: a rule with two variables
# taken: 33 to 37
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array, maxItems: 3, items: {type: integer}, x-kubernetes-validations: [{rule: "self.all(i, v, i < v)"}]}
---
# case: a rule about versions
# taken: 34 to 37
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, maxLength: 10, x-kubernetes-validations: [{rule: "isSemver(self)"}]}
---
# case: a rule that sorts
# taken: 35 to 37
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array, maxItems: 3, items: {type: integer}, x-kubernetes-validations: [{rule: "self.sort() == self"}]}
---
# case: a policy about versions
# taken: 34 to 37
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [releases.example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]}
  variables: [{name: valid, expression: isSemver(object.spec)}]
  validations: [{expression: variables.valid}]
---
# case: a rule that takes the last item
# taken: 33 to 37
# error in 32: spec.versions[0].schema.openAPIV3Schema.properties.spec.items.x-kubernetes-validations[0].rule: calls a function that this release's CEL lacks, to take one end of a list or to open a list of optionals; 1.33 is the first release
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probes.releases.example.com}
spec:
  group: releases.example.com
  scope: Namespaced
  names: {kind: Probe, plural: probes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              maxItems: 3
              items: {type: array, maxItems: 3, items: {type: integer}, x-kubernetes-validations: [{rule: "self.last().orValue(1) > 0"}]}
---
# case: a policy that takes the first item
# taken: 33 to 37
# error in 32: spec.validations[0].expression: calls a function that this release's CEL lacks, to take one end of a list or to open a list of optionals; 1.33 is the first release
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [releases.example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]}
  validations: [{expression: "object.spec.all(row, row.first().hasValue())"}]
---
# case: a variable that unwraps a list
# taken: 33 to 37
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [releases.example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]}
  variables: [{name: sizes, expression: "optional.unwrap([object.?size])"}]
  validations: [{expression: "size(variables.sizes) > 0"}]
---
# case: a match condition that unwraps a list
# taken: 33 to 37
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [releases.example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]}
  matchConditions: [{name: sized, expression: "size([object.?size].unwrapOpt()) > 0"}]
  validations: [{expression: "true"}]
---
# case: a policy with those words in a field and in a string
# taken: 30 to 37
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [releases.example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]}
  validations: [{expression: "object.first != '`a`.last()'"}]
---
# case: a policy with a field in backticks
# taken: 37 to 37
# error in 36: spec.validations[0].expression: quotes a field in backticks, which this release's CEL cannot read; 1.37 is the first release
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [releases.example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]}
  validations: [{expression: "has(object.metadata.labels.`a-b`)"}]
