# Small inputs that tools for this job get wrong. Each states its expected result:
#
#   error, warning   the start of each fault, in order; with no error, the YAML must be the input
#   stored           root fields of the stored form
#   unsettled        kubernetes_manifest cannot settle on this object in any form
#   provider only    the API server would not take this input as it is
#
# The engine's tests run them all, and the conformance suite confirms each verdict.
---
# case: an integer or a string keeps its type
# stored: {spec: {ports: [{name: a, port: 80, targetPort: 8080}, {name: b, port: 81, targetPort: http}]}}
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{name: a, port: 80, targetPort: 8080}, {name: b, port: 81, targetPort: http}]}
---
# case: a rolling update mixes both
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 25%}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: nginx}]}
---
# case: a list of integers
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: web, image: nginx}], securityContext: {supplementalGroups: [1000]}}
---
# case: a mistyped key in metadata
# error: metadata.lables: no such field; did you mean "labels"?
apiVersion: v1
kind: ConfigMap
metadata: {name: web, lables: {a: b}}
---
# case: zero values and empty objects are kept
# stored: {spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: nginx}], volumes: [{name: tmp, emptyDir: {}}]}}}}
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: nginx}], volumes: [{name: tmp, emptyDir: {}}]}
---
# case: a ClusterRole may have a colon in its name
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: "system:thing"}
---
# case: a Namespace may not have a dot in its name
# error: metadata.name: must not contain dots
apiVersion: v1
kind: Namespace
metadata: {name: a.b}
---
# case: a PersistentVolume needs no namespace
# stored: {metadata: {name: web}}
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
---
# case: a ConfigMap needs no namespace
# stored: {metadata: {name: web}}
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
---
# case: a namespace on a cluster-scoped kind
# warning: metadata.namespace: Namespace is cluster-scoped
# stored: {metadata: {name: web}}
apiVersion: v1
kind: Namespace
metadata: {name: web, namespace: other}
---
# case: finalizers and owner references
# stored: {metadata: {name: web, finalizers: [example.com/keep], ownerReferences: [{apiVersion: v1, kind: Node, name: one, uid: u, controller: false}]}}
apiVersion: v1
kind: ConfigMap
metadata: {name: web, finalizers: [example.com/keep], ownerReferences: [{apiVersion: v1, kind: Node, name: one, uid: u, controller: false}]}
---
# case: neither a name nor a prefix
# error: metadata.name: name or generateName is required
apiVersion: v1
kind: ConfigMap
metadata: {}
---
# case: a bad prefix is reported where it is written
# error: metadata.generateName: a lowercase RFC 1123 subdomain
apiVersion: v1
kind: ConfigMap
metadata: {generateName: Bad_}
---
# case: a selector that misses its template
# error: spec.template.metadata.labels: `selector` does not match
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: other}}
    spec: {containers: [{name: web, image: nginx}]}
