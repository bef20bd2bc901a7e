# Each object comes before what it needs. Tests give the namespace a name of their own.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop-system, labels: {app: shop}}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers: [{name: migrate, image: busybox, envFrom: [{secretRef: {name: opaque}}]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: unlabelled, namespace: shop-system}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: run, image: busybox}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop-system}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations:
    spec:
      serviceAccountName: web
      tolerations: []
      containers:
      - name: web
        image: nginx
        resources: {limits: {cpu: 0.5, memory: 1024Mi}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop-system}
spec:
  selector: {app: web}
  ports: [{name: a, port: 80, targetPort: 8080}, {name: b, port: 81, targetPort: http}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop-system}
data:
  enabled: "on"
  mode: "0644"
  empty:
  run.sh: |
    echo "${HOME}" is 100%{}
    exit 0
---
apiVersion: v1
kind: Secret
metadata:
  name: opaque
  namespace: shop-system
  labels: {app: shop}
  annotations: {example.com/owner: shop}
stringData: {password: c4nary5ecret}
# The bytes 00 ff fe and the canary, which are not UTF-8
data: {binary: AP/+YzRuYXJ5NWVjcmV0}
---
apiVersion: v1
kind: Secret
metadata: {name: empty, namespace: shop-system}
---
apiVersion: v1
kind: Secret
metadata: {name: basic, namespace: shop-system}
type: kubernetes.io/basic-auth
immutable: true
stringData: {password: c4nary5ecret}
---
apiVersion: v1
kind: Secret
metadata: {name: tls, namespace: shop-system}
type: kubernetes.io/tls
stringData: {tls.crt: certificate, tls.key: c4nary5ecret}
---
apiVersion: v1
kind: Secret
metadata: {name: ssh, namespace: shop-system}
type: kubernetes.io/ssh-auth
stringData: {ssh-privatekey: c4nary5ecret}
---
apiVersion: v1
kind: Secret
metadata: {name: registry, namespace: shop-system}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: '{"auths":{"registry.example.com":{"auth":"c4nary5ecret"}}}'}
---
apiVersion: v1
kind: Secret
metadata: {name: old-registry, namespace: shop-system}
type: kubernetes.io/dockercfg
stringData: {.dockercfg: '{"registry.example.com":{"auth":"c4nary5ecret"}}'}
---
apiVersion: v1
kind: Secret
metadata: {name: bootstrap, namespace: shop-system}
type: bootstrap.kubernetes.io/token
stringData: {token-id: abcdef, token-secret: c4nary5ecret}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web, namespace: shop-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: shop-system}
rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]
---
apiVersion: v1
kind: Namespace
metadata: {name: shop-system}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: queues.shop-system.example.com, creationTimestamp: null}
spec:
  group: shop-system.example.com
  scope: Namespaced
  names: {kind: Queue, plural: queues}
  preserveUnknownFields: false
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              size: {type: integer, minimum: 1, default: 1}
              options: {type: object, x-kubernetes-preserve-unknown-fields: true}
status: {acceptedNames: {kind: "", plural: ""}, storedVersions: []}
