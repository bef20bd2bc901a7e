data "k8s_addons_cluster_x_k8s_io_cluster_resource_set_binding_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cluster_name = "example"
  }
}