---
# case: two containers of one name
# error: spec.template.spec.containers[1].name: repeats an earlier entry
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: nginx}, {name: web, image: nginx}]}
---
# case: a CronJob without a restart policy
# error: spec.jobTemplate.spec.template.spec.restartPolicy: is required
apiVersion: batch/v1
kind: CronJob
metadata: {name: web}
spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {containers: [{name: web, image: nginx}]}}}}}
---
# case: a Service of no known type
# error: spec.type: must be one of "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: Bogus, ports: [{port: 80}]}
---
# case: the bounds of a port stay in the message, whatever other values there are
# error: spec.containers[0].ports[0].containerPort: must be between 1 and 65535, inclusive
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {activeDeadlineSeconds: 1, containers: [{name: and, image: be, ports: [{containerPort: 99999}]}]}
---
# case: a value in an explanation is hidden
# error: spec.containers[0].resources.requests: must be less than or equal to cpu limit of (value)
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: web, image: nginx, resources: {requests: {cpu: 2}, limits: {cpu: 0.5}}}]}
---
# case: a gigabyte is not written GB
# error: spec.containers[0].resources.limits.memory: must be a quantity
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: web, image: nginx, resources: {limits: {memory: 1GB}}}]}
---
# case: Secret data that is not base64
# error: data["tls.key"]: must be base64
apiVersion: v1
kind: Secret
metadata: {name: web}
data: {tls.key: "not base64!"}
---
# case: a fault in stringData is reported there
# error: stringData["bad key"]: a valid config key
apiVersion: v1
kind: Secret
metadata: {name: web}
stringData: {"bad key": x}
---
# case: a key that the type of a Secret needs
# error: data: ssh-privatekey is required
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/ssh-auth
---
# case: stringData is folded into data
# stored: {data: {a: YQ==, b: bmV3, c: ""}, stringData: null}
apiVersion: v1
kind: Secret
metadata: {name: web}
data: {a: YQ==, b: Yg==}
stringData: {b: new, c: ""}
---
# case: quantities are stored in canonical form, and empty lists not at all
# stored: {spec: {containers: [{name: web, image: nginx, resources: {requests: {cpu: 500m, memory: "0"}, limits: {cpu: "1"}}}]}}
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {hostNetwork: false, containers: [{name: web, image: nginx, ports: [], resources: {requests: {cpu: 0.5, memory: 0}, limits: {cpu: 1000m}}}]}
---
# case: a false that serialisation drops
# stored: {value: 0, globalDefault: null}
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: web}
value: 0
globalDefault: false
---
# case: a zero that a default replaces
# stored: {spec: {ports: [{port: 80}]}}
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80, targetPort: 0, protocol: ""}]}
---
# case: a Job's selector is made by the server
apiVersion: batch/v1
kind: Job
metadata: {generateName: once-}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: web, image: nginx}]}}}
---
# case: a Service's cluster IPs follow from its cluster IP
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {clusterIP: None}
---
# case: a load balancer's health check port is allocated
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{port: 80}]}
---
# case: two IP families need a dual-stack policy
# error: spec.ipFamilyPolicy: is not set: two IP families
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ipFamilies: [IPv4, IPv6], ports: [{port: 80}]}
---
# case: a policy binding with parameters
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: web}
spec: {policyName: web, validationActions: [Deny], paramRef: {name: limits, parameterNotFoundAction: Deny}}
---
# case: the commonest slips in a route
# error: spec.parentRefs[1]: names the same parent as parentRefs[0]
# error: spec.rules[0].backendRefs[0].port: is required where the backend is a Service
# error: spec.rules[0].matches[0].path.value: must begin with /
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: web}
spec: {parentRefs: [{name: edge}, {name: edge}], rules: [{matches: [{path: {value: api}}], backendRefs: [{name: web}]}]}
---
# case: a fault in a CRD's schema is reported in its version
# error: spec.versions[0].schema.openAPIV3Schema.properties.someField.type: must be one of "array"
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: notes.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Note, plural: notes}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {someField: {type: list}}}}}]
---
# case: a privileged container
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: web, image: nginx, securityContext: {privileged: true}}]}
---
# case: the server's warnings are passed on, without values
# warning: spec.containers[0].env[1]: hides previous definition of (value)
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: web, image: nginx, env: [{name: TWICE}, {name: TWICE}]}]}
---
# case: a deprecated built-in kind
# warning: v1 Endpoints is deprecated
apiVersion: v1
kind: Endpoints
metadata: {name: web}
---
# case: all faults come in one run
# error: spec.replicas: must be an integer, not a fraction
# error: spec.template.spec.containers[0].imgae: no such field; did you mean "image"?
# error: spec.template.metadata.labels: `selector`
# error: spec.template.spec.containers[0].name: a lowercase RFC 1123 label
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1.5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: other}}
    spec: {containers: [{name: Web, imgae: nginx}]}
---
# case: a Qemu without a target node
# error: spec.forProvider.targetNode: is required, unless managementPolicy is ObserveOnly
apiVersion: vm.proxmoxve.upbound.io/v1alpha1
kind: Qemu
metadata: {name: web}
spec: {forProvider: {clone: debian}}
---
# case: a Qemu that is only observed
apiVersion: vm.proxmoxve.upbound.io/v1alpha1
kind: Qemu
metadata: {name: web}
spec: {managementPolicy: ObserveOnly, forProvider: {}}
---
# case: an Lxc without a target node
# error: spec.forProvider.targetNode: is required, unless managementPolicy is ObserveOnly
apiVersion: lxc.proxmoxve.upbound.io/v1alpha1
kind: Lxc
metadata: {name: web}
spec: {forProvider: {ostemplate: "local:vztmpl/debian.tar.zst"}}
---
# case: the server ignores Akash's formats
apiVersion: akash.network/v2beta2
kind: Manifest
metadata:
  name: mid8ioqua8hfpan26lgmn620na7f5a2l45m5ehamjv20i
  labels: {akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, akash.network/lease.id.dseq: "7"}
