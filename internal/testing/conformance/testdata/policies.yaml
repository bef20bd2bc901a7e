# The admission policies of the pinned cluster. Each refuses a part of the inputs.
apiVersion: v1
kind: ConfigMap
metadata: {name: limits, namespace: default}
data: {replicas: "3"}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: replicas}
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, statefulsets, replicasets]}]
  validations: [{expression: object.spec.replicas <= int(params.data.replicas), message: has too many replicas}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: replicas}
spec:
  policyName: replicas
  validationActions: [Deny]
  paramRef: {name: limits, namespace: default, parameterNotFoundAction: Deny}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: images}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps, batch], apiVersions: ["*"], operations: [CREATE], resources: [deployments, daemonsets, jobs]}]
  variables: [{name: images, expression: "object.spec.template.spec.containers.map(c, c.image)"}]
  validations: [{expression: "variables.images.all(image, !image.endsWith(':latest') && !image.contains(' '))"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: images}
spec: {policyName: images, validationActions: [Deny, Audit]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: exposure}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [services]}]
  matchConditions: [{name: selects, expression: has(object.spec.selector)}]
  validations: [{expression: "object.spec.type == 'ClusterIP' && object.spec.ports.all(p, p.protocol == 'TCP')"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: exposure}
spec:
  policyName: exposure
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchExpressions: [{key: tier, operator: NotIn, values: [edge]}]}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: labels}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE], resources: ["*"], scope: Namespaced}]
    excludeResourceRules: [{apiGroups: [""], apiVersions: ["*"], operations: ["*"], resources: [secrets]}]
  validations:
    - expression: "object.metadata.?labels.orValue({}).size() > 0 || namespaceObject.metadata.labels.tier != 'audited'"
      messageExpression: "'needs a label: ' + object.metadata.name"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: labels}
spec:
  policyName: labels
  validationActions: [Deny]
  matchResources: {namespaceSelector: {matchExpressions: [{key: tier, operator: Exists}]}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: names}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE], resources: ["*"]}]
  validations: [{expression: object.metadata.name.size() <= 16}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: names-of-apps}
spec:
  policyName: names
  validationActions: [Deny]
  matchResources: {objectSelector: {matchExpressions: [{key: app, operator: Exists}]}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: names}
spec: {policyName: names, validationActions: [Warn]}
