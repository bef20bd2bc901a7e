# The manifests of the corpus that are not valid. Every other one has to be accepted.

# The corpus has no CRD that serves these kinds.
withoutCRD:
- authorization.openshift.io/v1 ClusterRoleBinding
- azure.upbound.io/v1beta1 ResourceGroup
- bootstrap.cluster.x-k8s.io/v1beta2 KubeadmConfig
- bootstrap.cluster.x-k8s.io/v1beta2 KubeadmConfigTemplate
- controlplane.cluster.x-k8s.io/v1beta2 KubeadmControlPlane
- controlplane.cluster.x-k8s.io/v1beta2 KubeadmControlPlaneTemplate
- gateway.networking.k8s.io/v1alpha3 BackendTLSPolicy
- infrastructure.cluster.x-k8s.io/v1beta2 DevClusterTemplate
- infrastructure.cluster.x-k8s.io/v1beta2 DevMachineTemplate
- infrastructure.cluster.x-k8s.io/v1beta2 DockerCluster
- infrastructure.cluster.x-k8s.io/v1beta2 DockerMachine
- infrastructure.cluster.x-k8s.io/v1beta2 DockerMachinePool
- infrastructure.cluster.x-k8s.io/v1beta2 DockerMachineTemplate
- managedidentity.azure.upbound.io/v1beta1 UserAssignedIdentity
- projectcalico.org/v3 Node

# The API server refuses these. The conformance suite confirms each that it judges.
refusedByServer:
- argo-cd/manifests/design-doc-applicationset-fasttemplate.yaml#1
- argo-cd/manifests/matrix-matrix-and-union-in-matrix-fasttemplate.yaml#1
- argo-cd/manifests/operator-manual-applicationset.yaml#1
- aws-load-balancer-controller/manifests/samples-elbv2_v1alpha1_targetgroupbinding.yaml#1
- aws-load-balancer-controller/manifests/samples-elbv2_v1beta1_ingressclassparams.yaml#1
- azure-containers/manifests/v1beta1-kubernetescluster.yaml#2
- calico/manifests/vxlan-always-delete.yaml#2
- eks-anywhere/manifests/testdata-docker_cluster_oidc_awsiam_flux.yaml#1
- envoy-gateway/manifests/testdata-accesslog-otel-default.yaml#1
- external-secrets/manifests/snippets-full-cluster-secret-store.yaml#1
- external-secrets/manifests/snippets-full-secret-store.yaml#1
- external-secrets/manifests/snippets-generator-cloudsmith.yaml#1
- external-secrets/manifests/snippets-generator-gcr.yaml#1
- external-secrets/manifests/snippets-ibm-secret-store.yaml#1
- grafana-operator/manifests/with_external_dependencies-resources.yaml#2
- keda/manifests/samples-keda_v1alpha1_scaledjob.yaml#1
- kubernetes/manifests/autoscaler-examples-cluster-autoscaler-rrsa-standard.yaml#6
- kubernetes/manifests/examples-aws_ebs-aws-ebs-web.yaml#1
- kubernetes/manifests/examples-fibre_channel-fc.yaml#1
- kubernetes/manifests/examples-rbd-rbd.yaml#1
- kubernetes/manifests/examples-scaleio-pod.yaml#1
- kubernetes/manifests/examples-storageos-storageos-pod.yaml#1
- kubernetes/manifests/examples-storageos-storageos-pv.yaml#1
- kubernetes/manifests/examples-sysdig-cloud-sysdig-rc.yaml#1
- kubernetes/manifests/istio-mtls-echo-mtls-echo.yaml#2
- kubernetes/manifests/karpenter-provider-aws-workloads-gpu-amd.yaml#1
- kubernetes/manifests/kubernetes-engine-samples-metrics-autoscaling-pv-pvc.yaml#1
- kubernetes/manifests/kubernetes-engine-samples-metrics-autoscaling-pv-pvc.yaml#2
- kubernetes/manifests/rook-examples-cleanup-job.yaml#1
- kyverno/manifests/validate-crd-multiple-resources.yaml#1
- prometheus-operator/manifests/prometheus-operator-scrapeclass-scrapeclass-example-servicemonitor.yaml#1
- strimzi/manifests/metrics-kafka-connect-metrics.yaml#1
- traefik/manifests/dynamic-configuration-kubernetes-crd-resource.yaml#10

