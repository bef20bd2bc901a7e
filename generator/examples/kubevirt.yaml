# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata: {name: example, namespace: default}
spec:
  runStrategy: Always
  template:
    spec:
      domain:
        memory: {guest: 2Gi}
        devices:
          disks: [{name: root, disk: {bus: virtio}}]
          interfaces: [{name: default, masquerade: {}}]
      networks: [{name: default, pod: {}}]
      volumes: [{name: root, persistentVolumeClaim: {claimName: example-root}}]
---
apiVersion: kubevirt.io/v1
kind: VirtualMachineInstance
metadata: {name: example, namespace: default}
spec:
  domain:
    memory: {guest: 2Gi}
    devices:
      disks: [{name: root, disk: {bus: virtio}}]
  volumes: [{name: root, containerDisk: {image: registry.example.com/disks/debian:13}}]
