apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: databases.platform.example.com
spec:
  group: platform.example.com
  scope: Namespaced
  names: {kind: Database, plural: databases}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: A database that the platform team runs for you.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [engine, storageGiB]
              x-kubernetes-validations:
                - rule: "!self.highAvailability || self.replicas >= 3"
                  message: high availability takes at least three replicas
                  fieldPath: .replicas
              properties:
                engine:
                  type: string
                  enum: [postgres, mysql]
                storageGiB:
                  description: The size of each replica's volume.
                  type: integer
                  minimum: 1
                replicas:
                  type: integer
                  default: 1
                highAvailability:
                  type: boolean
                  default: false