spec:
  lease_id: {owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4, dseq: "7", gseq: 1, oseq: 1}
  group:
    services:
      - name: web
        image: nginx
        count: 1
        resources: {id: 1, cpu: {units: 500}, memory: {size: "536870912"}}
        scheduler_params: {resources: {gpu: {memory_size: 80Gi}}}
---
# case: Helm values
# stored: {spec: {interval: 1m, chartRef: {kind: OCIRepository, name: web}, values: {replicaCount: 2, some_key: {on_off: true, unset: null}}}}
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: web}
spec: {interval: 1m, chartRef: {kind: OCIRepository, name: web}, values: {replicaCount: 2, some_key: {on_off: true, unset: null}}}
---
# case: Istio header matches
# error: spec.http[0].match[0].headers.other.exatc: no such field; did you mean "exact"?
# error: spec.http[0].match[0].headers.both: must have at most one of exact, prefix, regex
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: web}
spec: {http: [{mirrorPercent: 1, mirror_percent: 2, match: [{headers: {X-User_id: {exact: a}, other: {exatc: b}, both: {exact: a, prefix: b}}}]}]}
---
# case: a required field that has a default
apiVersion: opentelemetry.io/v1beta1
kind: OpenTelemetryCollector
metadata: {name: web}
spec: {config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
---
# case: a secret store with one backend
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: web}
spec: {provider: {fake: {data: []}}}
---
# case: a secret store with two backends
# error: spec.provider: must have at most 1 key
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: web}
spec: {provider: {fake: {data: []}, gcpsm: {}}}
---
# case: a self-signed issuer
# stored: {spec: {selfSigned: {}}}
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: web}
spec: {selfSigned: {}}
---
# case: two listeners of one name
# error: spec.listeners[1]: repeats an earlier entry: the list needs items that are unique by name
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: web}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}, {name: a, port: 81, protocol: HTTP}]}
---
# case: empty metadata is not stored
# stored: {metadata: {name: web}, spec: {size: small}}
apiVersion: example.com/v1
kind: Widget
metadata: {name: web, labels: {}, finalizers: []}
spec: {size: small}
---
# case: zero values of a custom kind are stored
# stored: {spec: {size: small, replicas: 0, paused: false, note: "", matrix: [], selfSigned: {}}}
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, replicas: 0, paused: false, note: "", matrix: [], selfSigned: {}}
---
# case: a required field
# error: spec.size: is required
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {}
---
# case: a mistyped required field is one fault
# error: spec.szie: no such field; did you mean "size"?
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {szie: small}
---
# case: an enum
# error: spec.size: must be one of "small", "large"
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: huge}
---
# case: bounds
# error: spec.code: must have at least 2 characters
# error: spec.max: must be less than 100
# error: spec.memory: must be a quantity
# error: spec.min: must be at least 0
# error: spec.since: must be a valid string, format date-time
# error: spec.step: must be a multiple of 5
# error: spec.tags: must have at least 1 item
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, min: -1, max: 100, step: 7, code: A, tags: [], since: today, memory: 1GB}
---
# case: a pattern, a length and a count
# error: spec.code: must match ^[a-z
# error: spec.tags[3]: must have at most 8 characters
# error: spec.tags: must have at most 3 items
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, code: AB, tags: [a, b, c, ninechars]}
---
# case: numbers that their types cannot hold
# error: spec.min: must be an integer from -2147483648 to 2147483647
# error: spec.port: must be an integer or a string, not a fraction
# error: spec.replicas: must be an integer from
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, min: 2147483648, replicas: 9223372036854775808, port: 0.5}
---
# case: a fraction for a string
# error: spec.mode: must be a string, so quote it
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, mode: 1.3}
---
# case: wrong types
# error: spec.headers: must be a map of object, not a list
# error: spec.matrix[0]: must be a list of integer, not null
# error: spec.mode: must be a string, not an object
# error: spec.paused: must be a boolean, not a number
# error: spec.tags: must be a list of string, not a string
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, paused: 1, tags: a, headers: [a], mode: {}, matrix: [null]}
---
# case: a set
# error: spec.tags[1]: repeats an earlier entry: the list needs unique items
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, tags: [a, a]}
---
# case: one of two
# error: spec.backend: must have exactly one of vaultStore, fileStore
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, backend: {vaultStore: a, fileStore: b}}
---
# case: a rule's static message
# error: spec.max: must not be below min
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, min: 5, max: 4}
---
# case: a rule without a message
# error: spec: must satisfy the rule !has(self.wait)
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, wait: 48h}
---
# case: a rule at the root
# error: this name is kept back
apiVersion: example.com/v1
kind: Widget
metadata: {name: reserved}
spec: {size: small}
---
# case: the CRD's own rule for names
# error: metadata.name: must have at most 20 characters
apiVersion: example.com/v1
kind: Widget
metadata: {name: a-name-of-21-letters1}
spec: {size: small}
---
# case: the scale subresource
# error: spec.replicas: should be a non-negative integer
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, replicas: -1}
---
# case: an embedded resource
# error: spec.template.metadata.nmae: no such field
# error: spec.template.apiVersion: is required
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, template: {kind: ConfigMap, metadata: {nmae: x}}}
---
# case: an object that declares no field
# error: spec.selfSigned.a: no such field; the schema declares none here
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, selfSigned: {a: 1}}
---
# case: additionalProperties: true keeps one level
# error: spec.loose.a.b: no such field
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, loose: {a: {b: 1}}}
---
# case: two keys for one field
# error: spec.num_cpus: "numCPUs" and "num_cpus" both set the field numCPUs
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, numCPUs: 1, num_cpus: 2}
---
# case: a name that two fields share
# error: spec.proxy_url: could mean "proxyURL" or "proxyUrl"
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, proxy_url: x}
---
# case: other spellings, conversions and null
# provider only
# stored: {spec: {size: small, numCPUs: 3, -Xmx: "3", on-failure: "true", paused: true, options: {logLevel: 2, loglevel: x}, headers: {}}}
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, num_cpus: "3", xmx: 3, on_failure: true, paused: "true", note: null, options: {log_level: "2", loglevel: x}, headers: {a: null}}
---
# case: a fault is spelled as it was written
# error: spec.Ports[0].COUNT: must be at least 1
apiVersion: example.com/v1
kind: Widget
metadata: {name: web}
spec: {size: small, Ports: [{port_name: a, COUNT: 0}]}
---
# case: a deprecated version
# warning: use v1 of Widget
apiVersion: example.com/v1beta1
kind: Widget
metadata: {name: web}
spec: {a: 1}
---
# case: a version that is not served
# provider only
# error: Widget.example.com, as crd.yaml defines it, is not served in this version, "v1alpha1"; it serves v1beta1 and v1. To use that version, supply a CRD
apiVersion: example.com/v1alpha1
kind: Widget
metadata: {name: web}
---
# case: an unknown kind
# provider only
# error: no such kind: "Deploymnet" in "apps/v1"; the nearest: apps/v1 Deployment
apiVersion: apps/v1
kind: Deploymnet
metadata: {name: web}
---
# case: what the server sets is left out
# provider only
# stored: {metadata: {name: web}, status: null}
apiVersion: v1
kind: ConfigMap
metadata: {name: web, uid: u, creationTimestamp: null, resourceVersion: "1"}
status: {a: 1}
---
# case: an Event without a namespace is checked in that of its object
# provider only
apiVersion: v1
kind: Event
metadata: {name: deployed}
involvedObject: {kind: Pod, name: web, namespace: shop}
---
# case: a local review without a namespace is checked in the one that it asks about
# provider only
apiVersion: authorization.k8s.io/v1
kind: LocalSubjectAccessReview
spec: {user: deployer, resourceAttributes: {verb: list, resource: pods, namespace: shop}}
---
# case: each bad label is reported at its key
# error: metadata.labels.a: a valid label must
# error: metadata.labels.b: a valid label must
# error: metadata.labels["c d"]: name part must
# error: metadata.labels.e: a valid label must
apiVersion: v1
kind: ConfigMap
metadata: {name: labelled, labels: {a: x y, b: z w, c d: fine, e: x y, f: fine}}
---
# case: a bound stays in the message for a value just past it
# error: spec.strategy.rollingUpdate.maxUnavailable: must not be greater than 100%
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy: {rollingUpdate: {maxUnavailable: 109%}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: nginx}]}
---
# case: a type stays in the message
# error: spec.versions[0].schema.openAPIV3Schema.properties.size.default: must be of type integer
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: notes.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Note, plural: notes}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer, default: big}}}}}]
---
# case: a constant of Kubernetes stays in the message
# error: spec.ports[0].nodePort: is not allowed: may not be used when `type` is 'ClusterIP'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ClusterIP, ports: [{port: 80, nodePort: 30080}]}
---
# case: a piece of a value is hidden
# error: spec.schedule: failed to parse duration (value): time: unknown unit (value) in duration (value)
apiVersion: batch/v1
kind: CronJob
metadata: {name: web}
spec: {schedule: "@every 1Zq7x", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: web, image: nginx}]}}}}}
---
# case: a mistyped port is one fault
# error: spec.ports[0].prot: no such field; did you mean "port"?
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{prot: 80}]}
---
# case: a default does not repeat the fault of the field that it copies
# error: spec.ports[0].port: must be between 1 and 65535
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 99999}]}
---
# case: a fault of a default is not laid on its field
# error: spec.containers[1].ports[0]: hostPort is not set, which does not work here: repeats an earlier entry
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {hostNetwork: true, containers: [{name: a, image: i, ports: [{containerPort: 80}]}, {name: b, image: i, ports: [{containerPort: 80}]}]}
---
# case: a port number in quotes
# error: spec.ports[0].targetPort: must contain at least one letter (a-z); for a number, drop the quotes
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80, targetPort: "8080"}]}
---
# case: a ServiceAccount keeps only the names of its secrets
# error: secrets[0].namespace: the API server would drop this field
apiVersion: v1
kind: ServiceAccount
metadata: {name: web}
secrets: [{name: token, namespace: other}]
---
# case: a populator as the data source of a claim
# error: spec.dataSource: the API server would drop this field; it takes only a claim or a snapshot
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: seeded}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  dataSource: {apiGroup: example.com, kind: Populator, name: seed}
---
# case: settings of a session affinity that is off
# error: spec.sessionAffinityConfig: the API server would drop this field; it needs the session affinity ClientIP
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80}], sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}}
---
# case: a traffic policy of an external name
# error: spec.internalTrafficPolicy: the API server would drop this field
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: example.com, internalTrafficPolicy: Local}
---
# case: a label that the server sets to the name of a Namespace
# error: metadata.labels["kubernetes.io/metadata.name"]: the API server would store another value here
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {kubernetes.io/metadata.name: other}}
---
# case: the older name of a service account yields to the newer
# warning: spec.serviceAccount: is an older name of serviceAccountName
# stored: {spec: {serviceAccount: new, serviceAccountName: new, containers: [{name: web, image: nginx}]}}
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {serviceAccount: old, serviceAccountName: new, containers: [{name: web, image: nginx}]}
---
# case: two ports on one node port
# error: spec.ports[1].nodePort: is taken by an earlier entry
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: NodePort, ports: [{name: a, port: 80, nodePort: 30080}, {name: b, port: 81, protocol: UDP, nodePort: 30080}]}
---
# case: one port on one node port in two protocols
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: NodePort, ports: [{name: a, port: 53, nodePort: 30053}, {name: b, port: 53, protocol: UDP, nodePort: 30053}]}
---
# case: a health check on the node port of a port
# error: spec.healthCheckNodePort: is taken by one of the ports
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30081, ports: [{port: 80, nodePort: 30081}]}
---
# case: a Job with a UID of its own
# error: spec.template.metadata.labels.controller-uid: is set by the server from the UID of the new Job; leave it out
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec:
  template:
    metadata: {labels: {controller-uid: 00000000-0000-0000-0000-000000000000}}
    spec: {restartPolicy: Never, containers: [{name: once, image: busybox}]}
