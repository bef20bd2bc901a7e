apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: default}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: app, namespace: default}
spec:
  hard: {cpu: 0.5}
