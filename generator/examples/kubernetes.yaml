# One example of each built-in kind.
# The generator checks them and writes them as HCL.
---
apiVersion: v1
kind: Binding
metadata: {name: example, namespace: default}
target: {kind: Node, name: node-1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: example, namespace: default}
data: {LOG_LEVEL: info}
---
apiVersion: v1
kind: Endpoints
metadata: {name: example, namespace: default}
subsets: [{addresses: [{ip: 192.0.2.10}], ports: [{port: 8080}]}]
---
apiVersion: v1
kind: Event
metadata: {name: example, namespace: default}
involvedObject: {kind: Pod, name: web, namespace: default}
reason: Deployed
type: Normal
---
apiVersion: v1
kind: LimitRange
metadata: {name: example, namespace: default}
spec: {limits: [{type: Container, default: {memory: 256Mi}}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: example}
---
apiVersion: v1
kind: Node
metadata: {name: example}
spec: {unschedulable: true}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: example}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteMany], nfs: {server: nfs.example.com, path: /exports}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: example, namespace: default}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: example, namespace: default}
spec: {containers: [{name: web, image: "nginx:1.29"}]}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: example, namespace: default}
template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.29"}]}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: example, namespace: default}
spec:
  selector: {app: web}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.29"}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: example, namespace: default}
spec: {hard: {pods: "20"}}
---
apiVersion: v1
kind: Secret
metadata: {name: example, namespace: default}
stringData: {password: change-me}
---
apiVersion: v1
kind: Service
metadata: {name: example, namespace: default}
spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: example, namespace: default}
automountServiceAccountToken: false
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: example}
spec:
  reinvocationPolicy: Never
  matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]}
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{spec: Object.spec{replicas: 2}}"}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: {name: example}
spec: {policyName: example}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: example}
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: webhook, namespace: default}}
    rules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: example}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]}
  validations: [{expression: object.spec.replicas < 20}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: example}
spec: {policyName: example, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: example}
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: webhook, namespace: default}}
    rules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: notes.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Note, plural: notes}
  versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, properties: {text: {type: string}}}}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.metrics.example.com}
spec: {group: metrics.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100, service: {name: metrics, namespace: default}}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: {name: example, namespace: default}
revision: 1
data: {replicas: 2}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: example, namespace: default}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.29"}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: example, namespace: default}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.29"}]}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: example, namespace: default}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.29"}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: example, namespace: default}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "nginx:1.29"}]}}
---
apiVersion: authentication.k8s.io/v1
kind: SelfSubjectReview
---
apiVersion: authentication.k8s.io/v1
kind: TokenReview
spec: {token: change-me}
---
apiVersion: authorization.k8s.io/v1
kind: LocalSubjectAccessReview
metadata: {namespace: default}
spec: {user: "system:serviceaccount:default:web", resourceAttributes: {verb: list, resource: pods, namespace: default}}
---
apiVersion: authorization.k8s.io/v1
kind: SelfSubjectAccessReview
spec: {resourceAttributes: {verb: list, resource: pods, namespace: default}}
---
apiVersion: authorization.k8s.io/v1
kind: SelfSubjectRulesReview
spec: {namespace: default}
---
apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
spec: {user: "system:serviceaccount:default:web", resourceAttributes: {verb: list, resource: pods, namespace: default}}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: example, namespace: default}
spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: example, namespace: default}
spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: example, namespace: default}
spec:
  schedule: "0 3 * * *"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: report, image: "busybox:1.37", command: [date]}]}}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: example, namespace: default}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: report, image: "busybox:1.37", command: [date]}]}}}
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: {name: example}
spec:
  signerName: example.com/signer
  usages: [client auth]
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHUk1FVUNBUUF3RWpFUU1BNEdBMVVFQXd3SFpYaGhiWEJzWlRBcU1BVUdBeXRsY0FNaEFIM2NBYUFXU3huaApoTVpXVE5jZHR1dWRYZUhiSHYzKzNXVkxkcEE0RmNPNm9BQXdCUVlESzJWd0EwRUFJTCtERVlyMjVDdXRSWDVxCmNXQXNsOW5FYVpVLzloZzN2Vk14UGtXVXBDMDM1YmEzcFpsR3JpRlFCN0Q3c0g5ajFadUNHT05EU0RuRXA5c3oKYkZ0L0FBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
---
apiVersion: certificates.k8s.io/v1
kind: ClusterTrustBundle
metadata: {name: example}
spec:
  trustBundle: |
    -----BEGIN CERTIFICATE-----
    MIIBODCB66ADAgECAhQS/zhv+EnXaTdnHGnE9uzeeZUndDAFBgMrZXAwEjEQMA4G
    A1UEAwwHZXhhbXBsZTAeFw0yNzAxMDIwNzUwNDBaFw0zNjEyMzAwNzUwNDBaMBIx
    EDAOBgNVBAMMB2V4YW1wbGUwKjAFBgMrZXADIQB93AGgFksZ4YTGVkzXHbbrnV3h
    2x79/t1lS3aQOBXDuqNTMFEwHQYDVR0OBBYEFNQ/SbE+A+zSfTvH56m6a7TaRHZ+
    MB8GA1UdIwQYMBaAFNQ/SbE+A+zSfTvH56m6a7TaRHZ+MA8GA1UdEwEB/wQFMAMB
    Af8wBQYDK2VwA0EAL9V0C6P/9Gz5ERmZQJpLYpSqhm24xTr2uB6Wji9PGe48BZAq
    hkam1C5PqmJENgXmAmzhE7dRtP/bBkA+j+trBA==
    -----END CERTIFICATE-----
