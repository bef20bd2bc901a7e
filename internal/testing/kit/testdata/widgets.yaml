apiVersion: example.com/v1
kind: Widget
metadata:
  name: full
  namespace: default
  labels: {app.kubernetes.io/name: widget}
  finalizers: [example.com/keep]
count: 2
yaml: text
enabled: false
spec:
  size: small
  replicas: 0
  min: 1
  max: 9
  ratio: 0.25
  step: 10
  units: 500
  bytes: "536870912"
  paused: false
  wait: 1h
  code: abc
  since: "2030-01-02T03:04:05Z"
  numCPUs: 4
  mirrorPercent: 1
  mirror_percent: 2
  proxyURL: upper
  proxyUrl: lower
  -Xmx: 1g
  on-failure: stop
  "a,b": comma
  port: 8080
  memory: 1Gi
  selfSigned: {}
  values: {someKey: [1, two, null, {three_four: true}]}
  loose: {anyKey: 1}
  options: {logLevel: 1, other_key: x}
  tags: [a, b]
  ports: [{portName: http, count: 1, extra: text}, {portName: https, extra: {an: object}}]
  rows: [{anyKey: 1}]
  matrix: [[1, 2], []]
  headers: {X-User_id: {exactMatch: me}}
  backend: {vaultStore: v}
  template: {apiVersion: v1, kind: ConfigMap, metadata: {name: inner}, data: {a: b}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {generateName: bare-}
spec: {size: large, port: http}
---
apiVersion: example.com/v1beta1
kind: Widget
metadata: {name: old}
spec: {anything: [goes]}
