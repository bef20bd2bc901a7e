objects:
  i:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstance
    metadata: {name: a}
    spec:
      domain:
        resources: {requests: {memory: 1Gi, cpu: 1}}
        devices:
          disks: [{name: root, bootOrder: 1, disk: {bus: virtio}}, {name: empty, cdrom: {}}]
          interfaces: [{name: default, masquerade: {}, ports: [{name: ssh, port: 22}]}]
      networks: [{name: default, pod: {}}]
      volumes: [{name: root, containerDisk: {image: a}}, {name: init, cloudInitNoCloud: {userData: "#cloud-config"}}]
      accessCredentials: [{sshPublicKey: {source: {secret: {secretName: a}}, propagationMethod: {noCloud: {}}}}]
      readinessProbe: {tcpSocket: {port: 22}}
cases:
  - set: {i.spec.domain.devices.disks.1: {name: root, bootOrder: 1}, i.spec.volumes.2: {name: init, emptyDisk: {capacity: 1Gi}}}
    errors: {i.spec.domain.devices.disks.1.name: must differ, i.spec.domain.devices.disks.1.bootOrder: must differ, i.spec.volumes.2.name: must differ}
  - set: {i.spec.domain.devices.disks.1.name: Empty, i.spec.volumes.1.name: cloud_init}
    errors: {i.spec.domain.devices.disks.1.name: lower-case, i.spec.volumes.1.name: lower-case}
  - set: {i.spec.domain.devices.disks.0.lun: {}, i.spec.domain.devices.disks.0.disk: null, i.spec.domain.devices.disks.1.cdrom.bus: virtio}
    errors: {i.spec.domain.devices.disks.0.lun: data volume, i.spec.domain.devices.disks.1.cdrom.bus: sata}
  - set:
      i.spec.domain.devices.disks.0:
        {name: root, bootOrder: 0, serial: a b, cache: unsafe, dedicatedIOThread: true, disk: {bus: sata, readonly: true, pciAddress: "0000:81:00.1"},
         blockSize: {custom: {logical: 4096, physical: 512}}}
    errors:
      i.spec.domain.devices.disks.0.bootOrder: at least 1
      i.spec.domain.devices.disks.0.serial: letters
      i.spec.domain.devices.disks.0.cache: writeback
      i.spec.domain.devices.disks.0.dedicatedIOThread: virtio
      i.spec.domain.devices.disks.0.disk.readonly: sata
      i.spec.domain.devices.disks.0.disk.pciAddress: virtio
      i.spec.domain.devices.disks.0.blockSize.custom.logical: "512"
  - set: {i.spec.domain.devices.disks.0.blockSize: {custom: {logical: 4096, physical: 512}}}
    errors: {i.spec.domain.devices.disks.0.blockSize.custom.logical: at most physical}
  - set: {i.spec.volumes.0: {name: root, hostDisk: {path: /a, type: Disk, capacity: 1Gi}}}
    errors: {i.spec.volumes.0.hostDisk.capacity: DiskOrCreate}
  - set: {i.spec.volumes.0.containerDisk: null}
    errors: {i.spec.volumes.0: must have}
  - set: {i.spec.volumes.0.secret: {optional: true}, i.spec.volumes.0.containerDisk.path: a/../b}
    errors: {i.spec.volumes.0.secret: together with, i.spec.volumes.0.secret.secretName: is required, i.spec.volumes.0.containerDisk.path: absolute}
  - set: {i.spec.volumes.1.cloudInitNoCloud: {userData: a, secretRef: {name: a}, networkDataBase64: "?"}}
    errors: {i.spec.volumes.1.cloudInitNoCloud.secretRef.name: together with, i.spec.volumes.1.cloudInitNoCloud.networkDataBase64: base64}
  - set: {i.spec.volumes.1: {name: init, cloudInitConfigDrive: {}}}
    errors: {i.spec.volumes.1.cloudInitConfigDrive: user data, i.spec.accessCredentials.0.sshPublicKey.propagationMethod.noCloud: NoCloud source}
  - set: {i.spec.accessCredentials: [{}, {sshPublicKey: {source: {}, propagationMethod: {}}}]}
    errors:
      i.spec.accessCredentials.0: sshPublicKey or userPassword
      i.spec.accessCredentials.1.sshPublicKey.source.secret: is required
      i.spec.accessCredentials.1.sshPublicKey.propagationMethod: must have
  - set: {i.spec.networks.0.name: other}
    errors: {i.spec.domain.devices.interfaces.0.name: item of networks, i.spec.networks.0.name: interfaces}
  - set: {i.spec.networks.0: {name: default, multus: {networkName: a}}}
    errors: {i.spec.domain.devices.interfaces.0.masquerade: pod network, i.spec.readinessProbe.tcpSocket: pod network}
  - set: {i.spec.networks: null, i.spec.domain.devices.interfaces: null}
  - set: {i.spec.networks.1: {name: b, multus: {networkName: a, default: true}}, i.spec.domain.devices.interfaces.1: {name: b}}
    errors: {i.spec.networks.1.multus.default: together with}
    warnings: {i.spec.domain.devices.interfaces.1: should have masquerade}
  - set:
      i.spec.domain.devices.interfaces.0:
        {name: default, masquerade: {}, bridge: {}, slirp: {}, model: vmxnet3, macAddress: "52:54", ports: [{port: 0, protocol: tcp}], dhcpOptions: {ntpServers: ["::1"]}}
    errors:
      i.spec.domain.devices.interfaces.0.bridge: together with
      i.spec.domain.devices.interfaces.0.slirp: removed
      i.spec.domain.devices.interfaces.0.model: e1000
      i.spec.domain.devices.interfaces.0.macAddress: six bytes
      i.spec.domain.devices.interfaces.0.ports.0.port: from 1
      i.spec.domain.devices.interfaces.0.ports.0.protocol: TCP
      i.spec.domain.devices.interfaces.0.dhcpOptions.ntpServers.0: IPv4
  - set: {i.spec.domain.resources.limits: {cpu: 500m}, i.spec.domain.resources.requests.memory: 512}
    errors: {i.spec.domain.resources.requests.cpu: at most limits.cpu, i.spec.domain.resources.requests.memory: at least 1M}
  - set: {i.spec.domain.memory.hugepages.pageSize: 2Mi, i.spec.domain.resources.requests.memory: 1G}
    errors: {i.spec.domain.resources.requests.memory: multiple}
  - set: {i.spec.domain.resources: null}
    errors: {i.spec.domain.memory.guest: is required}
  - set: {i.spec.domain.resources: null, i.metadata.labels: {size: small}}
    warnings: {i.spec.domain.memory.guest: preset}
  - set: {i.spec.domain.cpu: {isolateEmulatorThread: true, sockets: 2, maxSockets: 1}}
    errors: {i.spec.domain.cpu.isolateEmulatorThread: dedicatedCpuPlacement, i.spec.domain.cpu.sockets: maxSockets}
  - set:
      i.spec.domain.cpu: {dedicatedCpuPlacement: true, threads: 4, numa: {guestMappingPassthrough: {}}}
      i.spec.domain.resources: {requests: {cpu: 1500m, memory: 1Gi}, limits: {memory: 2Gi}}
    errors:
      i.spec.domain.cpu.threads: at most 2
      i.spec.domain.cpu.numa.guestMappingPassthrough: hugepages
      i.spec.domain.resources.requests.cpu: whole
      i.spec.domain.resources.requests.memory: must equal
  - set: {i.spec.domain.firmware: {bootloader: {bios: {}, efi: {secureBoot: false}}, kernelBoot: {kernelArgs: a}}}
    errors: {i.spec.domain.firmware.bootloader.efi: together with bios, i.spec.domain.firmware.kernelBoot.kernelArgs: container}
  - set: {i.spec.domain.firmware.bootloader.efi: {}, i.spec.domain.features.smm: {}}
  - set: {i.spec.hostname: a.b, i.spec.dnsPolicy: None, i.spec.dnsConfig.searches: [A]}
    errors: {i.spec.hostname: lower-case, i.spec.dnsConfig.nameservers: is required, i.spec.dnsConfig.searches.0: DNS name}
  - set: {i.spec.livenessProbe: {}, i.spec.readinessProbe.exec: {}, i.spec.evictionStrategy: Migrate}
    errors: {i.spec.livenessProbe: must have, i.spec.readinessProbe.tcpSocket: together with exec, i.spec.evictionStrategy: LiveMigrate}
  - set: {i.spec.domain.ioThreadsPolicy: supplementalPool, i.spec.domain.devices.inputs: [{name: a, type: mouse}]}
    errors: {i.spec.domain.ioThreads.supplementalPoolThreadCount: at least 1, i.spec.domain.devices.inputs.0.type: tablet}
  - set: {i.metadata.labels: {kubevirt.io/created-by: a}}
    warnings: {i.metadata.labels.kubevirt.io/created-by: KubeVirt itself}
  - set: {i.spec.domain.cpu: {cores: -1, maxSockets: -1}, i.spec.domain.features.hyperv.spinlocks.spinlocks: -1}
    errors: {i.spec.domain.cpu.cores: at least 0, i.spec.domain.cpu.maxSockets: at least 0, i.spec.domain.features.hyperv.spinlocks.spinlocks: at least 0}
  - set: {i.spec.domain.cpu: {dedicatedCpuPlacement: true, sockets: 2, cores: 2}}
    errors: {i.spec.domain.resources.requests.cpu: the product of}
  - set: {i.spec.domain.cpu: {dedicatedCpuPlacement: true, sockets: 2, cores: 2}, i.spec.domain.resources.requests.cpu: 4}
  - set: {i.spec.architecture: x86_64, i.spec.domain.devices.video: {type: qxl}, i.spec.domain.devices.sound: {name: ""}}
    errors: {i.spec.architecture: amd64, i.spec.domain.devices.video.type: virtio, i.spec.domain.devices.sound.name: must not be empty}
  - set: {i.spec.readinessProbe: {httpGet: {port: 80, scheme: https}}, i.spec.volumes.0.containerDisk.imagePullPolicy: always}
    errors: {i.spec.readinessProbe.httpGet.scheme: HTTPS, i.spec.volumes.0.containerDisk.imagePullPolicy: IfNotPresent}
  - set: {i.spec.domain.devices.interfaces.0.dhcpOptions.ntpServers: [""], i.spec.volumes.1.name: ""}
    errors: {i.spec.domain.devices.interfaces.0.dhcpOptions.ntpServers.0: must not be empty, i.spec.volumes.1.name: must not be empty}
  - set: {i.spec.domain.firmware.kernelBoot.container: {image: a, kernelPath: ""}}
    errors: {i.spec.domain.firmware.kernelBoot.container: kernelPath or initrdPath}
  - set: {i.spec.volumes.2: {name: empty, downwardMetrics: {}}}
    errors: {i.spec.domain.devices.disks.1.cdrom: downward metrics}
  - set: {i.spec.volumes.2: {name: empty, downwardMetrics: {}}, i.spec.domain.devices.disks.1: {name: empty, disk: {bus: sata}}}
    errors: {i.spec.domain.devices.disks.1.disk.bus: downward metrics}
  - set: {i.spec.domain.firmware.acpi: {}}
    errors: {i.spec.domain.firmware.acpi: slicNameRef or msdmNameRef}
  - set: {i.spec.domain.firmware.acpi: {slicNameRef: root, msdmNameRef: other}}
    errors: {i.spec.domain.firmware.acpi.slicNameRef: a Secret, i.spec.domain.firmware.acpi.msdmNameRef: a Secret}
  - set: {i.spec.domain.firmware.acpi.slicNameRef: slic, i.spec.volumes.2: {name: slic, secret: {secretName: slic}}}
  - set: {i.spec.domain.launchSecurity: {}}
  - set: {i.spec.domain.launchSecurity: {}, i.spec.architecture: amd64}
    errors: {i.spec.domain.launchSecurity: 'sev, snp or tdx'}
  - set: {i.spec.domain.launchSecurity.sev.attestation: {}}
    errors: {i.spec.domain.launchSecurity.sev: bootloader.efi, i.spec.domain.launchSecurity.sev.attestation: Paused}
  - set: {i.spec.domain.launchSecurity.sev: {}, i.spec.domain.firmware.bootloader.efi: {secureBoot: false, persistent: true}}
  - set: {i.spec.domain.launchSecurity.snp: {}, i.spec.domain.firmware.bootloader.efi: {secureBoot: false, persistent: true}}
    errors: {i.spec.domain.launchSecurity.snp: persistent}
  - set: {i.spec.domain.launchSecurity.snp: {}, i.spec.domain.firmware.bootloader.efi: {}, i.spec.domain.features.smm: {}}
    errors: {i.spec.domain.launchSecurity.snp: secureBoot to be false}
  - set: {i.spec.domain.launchSecurity.tdx: {}, i.spec.domain.firmware.bootloader.efi: {}}
  - set: {i.spec.domain.launchSecurity.tdx: {}, i.spec.domain.firmware.bootloader.efi: {}, i.spec.domain.features.smm: {}}
    errors: {i.spec.domain.launchSecurity.tdx: smm}
  - set: {i.spec.domain.launchSecurity.tdx: {}, i.spec.domain.firmware.bootloader.efi: {}, i.spec.domain.devices.interfaces.0.bootOrder: 2}
    errors: {i.spec.domain.launchSecurity.tdx: bootOrder}
  - set: {i.spec.resourceClaims: [{name: a}, {name: b, resourceClaimName: A}]}
    errors: {i.spec.resourceClaims.0: must have, i.spec.resourceClaims.1.resourceClaimName: DNS name}
  - set: {i.spec.resourceClaims: [{name: a, resourceClaimName: a}], i.spec.domain.devices.gpus: [{name: a, claimName: a, requestName: a}]}
  - set:
      i.spec.domain.devices.gpus: [{name: a}]
      i.spec.domain.devices.hostDevices: [{name: b, claimName: b}, {name: c, claimName: c, requestName: c}, {name: d, deviceName: d, claimName: d}]
    errors:
      i.spec.domain.devices.gpus.0.deviceName: is required
      i.spec.domain.devices.hostDevices.0.requestName: is required
      i.spec.domain.devices.hostDevices.1.claimName: item of resourceClaims
      i.spec.domain.devices.hostDevices.2.deviceName: must be left out
  - set:
      i.spec.domain.devices.gpus:
        - {name: a, deviceName: a, virtualGPUOptions: {display: {}}}
        - {name: b, deviceName: a, virtualGPUOptions: {display: {ramFB: {enabled: true}}}}
        - {name: c, deviceName: a, virtualGPUOptions: {display: {ramFB: {enabled: false}}}}
    errors: {i.spec.domain.devices.gpus.1.virtualGPUOptions.display: the one framebuffer}
