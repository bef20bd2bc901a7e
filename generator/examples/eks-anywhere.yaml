# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: Cluster
metadata: {name: example, namespace: default}
spec:
  kubernetesVersion: "1.35"
  datacenterRef: {kind: VSphereDatacenterConfig, name: example}
  clusterNetwork:
    cniConfig: {cilium: {}}
    pods: {cidrBlocks: [192.168.0.0/16]}
    services: {cidrBlocks: [10.96.0.0/12]}
  controlPlaneConfiguration:
    count: 3
    endpoint: {host: 198.51.100.10}
    machineGroupRef: {kind: VSphereMachineConfig, name: example}
  workerNodeGroupConfigurations:
    - {name: general, count: 2, machineGroupRef: {kind: VSphereMachineConfig, name: example}}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereDatacenterConfig
metadata: {name: example, namespace: default}
spec: {server: vcenter.example.com, datacenter: dc1, network: /dc1/network/kubernetes, insecure: false, thumbprint: ""}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereMachineConfig
metadata: {name: example, namespace: default}
spec:
  osFamily: bottlerocket
  template: /dc1/vm/Templates/bottlerocket-1-35
  numCPUs: 4
  memoryMiB: 16384
  diskGiB: 50
  datastore: /dc1/datastore/vsan
  folder: /dc1/vm/kubernetes
  resourcePool: /dc1/host/cluster1/Resources
  users: [{name: ec2-user, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: TinkerbellDatacenterConfig
metadata: {name: example, namespace: default}
spec: {tinkerbellIP: 198.51.100.11, osImageURL: "https://files.example.com/ubuntu-1-35.gz"}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: TinkerbellMachineConfig
metadata: {name: example, namespace: default}
spec:
  osFamily: ubuntu
  hardwareSelector: {type: worker}
  users: [{name: admin, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: TinkerbellTemplateConfig
metadata: {name: example, namespace: default}
spec:
  template:
    version: "0.1"
    name: example
    id: ""
    global_timeout: 6000
    tasks:
      - name: example
        worker: "{{.device_1}}"
        volumes: ["/dev:/dev"]
        actions:
          - name: write-image
            image: registry.example.com/tinkerbell/image2disk:v1
            timeout: 600
            environment: {IMG_URL: "https://files.example.com/ubuntu-1-35.gz", DEST_DISK: /dev/sda, COMPRESSED: "true"}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: CloudStackDatacenterConfig
metadata: {name: example, namespace: default}
spec:
  availabilityZones:
    - name: east
      account: platform
      domain: example
      credentialsRef: global
      managementApiEndpoint: https://cloudstack.example.com/client/api
      zone: {name: east, network: {name: kubernetes}}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: CloudStackMachineConfig
metadata: {name: example, namespace: default}
spec:
  computeOffering: {name: medium}
  template: {name: rhel-1-35}
  users: [{name: capc, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: NutanixDatacenterConfig
metadata: {name: example, namespace: default}
spec: {endpoint: prism.example.com, port: 9440, credentialRef: {kind: Secret, name: nutanix-credentials}}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: NutanixMachineConfig
metadata: {name: example, namespace: default}
spec:
  osFamily: ubuntu
  vcpuSockets: 2
  vcpusPerSocket: 2
  memorySize: 8Gi
  systemDiskSize: 50Gi
  cluster: {type: name, name: element1}
  image: {type: name, name: ubuntu-1-35}
  subnet: {type: name, name: kubernetes}
  users: [{name: eksa, sshAuthorizedKeys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ]}]
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: SnowDatacenterConfig
metadata: {name: example, namespace: default}
spec:
  identityRef: {kind: Secret, name: example-snow-credentials}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: SnowMachineConfig
metadata: {name: example, namespace: default}
spec:
  osFamily: ubuntu
  instanceType: sbe-c.xlarge
  sshKeyName: admin
  devices: [198.51.100.2]
  network:
    directNetworkInterfaces: [{index: 1, primary: true, ipPoolRef: {kind: SnowIPPool, name: example}}]
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: SnowIPPool
metadata: {name: example, namespace: default}
spec:
  pools: [{ipStart: 198.51.100.20, ipEnd: 198.51.100.90, subnet: 198.51.100.0/24, gateway: 198.51.100.1}]
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: DockerDatacenterConfig
metadata: {name: example, namespace: default}
spec: {}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: FluxConfig
metadata: {name: example, namespace: default}
spec: {branch: main, git: {repositoryUrl: "ssh://git@git.example.com/platform/fleet.git"}}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: GitOpsConfig
metadata: {name: example, namespace: default}
spec:
  flux: {github: {owner: example, repository: fleet, branch: main}}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: OIDCConfig
metadata: {name: example, namespace: default}
spec: {issuerUrl: "https://login.example.com", clientId: kubernetes, usernameClaim: email}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: AWSIamConfig
metadata: {name: example, namespace: default}
spec:
  awsRegion: eu-north-1
  backendMode: [EKSConfigMap]
  mapRoles: [{roleARN: "arn:aws:iam::123456789012:role/admins", username: admin, groups: ["system:masters"]}]