---
# case: a Job that selects by a UID of its own, and says so
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec:
  manualSelector: true
  selector: {matchLabels: {controller-uid: adopted}}
  template:
    metadata: {labels: {controller-uid: adopted}}
    spec: {restartPolicy: Never, containers: [{name: once, image: busybox}]}
---
# case: a time zone
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: 0 3 * * *
  timeZone: Europe/Berlin
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: once, image: busybox}]}}}}
---
# case: a Node keeps its status
# unsettled
# stored: {status: {capacity: {cpu: 500m}}}
apiVersion: v1
kind: Node
metadata: {name: worker}
status: {capacity: {cpu: "0.5"}}
---
# case: the status of a Node is checked
# error: status.capacity.cpu: must be greater than or equal to 0
apiVersion: v1
kind: Node
metadata: {name: worker}
status: {capacity: {cpu: "-1"}}
---
# case: the status of an autoscaler in its annotations
# warning: metadata.annotations["autoscaling.alpha.kubernetes.io/conditions"]: is part of the status
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: web
  annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type": "AbleToScale", "status": "True"}]'}
spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
---
# case: a sub-path that leaves its volume
# error: spec.containers[0].volumeMounts: subPath must not contain '..'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: web, image: web, volumeMounts: [{name: data, mountPath: /data, subPath: ../other}]}]
  volumes: [{name: data, emptyDir: {}}]
