objects:
  ct:
    apiVersion: lxc.proxmoxve.upbound.io/v1alpha1
    kind: Lxc
    metadata: {name: a}
    spec:
      forProvider:
        targetNode: pve
        ostemplate: local:vztmpl/debian.tar.zst
        rootfs: [{storage: local, size: 8G}]
        mountpoint: [{key: "0", slot: 0, storage: local, mp: /data, size: 1T}]
cases:
  - set: {ct.spec.forProvider.cpulimit: 0.5, ct.spec.forProvider.vmid: 1000000000}
    errors: {ct.spec.forProvider.cpulimit: whole, ct.spec.forProvider.vmid: from 100}
  - set: {ct.spec.forProvider.features: [{fuse: true}, {nesting: true}], ct.spec.forProvider.rootfs.1: {storage: a, size: 8192K}}
    errors: {ct.spec.forProvider.features: at most 1, ct.spec.forProvider.rootfs: at most 1, ct.spec.forProvider.rootfs.1.size: "T, G or M"}
  - set: {ct.spec.forProvider.mountpoint.1: {key: "1", slot: 0, storage: local, mp: /b, size: "8"}}
    errors: {ct.spec.forProvider.mountpoint.1.size: unit}
    warnings: {ct.spec.forProvider.mountpoint.1.slot: only one}
  - set: {ct.spec.forProvider.ostemplate: null}
    errors: {ct.spec.forProvider: ostemplate or clone}
  - set: {ct.spec.forProvider.ostemplate: null, ct.spec.forProvider.clone: "101"}
  - set: {ct.spec.forProvider: {targetNode: pve, clone: "101"}}
    errors: {ct.spec.forProvider.rootfs: required with clone}
  - set: {ct.spec.forProvider: {}, ct.spec.managementPolicy: ObserveOnly}
