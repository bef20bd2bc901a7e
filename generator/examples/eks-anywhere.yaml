# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: Cluster
metadata: {name: example, namespace: default}
spec:
  kubernetesVersion: "1.31"
  controlPlaneConfiguration: {count: 3}
  workerNodeGroupConfigurations: [{name: general, count: 2}]
  datacenterRef: {kind: DockerDatacenterConfig, name: example}