---
# case: no replicas at most
# error: spec.maxReplicas: must be greater than or equal to
# error: spec.maxReplicas: is required; 0 counts as not set
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {maxReplicas: 0, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
---
# case: a field that the downward API does not give to a variable
# error: spec.containers[0].env[0].valueFrom.fieldRef.fieldPath: must be one of metadata.name, metadata.namespace,
# error: spec.containers[0].env[1].valueFrom.fieldRef.fieldPath: must be one of "metadata.name", "metadata.namespace",
# error: spec.containers[0].env[2].valueFrom.fieldRef.fieldPath: can only be read from version v1
# error: spec.volumes[0].downwardAPI: fieldRef.fieldPath must be one of metadata.name,
apiVersion: v1
kind: Pod
metadata: {name: p}
spec:
  containers:
  - name: c
    image: i
    env:
    - {name: A, valueFrom: {fieldRef: {fieldPath: metadata.nme}}}
    - {name: B, valueFrom: {fieldRef: {fieldPath: status.phase}}}
    - {name: C, valueFrom: {fieldRef: {apiVersion: apps/v1, fieldPath: metadata.name}}}
  volumes: [{name: v, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: spec.node}}]}}]
---
# case: a GPU that is requested without a limit
# error: spec.containers[0].resources.limits: must repeat each request for an extended resource
apiVersion: v1
kind: Pod
metadata: {name: p}
spec: {containers: [{name: c, image: i, resources: {requests: {example.com/gpu: "1"}}}]}
---
# case: a schedule with seconds
# error: spec.schedule: must have five fields
apiVersion: batch/v1
kind: CronJob
metadata: {name: c}
spec: {schedule: "0 0 * * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}}
---
# case: a LimitRange's defaults are not blamed for its bounds
# error: spec.limits[0].min.cpu: min value (value) is greater than max
apiVersion: v1
kind: LimitRange
metadata: {name: l}
spec: {limits: [{type: Container, min: {cpu: "2"}, max: {cpu: "1"}}]}
---
# case: paths that an Ingress does not take
# error: spec.rules[0].http.paths[0].path: must hold no //
# error: spec.rules[0].http.paths[1].path: must not end with /.
# error: spec.rules[0].http.paths[2].backend.service.name: must not contain dots
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: i}
spec:
  rules:
  - http:
      paths:
      - {path: /a//b, pathType: Prefix, backend: {service: {name: s, port: {number: 80}}}}
      - {path: /a/., pathType: Prefix, backend: {service: {name: s, port: {number: 80}}}}
      - {path: /a, pathType: Prefix, backend: {service: {name: s.shop, port: {number: 80}}}}
---
# case: a default of a CRD is told the bound that it misses
# error: spec.versions[0].schema.openAPIV3Schema.properties.mode.default: must be one of "fast", "slow"
# error: spec.versions[0].schema.openAPIV3Schema.properties.name.default: may not be more than 3 bytes
# error: spec.versions[0].schema.openAPIV3Schema.properties.size.default: should be greater than or equal to 3
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: bounds.example.org}
spec:
  group: example.org
  names: {kind: Bound, plural: bounds}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          mode: {type: string, enum: [fast, slow], default: quick}
          name: {type: string, maxLength: 3, default: longer}
          size: {type: integer, minimum: 3, default: 1}
---
# case: a headless Service in lower case
# error: spec.clusterIP: must be an IP address, or "None"
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {clusterIP: none, ports: [{port: 80}]}
---
# case: a headless load balancer
# error: spec.clusterIP: cannot be "None"
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {type: LoadBalancer, clusterIP: None, ports: [{port: 80}]}
---
# case: a capability that escalates privileges
# error: spec.containers[0].securityContext: cannot add the capability CAP_SYS_ADMIN
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: a, image: a, securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}}]}
---
# case: a reserved name of a PriorityClass
# error: metadata.name: cannot start with "system-"
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: system-high}
value: 1000
---
# case: a label that has slipped out of labels
# error: metadata["example.com/name"]: no such field here; it belongs in labels
apiVersion: v1
kind: ServiceAccount
metadata: {name: a, example.com/name: a}
