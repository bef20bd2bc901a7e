# A CRD with every feature that a schema can have. widgets.yaml holds objects of it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: use v1 of Widget
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
    - name: v1alpha1
      served: false
      storage: false
      schema:
        openAPIV3Schema: {type: object}
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
      schema:
        openAPIV3Schema:
          description: A widget for tests.
          type: object
          x-kubernetes-validations:
            - {rule: "self.metadata.name != 'reserved'", message: this name is kept back}
          properties:
            metadata:
              type: object
              properties:
                name: {type: string, maxLength: 20}
            count: {type: integer}
            yaml: {type: string}
            enabled: {type: boolean}
            status:
              type: object
              default: {replicas: 0}
              properties:
                replicas: {type: integer}
            spec:
              type: object
              required: [size, mode]
              x-kubernetes-validations:
                - rule: "!has(self.min) || !has(self.max) || self.min <= self.max"
                  message: must not be below min
                  messageExpression: "'too low for a widget that is ' + self.size"
                  fieldPath: .max
                - rule: self.size == oldSelf.size
                - rule: "!has(self.wait) || duration(self.wait) < duration('24h')"
              properties:
                size:
                  description: "How big it is: `S`, *M* | <b>L</b>.\nSecond line."
                  type: string
                  enum: [small, large]
                mode: {type: string, default: auto}
                replicas: {type: integer}
                min: {type: integer, format: int32, minimum: 0}
                max: {type: integer, format: int64, maximum: 100, exclusiveMaximum: true}
                ratio: {type: number}
                step: {type: integer, multipleOf: 5}
                units: {type: number, format: uint32}
                bytes: {type: string, format: uint64}
                paused: {type: boolean}
                wait: {type: string, maxLength: 40}
                code: {type: string, pattern: "^[a-z`'\"|]+$", minLength: 2, maxLength: 30}
                since: {type: string, format: date-time}
                note: {type: string, nullable: true}
                numCPUs: {type: integer}
                mirrorPercent: {type: integer}
                mirror_percent: {type: integer}
                proxyURL: {type: string}
                proxyUrl: {type: string}
                -Xmx: {type: string}
                on-failure: {type: string}
                "a,b": {type: string}
                port: {x-kubernetes-int-or-string: true}
                memory:
                  x-kubernetes-int-or-string: true
                  anyOf: [{type: integer}, {type: string}]
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                selfSigned: {type: object}
                values: {x-kubernetes-preserve-unknown-fields: true}
                loose: {type: object, additionalProperties: true}
                options:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    logLevel: {type: integer}
                tags:
                  type: array
                  x-kubernetes-list-type: set
                  minItems: 1
                  maxItems: 3
                  items: {type: string, maxLength: 8}
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [portName]
                  items:
                    type: object
                    required: [portName]
                    properties:
                      portName: {type: string}
                      count: {type: integer, minimum: 1}
                      extra: {x-kubernetes-preserve-unknown-fields: true}
                rows:
                  type: array
                  x-kubernetes-preserve-unknown-fields: true
                  items: {type: object}
                matrix:
                  type: array
                  items: {type: array, items: {type: integer}}
                headers:
                  type: object
                  maxProperties: 2
                  additionalProperties:
                    type: object
                    properties:
                      exactMatch: {type: string}
                backend:
                  type: object
                  oneOf: [{required: [vaultStore]}, {required: [fileStore]}]
                  properties:
                    vaultStore: {type: string}
                    fileStore: {type: string}
                template:
                  type: object
                  x-kubernetes-embedded-resource: true
                  x-kubernetes-preserve-unknown-fields: true
