objects:
  vm:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: a, namespace: vms}
    spec:
      runStrategy: Always
      dataVolumeTemplates: [{metadata: {name: root}, spec: {source: {blank: {}}, storage: {}}}]
      template:
        spec:
          domain: {memory: {guest: 1Gi}, devices: {}}
          volumes: [{name: root, dataVolume: {name: root}}]
cases:
  - set: {vm.spec.template.spec: null}
    errors: {vm.spec.template.spec: is required}
  - set: {vm.spec.runStrategy: null}
    errors: {vm.spec.runStrategy: is required}
  - set: {vm.spec.runStrategy: Running}
    errors: {vm.spec.runStrategy: Halted}
  - set: {vm.spec.running: false}
    errors: {vm.spec.running: together with runStrategy}
  - set: {vm.spec.running: true, vm.spec.runStrategy: null}
    warnings: {vm.spec.running: deprecated}
  - set: {vm.spec.template.spec.domain.memory: null}
    warnings: {vm.spec.template.spec.domain.memory.guest: without memory}
  - set: {vm.spec.instancetype: {name: small}, vm.spec.template.spec.domain.cpu: {cores: 2}}
    warnings: {vm.spec.template.spec.domain.memory.guest: instancetype sets, vm.spec.template.spec.domain.cpu.cores: instancetype sets}
  - set: {vm.spec.template.spec.domain.firmware.bootloader.efi: {}}
    errors: {vm.spec.template.spec.domain.firmware.bootloader.efi: Secure Boot}
  - set: {vm.spec.template.spec.domain.firmware.bootloader.efi: {}, vm.spec.preference: {name: windows}}
  - set: {vm.spec.dataVolumeTemplates.0.metadata: {name: other, namespace: other}}
    errors: {vm.spec.dataVolumeTemplates.0.metadata.name: must be used, vm.spec.dataVolumeTemplates.0.metadata.namespace: same as}
  - set: {vm.spec.dataVolumeTemplates.0: {spec: {source: {}}}}
    errors:
      vm.spec.dataVolumeTemplates.0.metadata.name: is required
      vm.spec.dataVolumeTemplates.0.spec: storage or pvc
      vm.spec.dataVolumeTemplates.0.spec.source: blank
  - set: {vm.spec.dataVolumeTemplates.0.spec.source: null}
    errors: {vm.spec.dataVolumeTemplates.0.spec: source or sourceRef}
  - set: {vm.spec.dataVolumeTemplates.0.spec.storage.dataSource: {kind: A, name: a}}
    errors: {vm.spec.dataVolumeTemplates.0.spec.source: together with}
  - set: {vm.spec.template.spec.domain.devices.disks: [{name: other}]}
    errors: {vm.spec.template.spec.domain.devices.disks.0.name: item of volumes}
  - set: {vm.spec.template.metadata.labels: {kubevirt.io/nodeName: n1, kubevirt.io/domain: a}}
    warnings: {vm.spec.template.metadata.labels.kubevirt.io/nodeName: KubeVirt itself}
  - set: {vm.spec.template.spec.domain.launchSecurity.sev: {}, vm.spec.preference: {name: secure}}