---
apiVersion: certificates.k8s.io/v1
kind: PodCertificateRequest
metadata: {name: example, namespace: default}
spec:
  signerName: example.com/signer
  podName: web
  podUID: 5d3c1f0a-0000-4000-8000-000000000001
  serviceAccountName: web
  serviceAccountUID: 5d3c1f0a-0000-4000-8000-000000000002
  nodeName: node-1
  nodeUID: 5d3c1f0a-0000-4000-8000-000000000003
  stubPKCS10Request: MH8wMwIBADAAMCowBQYDK2VwAyEAfdwBoBZLGeGExlZM1x22651d4dse/f7dZUt2kDgVw7qgADAFBgMrZXADQQD/RuccAXZS5vZqJtPn0wINL95CjnvhfNQTxIf1ZapuNY3SljlTUHzdFVrlo/nN8UocMYB/XIX7m8QcL9zmoq8D
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: example, namespace: default}
spec: {holderIdentity: web, leaseDurationSeconds: 15}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: example, namespace: default}
addressType: IPv4
endpoints: [{addresses: [192.0.2.10]}]
ports: [{port: 8080}]
---
apiVersion: events.k8s.io/v1
kind: Event
metadata: {name: example, namespace: default}
eventTime: "2030-01-02T03:04:05.000000Z"
action: Deploy
reason: Deployed
type: Normal
reportingController: example.com/deployer
reportingInstance: deployer-1
regarding: {kind: Pod, name: web, namespace: default}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: example}
spec: {priorityLevelConfiguration: {name: workload-low}, matchingPrecedence: 1000}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: example}
spec: {type: Limited, limited: {limitResponse: {type: Reject}}}
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: {name: 192.0.2.10}
spec: {parentRef: {resource: services, name: web, namespace: default}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: example, namespace: default}
spec:
  rules:
    - host: www.example.com
      http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: example}
spec: {controller: example.com/ingress}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: example, namespace: default}
spec: {podSelector: {}, policyTypes: [Ingress]}
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: {name: example}
spec: {cidrs: [192.0.2.0/24]}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: example}
handler: runsc
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: example, namespace: default}
spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: example}
rules: [{apiGroups: [""], resources: [pods], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: example}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
subjects: [{kind: ServiceAccount, name: web, namespace: default}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: example, namespace: default}
rules: [{apiGroups: [""], resources: [pods], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: example, namespace: default}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: ServiceAccount, name: web, namespace: default}]
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: example}
spec: {selectors: [{cel: {expression: "device.driver == 'gpu.example.com'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceTaintRule
metadata: {name: example}
spec: {deviceSelector: {driver: gpu.example.com}, taint: {key: example.com/broken, effect: NoSchedule}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: example, namespace: default}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.example.com}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: example, namespace: default}
spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.example.com}}]}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: example}
spec: {driver: gpu.example.com, nodeName: node-1, pool: {name: node-1, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}]}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: example}
value: 1000
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: csi.example.com}
spec: {attachRequired: false}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-1}
spec: {drivers: [{name: csi.example.com, nodeID: node-1}]}
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: example, namespace: default}
storageClassName: fast
capacity: 100Gi
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: example}
provisioner: csi.example.com
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: example}
spec: {attacher: csi.example.com, nodeName: node-1, source: {persistentVolumeName: data}}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: {name: example}
driverName: csi.example.com
parameters: {iops: "3000"}
---
apiVersion: storagemigration.k8s.io/v1
kind: StorageVersionMigration
metadata: {name: example}
spec: {resource: {group: apps, resource: deployments}}
