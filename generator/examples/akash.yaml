# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: akash.network/v2beta2
kind: Manifest
metadata: {name: example, namespace: default}
spec:
  group:
    name: default
    services:
      - name: web
        image: nginx:1.29
        count: 1
        resources: {cpu: {units: 500}, memory: {size: "536870912"}}
        expose: [{port: 80, proto: TCP, global: true}]
