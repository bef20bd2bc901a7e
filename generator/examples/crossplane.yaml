# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xmachines.example.com}
spec:
  group: example.com
  names: {kind: XMachine, plural: xmachines}
  claimNames: {kind: Machine, plural: machines}
  versions:
    - name: v1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                cores: {type: integer, minimum: 1, default: 2}
---
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: machines.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Machine, plural: machines}
  versions:
    - name: v1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                cores: {type: integer, minimum: 1, default: 2}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: machine}
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: Machine}
  pipeline:
    - step: compose
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: vm
            base:
              apiVersion: vm.proxmoxve.upbound.io/v1alpha1
              kind: Qemu
              spec: {forProvider: {targetNode: pve-1, clone: debian-13}}
            patches:
              - {fromFieldPath: spec.cores, toFieldPath: spec.forProvider.cores}
              - {fromFieldPath: metadata.name, toFieldPath: spec.forProvider.name}
---
apiVersion: apiextensions.crossplane.io/v1alpha1
kind: Usage
metadata: {name: keep-orders}
spec: {of: {apiVersion: example.com/v1, kind: Database, resourceRef: {name: orders}}, reason: Holds the only copy of the orders}
---
apiVersion: apiextensions.crossplane.io/v1beta1
kind: Usage
metadata: {name: keep-orders}
spec: {of: {apiVersion: example.com/v1, kind: Database, resourceRef: {name: orders}}, reason: Holds the only copy of the orders}
---
apiVersion: protection.crossplane.io/v1beta1
kind: ClusterUsage
metadata: {name: keep-orders}
spec: {of: {apiVersion: example.com/v1, kind: Database, resourceRef: {name: orders}}, reason: Holds the only copy of the orders}
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata: {name: keep-orders, namespace: default}
spec: {of: {apiVersion: example.com/v1, kind: Database, resourceRef: {name: orders}}, reason: Holds the only copy of the orders}
---
apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata: {name: configuration-example}
spec: {package: "registry.example.com/platform/configuration-example:v1.0.0"}
---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata: {name: function-example}
spec: {package: "registry.example.com/platform/function-example:v1.0.0"}
---
apiVersion: pkg.crossplane.io/v1beta1
kind: Function
metadata: {name: function-example}
spec: {package: "registry.example.com/platform/function-example:v1.0.0"}
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: provider-example}
spec: {package: "registry.example.com/platform/provider-example:v1.0.0"}
---
apiVersion: apiextensions.crossplane.io/v2alpha1
kind: CompositeResourceDefinition
metadata: {name: disks.example.com}
spec:
  group: example.com
  names: {kind: Disk, plural: disks}
  versions: [{name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}]
