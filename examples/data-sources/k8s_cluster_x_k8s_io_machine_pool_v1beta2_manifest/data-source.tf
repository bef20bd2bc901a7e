data "k8s_cluster_x_k8s_io_machine_pool_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cluster_name = "example"
    template = {
      spec = {
        bootstrap    = {}
        cluster_name = "example"
        infrastructure_ref = {
          kind      = "example"
          name      = "example"
          api_group = "example"
        }
      }
    }
  }
}