# The API server accepts these, but the project behind the kind refuses them. Give the reason beside each.
refusedByProject:
- eks-anywhere/manifests/nutanix-machineconfig-with-no-ssh-key.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/nutanix-machineconfig-with-no-ssh-key.yaml#2 # no SSH key
- eks-anywhere/manifests/nutanix-machineconfig-with-no-users.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/nutanix-machineconfig-with-no-users.yaml#2 # no SSH key
- eks-anywhere/manifests/testdata-cluster_1_18.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_1_19.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_1_19_gitops.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_1_19_oidc.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_1_21_awsiam.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_1_21_valid_multiple_tinkerbell_templates.yaml#1 # external etcd on Tinkerbell
- eks-anywhere/manifests/testdata-cluster_1_21_valid_multiple_tinkerbell_templates.yaml#3 # no hardware selector
- eks-anywhere/manifests/testdata-cluster_1_21_valid_multiple_tinkerbell_templates.yaml#4 # no hardware selector
- eks-anywhere/manifests/testdata-cluster_aws.yaml#1 # no such provider
- eks-anywhere/manifests/testdata-cluster_definition_at_the_end.yaml#3 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_different_machine_configs.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_different_machine_configs.yaml#3 # not Bottlerocket's user
- eks-anywhere/manifests/testdata-cluster_extra_delimiters.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_main.yaml#5 # a link that ends in /
- eks-anywhere/manifests/testdata-cluster_snow_with_ip_pool.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_snow_with_ip_pool.yaml#3 # no devices
- eks-anywhere/manifests/testdata-cluster_snow_with_ip_pool.yaml#4 # no devices
- eks-anywhere/manifests/testdata-cluster_snow_with_ip_pool.yaml#5 # no devices
- eks-anywhere/manifests/testdata-cluster_snow_with_ip_pool.yaml#6 # no addresses
- eks-anywhere/manifests/testdata-cluster_snow_with_ip_pool.yaml#7 # no addresses
- eks-anywhere/manifests/testdata-cluster_tinkerbell_1_19.yaml#3 # no hardware selector
- eks-anywhere/manifests/testdata-cluster_tinkerbell_1_19.yaml#4 # no hardware selector
- eks-anywhere/manifests/testdata-cluster_valid_domainname_proxy.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_valid_proxy.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_valid_taints_multiple_worker_node_groups.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_valid_taints_multiple_worker_node_groups.yaml#3 # not Bottlerocket's user
- eks-anywhere/manifests/testdata-cluster_valid_taints_workload_cluster.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_valid_taints_workload_cluster.yaml#3 # not Bottlerocket's user
- eks-anywhere/manifests/testdata-cluster_vsphere.yaml#1 # the endpoint is no IP address
- eks-anywhere/manifests/testdata-cluster_without_worker_nodes_has_cp_taints.yaml#1 # taints, and no workers
- eks-anywhere/manifests/testdata-cluster_without_worker_nodes_has_cp_taints.yaml#3 # no users
- eks-anywhere/manifests/testdata-tinkerbell_121cluster_without_worker_nodes.yaml#1 # no workers before 1.22
- eks-anywhere/manifests/testdata-tinkerbell_121cluster_without_worker_nodes.yaml#3 # no users
- eks-anywhere/manifests/testdata-tinkerbell_cluster_without_worker_nodes.yaml#3 # no users
- eks-anywhere/manifests/testdata-vsphere_cluster_without_worker_nodes.yaml#1 # the endpoint is no IP address
