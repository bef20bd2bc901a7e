# Akash publishes no CRD for these two kinds of akash.network/v2beta2.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inventories.akash.network
spec:
  group: akash.network
  scope: Cluster
  names: {kind: Inventory, plural: inventories}
  versions:
    - name: v2beta2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                storage:
                  description: The provider's storage, by class.
                  type: array
                  items:
                    type: object
                    properties:
                      class: {type: string}
                      allocatable: {type: integer, format: uint64, minimum: 0}
                      allocated: {type: integer, format: uint64, minimum: 0}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inventoryrequests.akash.network
spec:
  group: akash.network
  scope: Cluster
  names: {kind: InventoryRequest, plural: inventoryrequests}
  versions:
    - name: v2beta2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                name: {type: string}
