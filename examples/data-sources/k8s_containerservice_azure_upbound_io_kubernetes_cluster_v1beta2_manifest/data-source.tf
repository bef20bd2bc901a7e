data "k8s_containerservice_azure_upbound_io_kubernetes_cluster_v1beta2_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      default_node_pool = {}
      location          = "example"
    }
  }
}
