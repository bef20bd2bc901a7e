# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: lxc.proxmoxve.upbound.io/v1alpha1
kind: Lxc
metadata: {name: example}
spec:
  forProvider:
    targetNode: pve-1
    hostname: example
    ostemplate: local:vztmpl/debian-13-standard_13.1-2_amd64.tar.zst
    cores: 1
    memory: 512
    rootfs: [{storage: local-lvm, size: 8G}]
---
apiVersion: vm.proxmoxve.upbound.io/v1alpha1
kind: Qemu
metadata: {name: example}
spec: {forProvider: {name: example, targetNode: pve-1, clone: debian-13, cores: 2, memory: 4096}}
