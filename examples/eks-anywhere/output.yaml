apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: Cluster
metadata:
  name: edge
spec:
  clusterNetwork:
    cniConfig:
      cilium: {}
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 10.96.0.0/12
  controlPlaneConfiguration:
    count: 3
    endpoint:
      host: "198.51.100.10"
    machineGroupRef:
      kind: VSphereMachineConfig
      name: edge-control-plane
  datacenterRef:
    kind: VSphereDatacenterConfig
    name: edge
  externalEtcdConfiguration:
    count: 3
    machineGroupRef:
      kind: VSphereMachineConfig
      name: edge-etcd
  gitOpsRef:
    kind: FluxConfig
    name: edge
  kubernetesVersion: "1.35"
  workerNodeGroupConfigurations:
  - autoscalingConfiguration:
      maxCount: 10
      minCount: 3
    count: 3
    labels:
      example.com/pool: general
    machineGroupRef:
      kind: VSphereMachineConfig
      name: edge-workers
    name: general
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereDatacenterConfig
metadata:
  name: edge
spec:
  datacenter: dc1
  insecure: false
  network: /dc1/network/kubernetes
  server: vcenter.example.com
  thumbprint: ""
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: FluxConfig
metadata:
  name: edge
spec:
  branch: main
  clusterConfigPath: clusters/edge
  git:
    repositoryUrl: ssh://git@git.example.com/platform/fleet.git
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereMachineConfig
metadata:
  name: edge-control-plane
spec:
  datastore: /dc1/datastore/vsan
  diskGiB: 25
  folder: /dc1/vm/edge
  memoryMiB: 8192
  numCPUs: 2
  osFamily: bottlerocket
  resourcePool: /dc1/host/cluster1/Resources
  template: /dc1/vm/Templates/bottlerocket-1-35
  users:
  - name: ec2-user
    sshAuthorizedKeys:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereMachineConfig
metadata:
  name: edge-etcd
spec:
  datastore: /dc1/datastore/vsan
  diskGiB: 25
  folder: /dc1/vm/edge
  memoryMiB: 8192
  numCPUs: 2
  osFamily: bottlerocket
  resourcePool: /dc1/host/cluster1/Resources
  template: /dc1/vm/Templates/bottlerocket-1-35
  users:
  - name: ec2-user
    sshAuthorizedKeys:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereMachineConfig
metadata:
  name: edge-workers
spec:
  datastore: /dc1/datastore/vsan
  diskGiB: 100
  folder: /dc1/vm/edge
  memoryMiB: 32768
  numCPUs: 8
  osFamily: bottlerocket
  resourcePool: /dc1/host/cluster1/Resources
  template: /dc1/vm/Templates/bottlerocket-1-35
  users:
  - name: ec2-user
    sshAuthorizedKeys:
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ
