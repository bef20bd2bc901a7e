data "k8s_addons_cluster_x_k8s_io_cluster_resource_set_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cluster_selector = {}
  }
}
