objects:
  x:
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
          schema:
            openAPIV3Schema:
              properties:
                spec:
                  properties: {size: {type: integer, default: 1}}
                  x-kubernetes-validations: [{rule: has(self.crossplane) || self.size > 0}]
  c:
    apiVersion: apiextensions.crossplane.io/v1
    kind: Composition
    metadata: {name: a}
    spec:
      compositeTypeRef: {apiVersion: example.com/v1, kind: Site}
      pipeline: [{step: a, functionRef: {name: a}}]
cases:
  - set: {x.metadata.name: site}
    errors: {x.metadata.name: plural}
  - set: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.size: {type: int}}
    errors: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.size.type: integer}
  - set: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.size.default: one}
    errors: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.size.default: integer}
  - set: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.size.maximun: 1}
    errors: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.size.maximun: '"maximum"'}
  - set: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.x-kubernetes-validations.0.rule: self.other > 0}
    errors: {x.spec.versions.0.schema.openAPIV3Schema.properties.spec.x-kubernetes-validations.0.rule: compil}
  - set: {x.spec.versions.0.schema.openAPIV3Schema.properties.size: {type: integer}}
    warnings: {x.spec.versions.0.schema.openAPIV3Schema.properties.size: no effect}
  - set: {x.spec.versions.0.referenceable: false}
    errors: {x.spec.versions: referenceable}
  - set: {x.spec.versions.1: {name: v2, served: true, referenceable: true}}
    errors: {x.spec.versions.1.referenceable: together with, x.spec.versions.1.schema.openAPIV3Schema: is required}
  - set: {x.spec.claimNames: {kind: SiteClaim, plural: siteclaims}}
    errors: {x.spec.claimNames: LegacyCluster}
  - set: {x.apiVersion: apiextensions.crossplane.io/v1, x.spec.claimNames: {kind: Site, plural: siteclaims}}
    errors: {x.spec.claimNames.kind: must differ}
    warnings: {x: deprecated}
  - set:
      x.apiVersion: apiextensions.crossplane.io/v1
      x.spec.claimNames: {kind: SiteClaim, plural: SiteClaims}
      x.spec.versions.0.schema.openAPIV3Schema: {type: object}
    errors: {x.spec.claimNames.plural: lower}
    warnings: {x: deprecated}
  - set: {c.spec.pipeline: null}
    errors: {c.spec.pipeline: is required}
  - set:
      c.spec.pipeline.0.credentials: [{name: a, source: Secret}]
      c.spec.pipeline.0.requirements.requiredResources: [{requirementName: a, apiVersion: v1, kind: ConfigMap, name: a, matchLabels: {a: b}}]
    errors: {c.spec.pipeline.0.credentials.0.secretRef: is required, c.spec.pipeline.0.requirements.requiredResources.0.matchLabels: together with name}
