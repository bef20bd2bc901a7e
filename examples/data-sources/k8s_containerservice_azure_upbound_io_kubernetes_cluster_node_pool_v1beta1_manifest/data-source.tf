data "k8s_containerservice_azure_upbound_io_kubernetes_cluster_node_pool_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {}
  }
}
