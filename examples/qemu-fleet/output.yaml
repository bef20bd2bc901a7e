apiVersion: vm.proxmoxve.upbound.io/v1alpha1
kind: Qemu
metadata:
  name: db
spec:
  forProvider:
    clone: debian-13
    cores: 8
    disk:
    - size: 500G
      storage: local-lvm
      type: scsi
    ipconfig0: ip=dhcp
    memory: 32768
    name: db
    network:
    - bridge: vmbr0
      macaddr: "52:54:00:12:34:56"
      model: virtio
    osType: cloud-init
    targetNode: pve-1
  providerConfigRef:
    name: default
---
apiVersion: vm.proxmoxve.upbound.io/v1alpha1
kind: Qemu
metadata:
  name: web-1
spec:
  forProvider:
    clone: debian-13
    cores: 2
    disk:
    - size: 32G
      storage: local-lvm
      type: scsi
    ipconfig0: ip=dhcp
    memory: 4096
    name: web-1
    network:
    - bridge: vmbr0
      model: virtio
    osType: cloud-init
    targetNode: pve-1
  providerConfigRef:
    name: default
---
apiVersion: vm.proxmoxve.upbound.io/v1alpha1
kind: Qemu
metadata:
  name: web-2
spec:
  forProvider:
    clone: debian-13
    cores: 2
    disk:
    - size: 32G
      storage: local-lvm
      type: scsi
    ipconfig0: ip=dhcp
    memory: 4096
    name: web-2
    network:
    - bridge: vmbr0
      model: virtio
    osType: cloud-init
    targetNode: pve-2
  providerConfigRef:
    name: default
