# With chart.yaml, these make an install file that kubernetes_manifest cannot apply in one run.
apiVersion: shop-system.example.com/v1
kind: Queue
metadata: {name: orders, namespace: shop-system}
spec: {options: {retries: 3, limit: null}}
---
apiVersion: v1
kind: Secret
metadata:
  name: token
  namespace: shop-system
  annotations: {kubernetes.io/service-account.name: web}
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: Secret
metadata:
  name: exported
  namespace: shop-system
  annotations: {example.com/copy: c4nary5ecret}
stringData: {password: c4nary5ecret}
