# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata: {name: shop, namespace: default}
spec:
  targetRefs: [{group: "", kind: Service, name: shop}]
  validation: {hostname: shop.example.com, wellKnownCACertificates: System}
