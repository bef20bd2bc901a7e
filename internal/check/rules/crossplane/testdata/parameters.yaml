objects:
  hook:
    apiVersion: containerregistry.azure.upbound.io/v1beta1
    kind: CacheRule
    metadata: {name: a}
    spec: {forProvider: {sourceRepo: a, targetRepo: b}}
  vm:
    apiVersion: vm.proxmoxve.upbound.io/v1alpha1
    kind: Qemu
    metadata: {name: a}
    spec: {forProvider: {targetNode: pve, clone: debian}}
cases:
  - set: {hook.spec.forProvider: {}}
    errors: {hook.spec.forProvider.sourceRepo: unless managementPolicies has none, hook.spec.forProvider.targetRepo: is required}
  - set: {hook.spec.forProvider.sourceRepo: null, hook.spec.managementPolicies: [Observe, Update]}
    errors: {hook.spec.forProvider.sourceRepo: is required}
  - set: {hook.spec.forProvider: {}, hook.spec.managementPolicies: [Observe, Delete]}
  - set: {hook.spec.forProvider.sourceRepo: null, hook.spec.initProvider: {sourceRepo: a}}
  - set: {vm.spec.forProvider.targetNode: null}
    errors: {vm.spec.forProvider.targetNode: unless managementPolicy is ObserveOnly}
  - set: {vm.spec.forProvider.targetNode: null, vm.spec.managementPolicy: ObserveOnly}
