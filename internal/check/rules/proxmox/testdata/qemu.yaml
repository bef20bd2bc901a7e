objects:
  vm:
    apiVersion: vm.proxmoxve.upbound.io/v1alpha1
    kind: Qemu
    metadata: {name: a}
    spec:
      forProvider:
        name: Web-1
        targetNode: pve
        clone: debian
        vmid: 100
        bios: ovmf
        machine: pc-q35-8.0
        ipconfig0: ip=dhcp
        disk: [{type: scsi, storage: local, size: 32G, discard: "on"}]
        network: [{model: virtio, macaddr: "5A:54:00:12:34:56"}]
        serial: [{id: 0, type: socket}]
cases:
  - set: {vm.spec.forProvider.vmid: 0}
  - set: {vm.spec.forProvider.vmid: 99}
    errors: {vm.spec.forProvider.vmid: from 100}
  - set: {vm.spec.forProvider.vmid: 1.5, vm.spec.forProvider.cores: 0.5, vm.spec.forProvider.disk.0.mbpsRd: 1.5, vm.spec.forProvider.network.0.rate: 12.5}
    errors:
      vm.spec.forProvider.vmid: whole
      vm.spec.forProvider.cores: whole
      vm.spec.forProvider.disk.0.mbpsRd: whole
      vm.spec.forProvider.network.0.rate: whole
  - set: {vm.spec.forProvider.bios: uefi, vm.spec.forProvider.scsihw: virtio, vm.spec.forProvider.machine: i440fx, vm.spec.forProvider.sshForwardIp: "192.0.2.1:22"}
    errors:
      vm.spec.forProvider.bios: ovmf
      vm.spec.forProvider.scsihw: virtio-scsi-pci
      vm.spec.forProvider.machine: q35
      vm.spec.forProvider.sshForwardIp: IPv4
  - set: {vm.spec.forProvider.name: web_1, vm.spec.forProvider.hagroup: a}
    warnings: {vm.spec.forProvider.name: DNS name, vm.spec.forProvider.hagroup: without hastate}
  - set: {vm.spec.forProvider.iso: a, vm.spec.forProvider.pxe: false}
    errors: {vm.spec.forProvider.iso: with clone, vm.spec.forProvider.pxe: with clone}
  - set: {vm.spec.forProvider.diskGb: 1.5, vm.spec.forProvider.bridge: a}
    errors: {vm.spec.forProvider.diskGb: with disk, vm.spec.forProvider.bridge: with network}
  - set: {vm.spec.forProvider.diskGb: 8, vm.spec.forProvider.disk: []}
    warnings: {vm.spec.forProvider.diskGb: deprecated}
  - set: {vm.spec.forProvider.disk.0: {type: nvme, storage: a, size: 1T, discard: "off", aio: posix}}
    errors:
      vm.spec.forProvider.disk.0.size: G, M or K
      vm.spec.forProvider.disk.0.discard: ignore
      vm.spec.forProvider.disk.0.aio: io_uring
    warnings: {vm.spec.forProvider.disk.0.type: virtio}
  - set: {vm.spec.forProvider.disk.0.size: 512Mi}
    warnings: {vm.spec.forProvider.disk.0.size: gigabytes}
  - set: {vm.spec.forProvider.network.0.macaddr: "53:54:00:12:34:56"}
    errors: {vm.spec.forProvider.network.0.macaddr: unicast}
  - set: {vm.spec.forProvider.network.0.macaddr: ""}
  - set: {vm.spec.forProvider.serial.1: {id: 0, type: /dev/ttyS0}}
    warnings: {vm.spec.forProvider.serial.1.id: differ}
  - set: {vm.spec.forProvider.clone: null}
    errors: {vm.spec.forProvider: "clone, iso or pxe"}
  - set: {vm.spec.forProvider: {}, vm.spec.managementPolicy: ObserveOnly}
  - set: {vm.spec.forProvider.clone: null, vm.metadata.annotations: {crossplane.io/external-name: pve/qemu/100}}
  - set: {vm.spec.forProvider.clone: null, vm.spec.forProvider.iso: "local:iso/a.iso"}
    errors: {vm.spec.forProvider.ipconfig0: cloud-init}
  - set: {vm.spec.forProvider: {targetNode: pve, pxe: true}}
    errors: {vm.spec.forProvider.boot: network device}
  - set: {vm.spec.forProvider: {targetNode: pve, pxe: true, boot: order=scsi0;net0}}
  - set: {vm.spec.forProvider: {targetNode: pve, pxe: true, iso: a}}
    warnings: {vm.spec.forProvider.pxe: no effect}
