# The cluster of the tests. Most bindings select objects by the label "try".
{apiVersion: v1, kind: Namespace, metadata: {name: strict, labels: {pod-security.kubernetes.io/enforce: restricted}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: mild, labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn: restricted}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: dated, labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.18}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: prod, pod-security.kubernetes.io/enforce: privileged}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: shop}, data: {replicas: "5"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: small, namespace: default, labels: {limits: "yes"}}, data: {replicas: "2"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: large, namespace: default, labels: {limits: "yes"}}, data: {replicas: "9"}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: named-limit}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["apps"], apiVersions: ["v1"], resources: [deployments]}]
  paramKind: {apiVersion: v1, kind: ConfigMap}
  validations:
    - expression: object.spec.replicas <= int(params.data.replicas)
      messageExpression: "'at most ' + params.data.replicas + ' replicas'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: named-limit}
spec:
  policyName: named-limit
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: named-limit}}}
  paramRef: {name: limits, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: selected-limits}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["apps"], apiVersions: ["v1"], resources: [deployments]}]
  paramKind: {apiVersion: v1, kind: ConfigMap}
  validations:
    - expression: object.spec.replicas <= int(params.data.replicas)
      messageExpression: "'at most ' + params.data.replicas + ' replicas'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: selected-limits}
spec:
  policyName: selected-limits
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: selected-limits}}}
  paramRef: {namespace: default, selector: {matchLabels: {limits: "yes"}}, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: registry}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["apps"], apiVersions: ["v1"], resources: [deployments]}]
  variables:
    - {name: containers, expression: object.spec.template.spec.containers}
    - {name: images, expression: "variables.containers.map(c, c.image)"}
    - {name: fallback, expression: "'nobody'"}
    - {name: owner, expression: "object.metadata.labels[?'owner'].orValue(variables.fallback)"}
  validations:
    - expression: variables.images.all(i, i.startsWith('registry.example/'))
      message: images must come from registry.example
      messageExpression: "'bad image ' + variables.images[0]"
    - {expression: "variables.owner in [variables.fallback, 'shop']", message: the owner must be known}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: registry}
spec:
  policyName: registry
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: registry}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: defaults}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["apps"], apiVersions: ["v1"], resources: [deployments]}]
  validations:
    - {expression: "object.spec.strategy.type == 'RollingUpdate' && object.spec.replicas == 1", message: one rolling replica}
    - {expression: "object.spec.template.spec.containers.all(c, c.imagePullPolicy == 'Always')", message: always pull}
    - {expression: "object.spec.template.spec.containers.all(c, has(c.resources.limits))", message: set limits}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: defaults}
spec:
  policyName: defaults
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: defaults}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: traffic}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [services]}]
  validations:
    - {expression: "has(object.spec.externalTrafficPolicy)", message: only external services}
    - {expression: "object.spec.type != 'LoadBalancer' || object.spec.ports.all(p, p.nodePort > 0)"}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: traffic}
spec:
  policyName: traffic
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: traffic}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: prod}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["*"], apiVersions: ["*"], resources: [configmaps, clusterroles, namespaces]}]
  validations:
    - {expression: "'owner' in object.metadata.labels", message: name an owner}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: prod}
spec:
  policyName: prod
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchLabels: {tier: prod}}, objectSelector: {matchLabels: {try: prod}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: home}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - {expression: "namespaceObject.metadata.labels[?'tier'].hasValue() && request.namespace == namespaceObject.metadata.name && request.operation == 'CREATE' && oldObject == null", message: needs a tier}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: home}
spec:
  policyName: home
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: home}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: advice}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - expression: "has(object.data)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: advice}
spec:
  policyName: advice
  validationActions: [Warn]
  matchResources: {objectSelector: {matchLabels: {try: advice}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: audited}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - expression: "false"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: audited}
spec:
  policyName: audited
  validationActions: [Audit]
  matchResources: {objectSelector: {matchLabels: {try: audited}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: annotated}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  auditAnnotations: [{key: a, valueExpression: string(object.data.a)}]
  validations:
    - expression: "true"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: annotated}
spec:
  policyName: annotated
  validationActions: [Audit]
  matchResources: {objectSelector: {matchLabels: {try: annotated}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: closed}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - expression: int(object.data.a) == 1
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: closed}
spec:
  policyName: closed
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: closed}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: open}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  failurePolicy: Ignore
  validations:
    - expression: int(object.data.a) == 1
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: open}
spec:
  policyName: open
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: open}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: conditional}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  matchConditions: [{name: b, expression: "object.data.a == 'b'"}]
  validations:
    - {expression: "false", message: no b}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: conditional}
spec:
  policyName: conditional
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: conditional}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: excluded}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - {expression: "false", message: only the spared one}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: excluded}
spec:
  policyName: excluded
  validationActions: [Deny]
  matchResources:
    objectSelector: {matchLabels: {try: excluded}}
    excludeResourceRules: [{operations: ["*"], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps], resourceNames: [spared]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: updates}
spec:
  matchConstraints:
    resourceRules: [{operations: [UPDATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - expression: "false"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: updates}
spec:
  policyName: updates
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: updates}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: user}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  validations:
    - expression: "request.userInfo.username == 'admin' || has(object.data)"
    - expression: "authorizer.group('').resource('pods').check('get').allowed() || has(object.data)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: user}
spec:
  policyName: user
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: user}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: others}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [configmaps]}]
  matchConditions: [{name: others, expression: "!('system:masters' in request.userInfo.groups)"}]
  validations:
    - expression: has(object.data)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: others}
spec:
  policyName: others
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: others}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: older-widgets}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["example.com"], apiVersions: ["v1beta1"], resources: [widgets]}]
  validations:
    - {expression: "object.apiVersion == 'example.com/v1beta1' && object.metadata.name != 'bad'", message: not that name}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: older-widgets}
spec:
  policyName: older-widgets
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: older-widgets}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: older-scalers}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["autoscaling"], apiVersions: ["v1"], resources: [horizontalpodautoscalers]}]
  validations:
    - {expression: "object.spec.targetCPUUtilizationPercentage == 80 && object.spec.maxReplicas < 5", message: scale less}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: older-scalers}
spec:
  policyName: older-scalers
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: older-scalers}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: core-events}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["*"], resources: [events]}]
  validations:
    - expression: "object.apiVersion == 'v1' && object.message == 'good'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: core-events}
spec:
  policyName: core-events
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: core-events}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: new-events}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [events.k8s.io], apiVersions: ["v1"], resources: [events]}]
  validations:
    - expression: "object.apiVersion == 'events.k8s.io/v1' && object.note == 'good'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: new-events}
spec:
  policyName: new-events
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: new-events}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: finalizers}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["", storage.k8s.io], apiVersions: ["v1"], resources: [persistentvolumeclaims, persistentvolumes, volumeattributesclasses]}]
  validations:
    - expression: "object.metadata.finalizers.map(f, f.endsWith('-protection')) == [true]"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: finalizers}
spec:
  policyName: finalizers
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: finalizers}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: taints}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [nodes]}]
  validations:
    - expression: "object.spec.taints.map(t, t.effect) == ['NoSchedule']"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: taints}
spec:
  policyName: taints
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: taints}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: tolerations}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: ["v1"], resources: [pods]}]
  validations:
    - expression: "object.spec.tolerations.size() == 2"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: tolerations}
spec:
  policyName: tolerations
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: tolerations}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: everything}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"]}]
  validations:
    - {expression: "false", message: nothing passes}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: everything}
spec:
  policyName: everything
  validationActions: [Deny]
  matchResources: {objectSelector: {matchLabels: {try: everything}}}
