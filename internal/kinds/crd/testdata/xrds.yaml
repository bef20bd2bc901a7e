apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xqueues.example.com}
spec:
  group: example.com
  names: {kind: XQueue, plural: xqueues}
  claimNames: {kind: Queue, plural: queues}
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
              required: [maxDepth]
              properties:
                maxDepth: {type: integer, minimum: 1}
              x-kubernetes-validations:
                - {rule: self.maxDepth != 13, message: is unlucky}
    - name: v1beta1
      served: false
      referenceable: false
      schema: {openAPIV3Schema: {}}
---
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: sites.example.com}
spec:
  group: example.com
  names: {kind: Site, plural: sites}
  versions:
    - name: v1
      served: true
      referenceable: true
      subresources:
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
      schema:
        openAPIV3Schema:
          properties:
            metadata: {properties: {name: {maxLength: 8}}}
            ignored: {type: string}
            spec:
              properties:
                replicas: {type: integer}
