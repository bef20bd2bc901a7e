# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: platform, namespace: flux-system}
spec: {url: "https://git.example.com/platform.git", ref: {branch: main}, interval: 1m}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps, namespace: flux-system}
spec: {sourceRef: {kind: GitRepository, name: platform}, path: ./apps, prune: true, interval: 10m}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shop, namespace: default}
spec:
  interval: 10m
  chart: {spec: {chart: shop, version: 1.x, sourceRef: {kind: HelmRepository, name: example}}}
  values: {replicaCount: 2}
---
apiVersion: notification.toolkit.fluxcd.io/v1
kind: Receiver
metadata: {name: platform, namespace: flux-system}
spec: {type: github, events: [push], secretRef: {name: webhook}, resources: [{kind: GitRepository, name: platform}]}
